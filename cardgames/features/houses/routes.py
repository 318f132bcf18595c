"""`#house`: a family's own rules. The address carries the answers so far."""

from cardgames.core.errors import InputError
from cardgames.features.houses.answers_so_far import with_later_answers
from cardgames.features.houses.question_page import HouseQuestionPage
from cardgames.features.houses.start_pages import HouseGamesPage, HousePresetsPage
from cardgames.features.library.library import LessonLibrary
from cardgames.games import GAMES
from cardgames.ui.houses import NamedRules
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.speech import words


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address, if there is one."""
    if not path:
        return HouseGamesPage(learner)
    if len(path) > 4:
        return None
    game = GAMES.named(path[0]).game
    if len(path) > 1:
        version, code, question = (*path[1:], "", "")[:3]
        try:
            house = with_later_answers(learner, NamedRules.from_link(game, version, code))
            return HouseQuestionPage(house, question, learner)
        except InputError as error:
            learner.tell(words("house-bad-link", cause=error.message))
    return HousePresetsPage(game, learner)
