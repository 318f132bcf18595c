## Seats

seat-you = You
seat-mouse = Mouse
seat-fox = Fox
seat-owl = Owl
seat-cat = Cat
seat-bear = Bear
seat-hare = Hare
dealer = Dealer
partner = your partner
has-opened = opened
not-opened = not opened
is-out = out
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
pile-label =
    { $cards } taken{ $sweeps ->
        [0] {""}
        [one] , one scopa
       *[other] , { $sweeps } scope
    }

## Cards and places

card-worth = { $card }, worth { $worth }
card-face-down = Face-down card { $number }
marked = pointed at
no-cards = No cards
table = Table
table-is-empty = The table is empty
your-hand = Your hand
just-taken = Just taken
taken-by = { $who } took
score = Score
stock = Stock
stock-of =
    Stock, { $count ->
        [0] empty
        [one] one card
       *[other] { $count } cards
    }
discards = Discards
discards-with =
    Discard pile, { COUNT($card) ->
        [0] empty
       *[other] with { $card } on top
    }
melds = Melds on the table
no-melds = No melds yet
meld-label =
    { $run ->
        [yes] Run
       *[no] Set
    }: { BARE($cards) }{ $new ->
        [yes] , just laid, worth { $points }
       *[no] {""}
    }
french-key = Here ♦ are coins, ♥ cups, ♠ swords and ♣ batons. J is 8, Q is 9 and K is 10.

## Playing Scopa

play = Play
take = Take
lay-down = Lay it down
choose-your-card = First tap a card in your hand. Then tap any table cards that it takes.
cheer-scopa = Scopa!
look-at-card = Look at your { BARE($card) }, which is worth { $value }. What could it do on this table?
advise-take = Tap { $card } in your hand, then { $take } on the table, then “{ take }”.
advise-lay-down = Tap { $card } in your hand, then “{ lay-down }”.

## Playing Scala Quaranta

lay-meld = Lay meld
discard = Discard
take-back = Take back
sort-by-rank = Sort by number
sort-by-suit = Sort by suit
move-left = Move the chosen cards left
move-right = Move the chosen cards right
cancel = Cancel
toward-40 = { $points } of 40
chosen-worth = Chosen: { $points }
where-joker = Which way do you want it?
where-card = Where does your card go?
way-to-lay = { SHORT($cards) }: { $points } points
attach-low = At the low end
attach-high = At the high end
attach-to-set = Add it to the set
swap-joker = In the joker’s place
choose-cards-to-lay = First tap the cards of one meld in your hand. Then tap “{ lay-meld }”.
choose-one-to-discard = Tap just one card in your hand. Then tap “{ discard }”.
choose-one-to-attach = Tap just one card in your hand. Then tap the meld that you want it to join.
cheer-open = Opened!
cheer-close = Closed!
look-at-piles = A turn starts at the two piles. Could you use { $card } right now, and may you take it?
look-again = Look at what you have done in this turn. Was there a better way?
look-for-meld = Look at { $card }. Which of your cards go with it?
look-for-discard = Only the discard is left to do. Which card can you spare, and may it go?
look-at-meld = Look at { SHORT($meld) } on the table. Does a card of yours fit there?
advise-draw = Tap the stock to draw a card.
advise-take-discard = Tap { $card } on the discard pile.
advise-lay = Choose { SHORT($cards) } and tap “{ lay-meld }”.
advise-attach =
    Choose { SHORT($card) } and tap the meld { SHORT($meld) }{ $end ->
        [low] , at the low end
        [high] , at the high end
       *[any] {""}
    }.
advise-swap = Choose { SHORT($card) }, tap the meld { SHORT($meld) }, and put it in the joker’s place.
advise-discard = Choose { SHORT($card) } and tap “{ discard }”.
advise-back = Tap “{ take-back }”.

## The same instructions, for someone who knows the buttons

brief-take = Play { $card } and take { $take }.
brief-lay-down = Lay down { $card }.
brief-lay = Lay { SHORT($cards) }.
brief-attach =
    Attach { SHORT($card) } to { SHORT($meld) }{ $end ->
        [low] , low end
        [high] , high end
       *[any] {""}
    }.
brief-swap = Swap { SHORT($card) } for the joker in { SHORT($meld) }.
brief-discard = Discard { SHORT($card) }.
