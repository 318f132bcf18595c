store-missed = moves to try again
store-matches = saved matches
