"""What a class stores in a browser."""

from cardgames.ui.speech import words
from cardgames.ui.stores import Store, keep_both

STORES = [
    Store("pupil", 1, words("store-class"), str, None),
    Store("class*", 1, words("store-class"), str, keep_both, 1_500_000, page="teach/class"),
]
