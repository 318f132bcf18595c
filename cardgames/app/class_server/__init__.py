"""`cardgames serve --class-size N`: one Voila, a warm kernel for each pupil, and a door."""
