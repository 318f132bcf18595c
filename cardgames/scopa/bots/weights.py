"""Numbers fitted to self-play. `python -m scripts.fit_scopa` prints them afresh."""

# How far a race can still swing, for each square root of the cards that are left in it.
CARDS_SWING = 1.62
COINS_SWING = 1.08
SCOPE_SWING = 0.13
PRIMIERA_SWING = 1.67

# What a table is worth to the player about to play on it.
BEST_CAPTURE = 1.02
SWEEP_CHANCE = 1.42
ON_TABLE = -0.10
EMPTY_TABLE = 0.16
TO_PLAY = -0.31
