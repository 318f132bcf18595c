pad-sides = Players
pad-goal = At { $limit } you are out. The last one in wins.
pad-advice =
    { $doubles ->
        [yes] Type each count as it is, such as 10+7+25. The pad does any doubling.
       *[no] Type each count, or a sum such as 10+7+25.
    }
pad-mark-closed = Closed
pad-mark-closed-in-one = Closed in one turn
pad-mark-unopened = Never opened
pad-choose = Does { $who } buy back in?
pad-choice-buy-back = Buys back in
pad-choice-leave = Stays out
pad-round = Hand
pad-rounds = Hands so far
pad-round-number = Hand { $number }
pad-correct = Correct hand { $number }
pad-remove-sure = Remove hand { $number }, and any buying back in after it? Later hands stay, and are added up again.
pad-needs-mending = Hand { $number } cannot be counted as it stands. { $cause } Later hands are kept, and wait for it.
pad-after-the-end = The match ended with hand { $number }. The hands after it are kept, but do not count.
pad-after-the-choice = This choice comes after hand { $number }. Later hands are kept, and wait for it.

## Hands that cannot be

pad-missing = { $who } is in the match, but has no count for this hand.
pad-no-closer = One of the players still in the match must have closed. Who was it?
pad-closers = Only the one player who closed scores 0, but here { $who } do.
pad-too-cheap = { $who } cannot have just { $count }: an ace left in the hand costs 11.
pad-too-dear = { $who } cannot have { $count }: no hand adds up to more than { $most }.
