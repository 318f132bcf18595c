"""What the house rules' pages store."""

from functools import partial

from cardgames.games import GAMES
from cardgames.ui import houses
from cardgames.ui.speech import words
from cardgames.ui.stores import Store

STORES = [
    Store(
        "houses",
        houses.VERSION,
        words("store-houses"),
        partial(houses.read_houses, GAMES),
        partial(houses.merge_houses, GAMES),
        in_link=True,
        page="house",
    )
]
