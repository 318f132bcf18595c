title = Duel
pitch = The higher card wins.
preset-standard = Standard rules
preset-cellar = Cellar rules
about-standard = High cards win.
about-house = Low cards win.
rule-trick-title = A trick
rule-trick = Each plays a card, and the higher wins.
rule-match-title = The match
rule-match = Five tricks win.
played = { $who }: { $card }.
not-held = You do not hold { $card }.
advise = Tap { $card }.
goal-win = Win the trick.
house-pitch = High or low?
house-low-wins-ask = Does the lower card win?
house-low-wins-scene = Two cards are on the table.
house-low-wins = { $value ->
        [yes] Here the lower card wins.
       *[no] The higher card wins.
    }
pad-sides = Players
pad-advice = Write the tricks.
pad-round = Round
pad-rounds = Rounds
pad-round-number = Round { $number }
pad-correct = Correct round { $number }
pad-remove-sure = Remove round { $number }?
pad-after-the-end = The match ended in round { $number }.
pad-needs-mending = Round { $number } cannot be counted. { $cause }
