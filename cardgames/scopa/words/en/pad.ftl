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
