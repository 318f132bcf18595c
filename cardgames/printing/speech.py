"""The words on paper."""

from pathlib import Path

from cardgames.core.speech import Words

words = Words(Path(__file__).parent / "words")
