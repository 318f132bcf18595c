"""What matches store."""

import json
from dataclasses import replace

from cardgames.core.errors import InputError
from cardgames.core.record import LONGEST_RECORD, Record
from cardgames.features.match.seated_match import VERSION, read_fields
from cardgames.ui.speech import words
from cardgames.ui.stored_texts import texts_store
from cardgames.ui.stores import Store


def _further(ours: str, theirs: str) -> str | None:
    """Of two copies of one match, the one that has gone further. Copies that parted both stay."""
    try:
        records = [Record.read(json.dumps(read_fields(t).get("record"))) for t in (ours, theirs)]
    except InputError:
        return None
    shorter, longer = sorted(records, key=lambda each: len(each.moves))
    if replace(longer, moves=longer.moves[: len(shorter.moves)]) != shorter:
        return None
    return ours if records[0] == longer else theirs


MISSED = texts_store("missed", 1, words("store-missed"), limit=600_000, is_progress=True)
STORES = [
    MISSED,
    Store(
        "match-*",
        VERSION,
        words("store-matches"),
        read_fields,
        _further,
        LONGEST_RECORD,
        in_link=True,
        page="play/GAME/menu",
    ),
]
