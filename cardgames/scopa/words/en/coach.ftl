coach-round-over = The round is over, so there is no move to choose.
coach-not-your-turn = It is another player’s turn, so there is no move to choose.
