## Stepping through a round

replay-place =
    { $number ->
        [0] The deal
       *[other] Move { $number } of { $count }
    }
replay-dealt =
    { YOU($who) ->
        [yes] You play first.
       *[no] { $who } plays first.
    }
replay-slider = Slide through the round
replay-back = One move back
replay-on = One move on
replay-show-hands = Show all hands
replay-hide-hands = Hide the hands
replay-hand-of = { $who }’s hand
side-points = { $who } { $points }
replay-points = The points for this round: { $points }.
replay-earlier-round = Round before
replay-later-round = Next round
replay-empty = There is nothing to step through: no position was given.
