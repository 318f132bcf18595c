## At the table

round-number = { $game } · round { $number }
whose-turn =
    { YOU($who) ->
        [yes] Your turn.
       *[no] { $who }’s turn…
    }
seat-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
coach = Coach
coach-lead =
    { $rung ->
        [1] Notice:
        [2] The idea:
       *[other] The move:
    }
about-equal = About as good: { $move }
compare-moves = Compare
best-moves = The best moves
best-move = My choice
move-costs =
    { $equal ->
        [yes] About as good{ $points ->
            [0] {""}
           *[other] : perhaps { move-points } less
        }
       *[no] Costs about { move-points }
    }
move-points =
    { $points ->
        [1] 1 point
       *[other] { $points } points
    }
costs-are-guesses =
    I see only the cards that you can see, so these costs are my best guesses.{ $match ->
        [yes] {" "}This round may decide the match, so the points that matter for it count extra.
       *[no] {""}
    }
practise-this = Practise this
undo = Take back my last move
taken-back-to-your-move = Taken back. It is your move again.
cards-seen = Cards seen so far
not-seen-yet = Not seen yet: { BARE($cards) }
tracker-about = The faded cards are the ones you have seen. Still hidden: { $count }.
pass-to = Pass the device to { $who }
show-my-cards = I am { $who }: show my cards

## The end of a round

round-is-over = The round is over.
count-it-myself = Count it myself
show-the-score = Show the score
skip-counting = Skip
this-round = This round
in-all = In all
point-by-point = Point by point
match-won =
    { YOU($who) ->
        [yes] You win the match!
       *[no] { $who } wins the match!
    }
next-round = Deal the next round
play-again = Play again

## Looking back

review-moves =
    { YOU($who) ->
        [yes] Look back at my moves
       *[no] Look back at { $who }’s moves
    }
looking-back = Looking back
back-to-score = Back to the score
judging = Thinking about your move { $number } of { $count }…
chart-ahead = Ahead (at best { $points })
chart-behind = Behind (at worst { $points })
chart-about = The line is your likely lead in points, move by move. The dots are the moves to try again.
chart-label = How the round swung. Your lead was { $best } at best and { $worst } at worst, and ended at { $end }.
dear-moves =
    { $count ->
        [0] Well played! Going by what you could know, no move threw anything away.
        [one] Going by what you could know, one move could have been better. Try it again.
       *[other] Going by what you could know, these { $count } moves cost the most. Try them again.
    }
retry-move = Move { $number }
you-played = Last time it went like this.
find-better = Try for a better move first.
found-better = A move to remember.
better-move = That is better.
try-for-better = Try for a better move, or see the answer.
show-answer = Answer
seen-and-log = Cards seen and moves so far
missed-kept = They are also kept on the front page, to practise another day.
missed-title = From your matches
missed-none = Nothing is waiting. After a round, choose “Look back at my moves”: the ones that could be better come back here.

## The menu

match-menu = Log and new match
choose-players = Choose players
people-are-animals = Each person goes by the animal of their seat. Whoever set up the match is { seat-mouse }.
log = What has happened
pace = How fast the others play
pace-slow = Slow
pace-steady = Steady
pace-quick = Quick
new-match = A new match
seat-is =
    { $name }{ $partner ->
        [yes] , your partner
       *[no] {""}
    }
player-person = Person
player-easy = Easy
player-medium = Medium
player-hard = Hard
start-match = Start
earlier-match-kept = The match that you were playing is kept, under “{ match-menu }” (⋯).
save-and-share = Save and share
match-saves-itself = This browser keeps the match by itself. A file takes it somewhere else.
deal-link = A link to this deal, for a friend to try
match-stays = { $cause } Your match goes on as it was.
match-kept = { $cause } It is left as it is, under “{ match-menu }” (⋯).
match-dealt = { $cause } Here is a new deal instead.
match-too-long = This match is too long to save any further. You can play on, but a reload goes back to the last move that was saved.
match-shelf-full = You have { $limit } saved matches. Delete some under “{ match-menu }” (⋯) to make room.
shelf = Your other matches
shelf-match =
    { $challenge ->
        [yes] A friend’s challenge. { $rules }. { $over ->
            [yes] Finished.
           *[no] Not finished.
        }
       *[no] { $rules }. { $over ->
            [yes] Finished in round { $round }.
           *[no] In round { $round }.
        }
    }
shelf-players =
    { $alone ->
        [yes] You played with { $players }.
       *[no] The players are { $players }.
    }
shelf-player =
    { $who }{ $player ->
        [easy] {" "}(easy)
        [medium] {" "}(medium)
        [hard] {" "}(hard)
       *[person] {""}
    }
shelf-score = Score: { $score }.
shelf-day = Last played on { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }.
match-shelf-full-instead = You have { $limit } saved matches, so no new one was dealt, and this is your latest. Delete some under “{ match-menu }” (⋯) to make room.
warn-me = The coach warns me before a big mistake
warn-on = Yes
warn-off = No
shelf-open =
    { $over ->
        [yes] Look at it
       *[no] Carry on
    }
shelf-delete = Delete
shelf-delete-finished = Delete the finished ones
shelf-delete-sure =
    { $count ->
        [one] Delete this match for good?
       *[other] Delete these { $count } matches for good?
    }
shelf-delete-no = No
shelf-delete-yes = Yes, delete
