## Sending a challenge

challenge-heading =
    { $reply ->
        [yes] Send your result back
       *[no] Challenge a friend
    }
challenge-about =
    { $reply ->
        [yes] Your friend will see both results, and how each of you played.
       *[no] Your friend plays these same cards, and the computer plays at the same level. Then you see who did better.
    }
challenge-nickname = Your nickname, if you want to give one
challenge-share =
    { $reply ->
        [yes] Send my result
       *[no] Send the challenge
    }
challenge-link = The link to send
challenge-text =
    { $reply ->
        [yes] I have played your round of { $game }. Here is how we both did.
       *[no] Can you play this round of { $game } better than I did?
    }
challenge-too-long = This round had too many moves to fit in a link.

## Taking one up

challenge-title = { $game } · challenge
a-friend = A friend
challenge-welcome = { $name } has played these same cards. Play the round, and then see who did better.
challenge-cut = This challenge’s link has been cut short. Ask your friend to send the whole link again.
challenge-damaged = This challenge’s link is damaged: some of its letters have changed. Ask your friend to send it again.
challenge-unplayable = This challenge cannot be played. { $cause }
challenge-no-round = It does not hold one whole round that one person played.

## The two results

your-friend = Your friend
first-player = The challenger
second-player = The friend
challenge-own-points = Own points
challenge-lead = Lead
challenge-lead-about =
    { $fewer ->
        [yes] Here few points are good, so the lead is how many fewer a player got than their best opponent.
       *[no] The lead is how many more points a player got than their best opponent.
    }
challenge-won =
    { $mine ->
        [yes] You did better!
       *[no] { $name } did better.
    }
challenge-level = It is a draw!
challenge-helped =
    { $mine ->
        [yes] You had help from the coach, or took a move back.
       *[no] { $name } had help from the coach, or took a move back.
    }
challenge-unhelped = Neither player had help.
challenge-replay =
    { $same ->
        [yes] Every move was the same: replay it
       *[no] See where the plays differed
    }
challenge-parted = The next move is the first that was different.
