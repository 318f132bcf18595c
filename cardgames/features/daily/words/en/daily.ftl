daily-title = Five minutes a day
daily-not-started = Your five minutes a day are picked from what you have done so far. Start one of the games first, and then come back.
daily-hand = Today’s hand
daily-why =
    { $why ->
        [mistake] This tripped you up before: { $skill }
        [review] Do you still remember? { $skill }
        [lesson] Something new: { $skill }
        [new] Now try it alone: { $skill }
       *[practice] Practice: { $skill }
    }

## The end

daily-done = That is all for today!
daily-skipped = That is the end. You skipped the problems this time.
daily-score = You got { $right } of { $count } right first time.
daily-better = What got better
daily-reviewed = You still know “{ $skill }”.
daily-in-a-row =
    { $streak ->
        [one] You got your last “{ $skill }” problem right.
       *[other] You have { $streak } right in a row in “{ $skill }”.
    }
daily-cleared = This mistake has left your list: “{ $mistake }”.
daily-tomorrow = Tomorrow
daily-quoted = “{ $skill }”
daily-next-mistake = You will have another go at “{ $skill }”.
daily-next-review = You will check that you still know { $skills }.
daily-next-new = You will learn something new: “{ $skill }”.
daily-next-hand = There will be a new hand of the day.
daily-again = Five more minutes
daily-hand-of = { $game }: { $hand }
