"""Links from the pad to the referee."""

from cardgames.features.pad.draft import RoundDraft
from cardgames.ui.address import Address
from cardgames.ui.learner import Learner
from cardgames.ui.preferences import BORROWED

FOR_PAD = "for.pad"
"""In a referee's address, it says that the sides are those on the pad, in the same order."""


def referee_address(draft: RoundDraft, question: str, learner: Learner) -> str:
    """A question about this round, under the pad's rules."""
    house, counting = draft.pad.house, draft.pad.scorer.counting
    path: tuple[str, ...] = ("referee", house.game.name, question)
    if counting and counting.sides:
        path += (f"{counting.sides}.{len(draft.playing)}", FOR_PAD, "v1")
    other = house.rules != learner.settings.rules_for(house.game)
    return str(Address(path, ((BORROWED, str(house.rules)),) * other))
