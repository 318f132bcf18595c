## First steps

watch-silence = {""}
watch-look = Look at the cards, and then tap “Next”.
first-capture =
    Tap your card. Then tap the table card { $capture ->
        [fifteen] that makes 15 with it
       *[equal] with the same number
    }, and then the big button.
first-suits = The cards come in four families, called suits. Look at what is drawn on each.
first-suit =
    { $suit ->
        [coins] Coins
        [cups] Cups
        [swords] Swords
       *[batons] Batons
    }
first-pictures = Real cards have no numbers, so you count the coins, cups, swords or batons. The 1 is called the ace. The jack in a hat, the horse and the crowned king are the pictures.
first-primiera = The primiera is the point for having taken the best cards. For this point alone, each card counts as the number that you see on it here.
first-primiera-order = From best to worst, in any suit
first-primiera-best = Only your best card in each suit counts. Tap those four cards, and then “Check”.
first-primiera-winner = Add up your four best cards, and then Fox’s. The higher total gets the point. Who gets it?

## The short game

short-game-wait = It is Fox’s turn.
short-game-sweep = Your turn. Add up the table. Can you take it all?
short-game-prize = Your turn. Take { $card }, the most precious card.
short-game-take = Your turn. One of your cards can take something.
short-game-lay = Your turn. You can take nothing, so lay a card down.
short-game-over = All 40 cards have been played, so it is time to count the points.
short-game-point =
    { $point ->
        [cards] Taking more than half of the 40 cards is worth 1 point. These are yours. Who gets the point?
        [coins] Taking more than half of the 10 cards of coins is worth 1 point. With exactly half each, nobody gets it. Who gets it here?
       *[other] The 7 of coins is called the settebello, and is worth 1 point by itself. Who gets it?
    }
short-game-total =
    { $primiera ->
        [points] One more point, called the primiera, is for the best cards: you will learn it next.{" "}
       *[other] {""}
    }How many points do you have in all?
short-game-result =
    { $ahead ->
        [you] You beat Fox, { $yours } to { $foxs }!
        [fox] Fox wins this round, { $foxs } to { $yours }.
       *[nobody] So does Fox: it is a draw.
    }

## The crib

crib-card =
    { $value ->
        [1] Ace 1
        [7] Settebello
        [8] Jack 8
        [9] { PACK($card) ->
            [french] Queen 9
           *[other] Horse 9
        }
       *[10] King 10
    }
crib-deal-lead = Deal:
crib-deal = Give each player { $hand_size } cards, starting on your right, and put { $table_size } face up on the table. When every hand is empty, give each player { $hand_size } more.
crib-take-lead = Take:
crib-take =
    Play one card. It takes { $capture ->
        [fifteen] cards that make 15 with it
       *[equal] a card of the same value or, if there is none, cards that add up to it
    }. If it can take, it must.
crib-sweep-lead = Scopa:
crib-sweep =
    Taking the whole table is a scopa{ $last_card_scopa ->
        [yes] , even
       *[no] , but not
    } with the round’s very last card. { $refill ->
        [yes] Then four new cards go on the table.
       *[no] The table then stays empty.
    }
crib-score-lead = Score:
crib-score =
    Cards left at the end go to whoever { $leftovers ->
        [play] played
       *[capture] took
    } last. You get 1 point for each of these: most cards, most coins, { $primiera ->
        [points] the primiera,{" "}
        [sevens] most sevens,{" "}
       *[none] {""}
    }{ $point_per_scopa ->
        [yes] each scopa,{" "}
       *[no] {""}
    }{ $most_scope ->
        [yes] most sweeps,{" "}
       *[no] {""}
    }and the settebello. A tie scores nothing. Play to { $target } points.
crib-primiera-lead = Primiera:
crib-primiera = Add up your best card in each of the four suits, counting { $values }.
crib-primiera-value =
    { $rank ->
        [1] ace
        [8] jack
        [9] { PACK($card) ->
            [french] queen
           *[other] horse
        }
        [10] king
       *[other] { $rank }
    } = { $value }

## Things that are said. The Italian is the phrase, and the English is its meaning.

say-cut = Who cuts?
say-deal = Who deals?
say-your-turn = Your turn!
say-whose-turn = Whose turn is it?
say-coins = Where are the coins?
say-horse = Look for the horse!
say-worth = What is it worth?
say-take-it = Take the king of cups!
say-seven = I take the seven with the seven.
say-lay-one = Lay a card down!
say-sweep-it = Make a scopa!
say-most-coins = Who has more coins?
say-won = Who has won?
say-scopa = A sweep!
say-settebello = The seven of coins!
say-take = I take.
say-nothing = I take nothing.
