"""A class's results: who sits where, the file that keeps their work, and what it adds up to."""
