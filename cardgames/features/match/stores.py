"""What matches store."""

from cardgames.core.record import LONGEST_RECORD
from cardgames.features.match.seated_match import VERSION, read_fields
from cardgames.ui.speech import words
from cardgames.ui.stored_texts import texts_store
from cardgames.ui.stores import Store, keep_both

MISSED = texts_store("missed", 1, words("store-missed"), is_progress=True)
STORES = [
    MISSED,
    Store(
        "match-*",
        VERSION,
        words("store-matches"),
        read_fields,
        keep_both,
        LONGEST_RECORD,
        in_link=True,
        page="play/GAME/menu",
    ),
]
