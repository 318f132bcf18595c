"""The tutor's own words, and the animals who fill the other seats."""

from pathlib import Path

from cardgames.core.speech import Words

words = Words(Path(__file__).parent / "words")

SEATS = ("mouse", "fox", "owl", "cat", "bear", "hare")
