"""What the score pad stores."""

from cardgames.features.pad.pad import VERSION
from cardgames.features.pad.stored_pad import read_pad
from cardgames.ui.speech import words
from cardgames.ui.stores import Store, keep_both


def _merge(ours: str, theirs: str) -> str | None:
    """Of one pad at two moments, the later stays. Another pad joins the earlier ones."""
    here, brought = read_pad(ours), read_pad(theirs)
    if (here.house, here.names, here.begun) == (brought.house, brought.names, brought.begun):
        if here.rounds[: len(brought.rounds)] == brought.rounds:
            return ours
        if brought.rounds[: len(here.rounds)] == here.rounds:
            return theirs
    return None


STORES = [
    Store("pad", VERSION, words("store-pad"), read_pad, _merge, in_link=True, page="pad"),
    Store(
        "pad-*",
        VERSION,
        words("store-earlier-pads"),
        read_pad,
        keep_both,
        in_link=True,
        page="pad/earlier",
    ),
]
