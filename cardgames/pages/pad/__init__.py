"""`#pad`: a score pad for real cards."""

from cardgames.pages.library import Library
from cardgames.pages.pad.page import PadPage
from cardgames.tutor.games import subject
from cardgames.tutor.learner import Learner
from cardgames.tutor.session import Page


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address, if there is one."""
    match [part.lower() for part in path]:
        case []:
            return PadPage(learner)
        case ["new"]:
            return PadPage(learner, new=True)
        case ["new", name]:
            return PadPage(learner, subject(name).game, new=True)
        case [name]:
            return PadPage(learner, subject(name).game)
    return None
