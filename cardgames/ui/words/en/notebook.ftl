waiting-for-python = Waiting for Python. The cards will appear when the cells that are running have finished.
call-play = play(…) starts with a game, such as scopa or scala40, or with a whole position. A view is not enough, because it leaves out the other players’ cards. For a match, give match.position.
call-play-over = This round is over, so there is nothing left to play. Use its score(), or step through the round with watch(…).
call-watch = watch(…) needs a match, or a list of positions from one game in the order of play.
call-names = Give the names as a list with one for each seat, such as ["mine", "greedy"]. There are { $seats } seats.
call-opponent = Give the function as the opponent, like this: play(scopa, opponent={ $name }).
