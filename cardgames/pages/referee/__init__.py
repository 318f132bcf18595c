"""`#referee`: questions from a real table."""

from cardgames.core.errors import InputError
from cardgames.pages.library import Library
from cardgames.pages.referee.menu import MenuPage
from cardgames.pages.referee.question import QuestionPage
from cardgames.tutor.games import subject
from cardgames.tutor.learner import Learner
from cardgames.tutor.referee.link import read_path
from cardgames.tutor.session import Page
from cardgames.tutor.speech import words


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address."""
    try:
        if len(path) > 1:
            return QuestionPage(read_path(*path), learner)
        if path:
            subject(path[0])
    except InputError as error:
        learner.tell(words("referee-bad-link", cause=error.message))
    return MenuPage(learner)
