"""Numbers fitted to self-play. `python -m scripts.fit_scopa` prints them afresh."""

# How far a race can still swing, for each square root of the cards that are left in it.
CARDS_SWING = 1.63
COINS_SWING = 1.08
SCOPE_SWING = 0.13
PRIMIERA_SWING = 1.66

# What a table is worth to the player about to play on it.
BEST_CAPTURE = 0.90
SWEEP_CHANCE = 1.17
ON_TABLE = -0.18
EMPTY_TABLE = 0.08
TO_PLAY = -0.33
