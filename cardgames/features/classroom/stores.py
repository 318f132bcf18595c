"""What a teacher's classes store in a browser, which they do only on the static site."""

from cardgames.ui.speech import words
from cardgames.ui.stores import Store

LONGEST_RESULTS = 2_000_000  # Characters. A browser has room for about 2.5 million in all.


# These import SQLite only when called, so that a learner's first page does not wait for it.
def _read(text: str) -> None:
    from cardgames.features.classroom.browser_results import BrowserResults  # noqa: PLC0415

    BrowserResults({"class": text}).check()


def _merge(ours: str, theirs: str) -> str:
    from cardgames.features.classroom.browser_results import merged_results  # noqa: PLC0415

    return merged_results(ours, theirs)


STORES = [
    Store("class", 2, words("store-classes"), _read, _merge, LONGEST_RESULTS, page="teach/classes")
]
