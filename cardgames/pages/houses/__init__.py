"""`#house`: a family's own rules. The address carries the answers so far."""

from cardgames.core.errors import InputError
from cardgames.pages.houses.asking import AskingPage
from cardgames.pages.houses.choosing import GamesPage, StartPage
from cardgames.pages.library import Library
from cardgames.tutor.games import subject
from cardgames.tutor.houses import House
from cardgames.tutor.learner import Learner
from cardgames.tutor.session import Page
from cardgames.tutor.speech import words


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address, if there is one."""
    if not path:
        return GamesPage(learner)
    if len(path) > 4:
        return None
    game = subject(path[0]).game
    if len(path) > 1:
        version, code, question = (*path[1:], "", "")[:3]
        try:
            return AskingPage(House.from_link(game, version, code), question, learner)
        except InputError as error:
            learner.tell(words("house-bad-link", cause=error.message))
    return StartPage(game, learner)
