"""A whole match with people and opponents at it: saving, playing, and looking back."""
