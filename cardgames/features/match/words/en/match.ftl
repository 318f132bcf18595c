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
       *[other] The idea:
    }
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
round-won =
    { YOU($who) ->
        [yes] You win this round!
       *[no] { $who } wins this round.
    }
round-level = Nobody wins this round.
after-buying-back = After buying back in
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
judging = The coach is going over your moves… { $percent }%
chart-label = Slide through the round. The line is high where you were ahead, and low where you were behind.
review-starts =
    The line is high where you were ahead. { $count ->
        [0] The coach found no move to correct.
        [one] A red mark shows a move to try again.
       *[other] Red marks show { $count } moves to try again.
    }
next-stop = Next big moment
try-again = Try it again
sum-up = What to work on
that-move-cost = A better move was worth about { move-points } more.
next-move-cost = Your next move threw away about { move-points }. Can you find a better one?
swing-for-you = That put you about { move-points } better off.
swing-bad-luck = That set you back about { move-points }. It was bad luck, not a bad move.
swing-after-mistake = That set you back about { move-points }. It was not only luck: move { $number } could have been better.
review-verdict =
    { $count ->
        [0] { $lost ->
            [yes] You lost this round, but not by playing badly. Going by what you could know, no move threw anything away.
           *[no] Going by what you could know, no move threw anything away.
        }
        [one] Going by what you could know, one mistake threw away about { move-points }.
       *[other] Going by what you could know, { $count } mistakes threw away about { move-points } in all.
    }
habit =
    { $faultless ->
        [yes] A habit to learn next
       *[no] One habit to work on
    }
practise-habit = Practise: { $skill }
retry-move = Try move { $number } again
replay-again = Back to the replay
you-played = Last time it went like this.
find-better = Try for a better move first.
found-better = A move to remember.
better-move = That is better!
move-played = What you played
move-better = Better
try-for-better = Try for a better move, or see the answer.
show-answer = Answer
seen-and-log = Cards seen and moves so far
missed-kept =
    { $count ->
        [one] This move also waits
       *[other] These moves also wait
    } on the front page, to practise another day.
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
level-is =
    { $count ->
        [one] Opponent
       *[other] Computers
    }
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
