## Why a round swung

swing-closed = You closed, so only the others have cards to count.
swing-caught =
    { $shut ->
        [yes] { $who } closed before you had opened.
       *[no] { $who } closed while you still held { $held ->
            [one] a card
           *[other] { $held } cards
        }.
    }
swing-opened =
    { YOU($who) ->
        [yes] You opened, and have { swing-left }.
       *[no] { $who } opened, and has { swing-left }.{ swing-shut }
    }
swing-shed =
    { YOU($who) ->
        [yes] You played cards to the table, and have { swing-left }.
       *[no] { $who } played cards to the table, and has { swing-left }.{ swing-shut }
    }
swing-left =
    { $left ->
        [one] one card left
       *[other] { $left } cards left
    }
swing-shut =
    { $shut ->
        [yes] {" "}You have not opened yet.
       *[no] {""}
    }
verb-draw = Draw
verb-take = Take
verb-lay = Lay
verb-attach = Attach
verb-swap = Swap
verb-discard = Discard

## A habit to work on

habit-add-up = After every draw, add up the melds in your hand. As soon as they reach 40, open.
habit-close = When you hold only a few cards, check at every turn whether you can get rid of them all.
habit-attach = Before you discard, try each card in your hand on each meld on the table, and look at what you will be left with.
habit-jokers = Look after jokers. Take one from the table whenever you can, and spend yours only when it really helps.
habit-shed = When another player is running out of cards, get rid of your high cards first.
habit-keep-pairs = Discard a card that goes with nothing else in your hand, and keep the ones that could become a meld.
habit-next-player = Before you discard, check that the next player cannot attach that card to a meld on the table.
habit-discard-pile = Before you draw, look at the top discard, and take it only if it really helps your hand.
habit-watch = Watch which discards the next player takes, so that you know which cards not to give them.
