"""Each game's table: how its cards are laid out, and how taps add up to a move."""
