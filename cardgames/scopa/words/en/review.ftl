## Why a round swung

swing-won =
    { YOU($who) ->
        [yes] You
       *[no] { $who }
    } { $swept ->
        [yes] made a scopa and won
       *[no] won
    } { $count } cards{ $among }.
swing-among = , among them { $prizes }
swing-settebello = the settebello
swing-sevens =
    { $count ->
        [one] a 7
       *[other] { $count } sevens
    }
swing-coins =
    { $count ->
        [one] a coin
       *[other] { $count } coins
    }
verb-takes = Take
verb-lays = Lay down

## A habit to work on

habit-find-sweep = Before you play, add up the cards on the table, and look for a card of yours that takes them all.
habit-leave-safe = Before you play, add up the cards that you will leave on the table, and ask what the next player could take.
habit-guard = Keep your sevens and coins in your hand until they can take something, and do not leave them where they can be taken.
habit-primiera = When you can take in several ways, go for the sevens first, and then the sixes. They win the primiera.
habit-look-around = Find every capture that you could make before you choose one. Then pick the one with the best cards in it.
habit-last-hand = Near the end, work out which cards are still out, and remember that the last capture gets all that is left on the table.
habit-pairs = Keep track of which values are still in pairs. The dealer’s side wants to keep the pairs, and the other side wants to break them.
habit-partner = Notice what your partner lays down, and leave them the cards that they can take.
habit-count-sevens = Count the sevens as they are played, so that you always know which ones are still out.
