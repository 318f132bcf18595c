"""Numbers fitted to self-play. `python -m scripts.fit_scopa` prints them afresh."""

# How far a race can still swing, for each square root of the cards that are left in it.
CARDS_SWING = 1.5
COINS_SWING = 1.05
SCOPE_SWING = 0.22
PRIMIERA_SWING = 1.25

# What a table is worth to the player about to play on it.
BEST_CAPTURE = 0.6
SWEEP_CHANCE = 1.0
ON_TABLE = 0.0
EMPTY_TABLE = -0.2
TO_PLAY = -0.3
