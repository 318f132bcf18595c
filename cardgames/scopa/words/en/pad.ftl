pad-sides = Players or teams
pad-goal = The match is played to { $target }.
pad-advice = Tap the points for this round, or type a higher number.
pad-mark-napoleone = All ten coins
pad-round = Round
pad-rounds = Rounds so far
pad-round-number = Round { $number }
pad-correct = Correct round { $number }
pad-remove-sure = Remove round { $number }? Any later rounds stay, and are added up again.
pad-needs-mending = Round { $number } cannot be counted as it stands. { $cause } Later rounds are kept, and wait for it.
pad-after-the-end = The match ended with round { $number }. The rounds after it are kept, but do not count.

## Rounds that cannot be

pad-missing = The points for { $who } are missing. If there were none, give 0.
pad-too-many = That makes { $total } points in all, but under these rules a round gives { $most } at most.
pad-too-few =
    { $re_bello ->
        [yes] Somebody took the 7 of coins and somebody the king, so a round gives at least 2 points.
       *[no] Somebody took the 7 of coins, so a round gives at least 1 point.
    }
pad-coins-twice = Only one side can have all ten coins.

## Counting at the table

table-count-cards = How many cards?
table-count-coins = How many of them are coins?
table-count-settebello = Who has the settebello, the 7 of coins?
table-count-re-bello = Who has the king of coins?
table-count-napola = Who has the ace, 2 and 3 of coins?
table-count-napola-length = How many coins in a row, from the ace?
table-count-sweeps = How many sweeps (scope)?
table-count-primiera = Who won the primiera, the point for the best cards?
table-count-nobody = Nobody
table-count-more-coins-than-cards = { $who } cannot have more coins ({ $coins }) than cards ({ $cards }). The coins count among the cards too.
table-count-too-few-coins = Count the coins again. The other answers give { $who } at least { $least }.
table-count-napola-cannot-be = The answer about the ace, 2 and 3 of coins does not fit the other answers about coins. Look at the coins again.
table-count-primiera-lacks-suit = The primiera needs a card of every suit, and with these counts { $who } cannot have that.
