## Seats

seat-you = You
seat-mouse = Mouse
seat-fox = Fox
seat-owl = Owl
seat-cat = Cat
seat-bear = Bear
seat-hare = Hare
dealer = Dealer
seat-label =
    { $name }{ $dealer ->
        [yes] , dealer
       *[no] {""}
    }{ $turn ->
        [yes] , to play
       *[no] {""}
    }, { $cards ->
        [0] no cards
        [one] one card
       *[other] { $cards } cards
    }
seat-where =
    { $where ->
        [left] on your left
        [right] on your right
        [far-left] two seats to your left
        [far-right] two seats to your right
        [across] across from you
       *[here] in your own seat
    }

## Cards and places

card-worth = { $card }, worth { $worth }
card-face-down = Face-down card { $number }
marked = pointed at
no-cards = No cards
table = Table
your-hand = Your hand
score = Score
stock = Stock
stock-of =
    Stock, { $count ->
        [0] empty
        [one] one card
       *[other] { $count } cards
    }
task-solved = Done.
show-me = Show me
french-key = Here ♦ are coins, ♥ cups, ♠ swords and ♣ batons. J is 8, Q is 9 and K is 10.
