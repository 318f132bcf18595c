"""`#pad`: a score pad for real cards."""

from cardgames.pages.library import Library
from cardgames.tutor.learner import Learner
from cardgames.tutor.session import Page


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address, if there is one."""
    return None
