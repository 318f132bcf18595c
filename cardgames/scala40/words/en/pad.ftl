pad-sides = Players
pad-goal =
    { $limit ->
        [none] Nobody goes out. The lowest total wins.
       *[other] At { $limit } you are out. The last one in wins.
    }
pad-advice =
    { $doubles ->
        [yes] Type each count as it is, such as 10+7+25. The pad does any doubling.
       *[no] Type each count, or a sum such as 10+7+25.
    }
pad-doubled = { $plain }, doubled to { $points }
pad-mark-closed = Closed
pad-mark-closed-in-one = Closed in one turn
pad-mark-unopened = Never opened
pad-choose = Does { $who } buy back in?
pad-choice-buy-back = Buys back in
pad-choice-leave = Stays out
pad-round = Round
pad-rounds = Rounds so far
pad-round-number = Round { $number }
pad-correct = Correct round { $number }
pad-remove-sure = Remove round { $number }, and any buying back in after it? Later rounds stay, and are added up again.
pad-needs-mending = Round { $number } cannot be counted as it stands. { $cause } Later rounds are kept, and wait for it.
pad-after-the-end = The match ended with round { $number }. The rounds after it are kept, but do not count.
pad-after-the-choice = This choice comes after round { $number }. Later rounds are kept, and wait for it.

## Rounds that cannot be

pad-missing = { $who } is in the match, but has no count for this round.
pad-no-closer = One of the players still in the match must have closed. Who was it?
pad-closers = Only the one player who closed scores 0, but here { $who } do.
pad-too-cheap = { $who } cannot have just { $count }: an ace left in the hand costs 11.
pad-too-dear = { $who } cannot have { $count }: no hand adds up to more than { $most }.
