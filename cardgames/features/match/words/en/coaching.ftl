coach-why = Why:
worse-in-the-long-run = No one thing is wrong with it, but it leaves you worse chances for the turns that follow.
doubt-lead = Wait!
doubt-ask = Are you sure?
doubt-dropped = Nothing has been played. It is still your move.
think-again = Think again
play-anyway = Play it anyway
