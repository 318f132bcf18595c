joker-cannot-stand =
    The joker cannot stand for { $card }{ $there ->
        [yes] , because that card is already there
       *[no] { " " }next to these cards
    }. Here it can only stand for { $places }.
joker-other-end = At the other end the joker would stand for { $card }, and the run would be worth { $points }.
joker-moved-opens =
    But with { $count ->
        [one] the joker
       *[other] the jokers
    } in place of { $cards }, the same cards make { $points } and open.
joker-left-out = The joker in place of { $card } is left in the hand.
suits-assumed = Where you gave no suits, I take a set to be of different suits, and a run to be of one.
