## Sharing a lesson

share-about = This link carries the rules that you are using ({ $rules }), so your friend gets the same answers as you.
share-link = The link
share-back = Back to the lesson

## The pictures of progress

skills-mastered = Skills mastered: { $done } of { $count }
skill-untried = Not tried yet
part-of = { $part } of { $whole }
first-tries = Right first time
first-tries-so-far = All your problems so far
first-tries-weekly = Each bar is a week in which you did at least { $least } problems. Problems get harder as you get better.
first-tries-later = Once you have done { $least } problems in each of two weeks, you will see here how that changes.
ladder = Who can you beat?
rounds-won = Rounds won
matches-won = Matches won
ladder-level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
ladder-state =
    { $best ->
        [0] Not beaten yet
        [1] Beaten with help
       *[other] Beaten with no help
    }
ladder-about = Tap an opponent to play. Win a match for one star, or win it with no help for two.
thrown = Points thrown away
thrown-none = After a round, look back at your moves. You will then see here how many points better moves would have saved.
thrown-about =
    { $count ->
        [one] This is the round that you looked back at.
       *[other] Each bar is a round that you looked back at, with the latest on the right.
    } It shows how many points better moves would have saved, so lower is better.
thrown-trend = The first { $count } rounds here cost you { $then } points each on average, and the last { $count } cost { $now }.
daily-button = Your five minutes for today
daily-button-done = Today’s five minutes are done ✓
