today-title = Today’s hand: { $game }
today-aim = Everyone gets these cards today ({ $level })
today-easy = easy
today-medium = medium
today-hard = hard
today-harder = Try a harder one
today-new-day = { $streak } A new day has begun, and it has a new hand.
today-link =
    Today’s hand{ $done ->
        [yes] {" "}✓
       *[no] {""}
    }{ $days ->
        [0] {""}
        [one] {""}
       *[other] {" "}({ $days } days)
    }
today-onward = See your streak
today-result =
    { $outcome ->
        [unaided] ★★★ Right first time!
        [helped] ★★☆ Right, with a hint!
       *[wrong] ★☆☆ Got there in the end!
    }
today-streak =
    { $days ->
        [one] Day 1.
       *[other] { $days } days in a row.
    }
today-tomorrow = { $streak } Come back tomorrow for a new hand.
today-line = { $game }, the { $level } hand of { $date }: { $result } { $streak }
today-share = Tell a friend (no spoilers)
today-more = More like this
missed-link =
    { $count ->
        [one] A move of yours to try again
       *[other] { $count } moves of yours to try again
    }
