present-vote-again = Vote again
present-vote-closed = The answer has been shown, so the vote is closed.
