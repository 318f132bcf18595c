"""The front page, `#progress`, and the addresses that start with a game's name."""

from cardgames.core.errors import unknown
from cardgames.features.course.contents import ContentsPage
from cardgames.features.course.front import FrontPage
from cardgames.features.course.lesson_page import LessonPage
from cardgames.features.course.practice import PracticePage
from cardgames.features.course.progress_page import ProgressPage
from cardgames.features.course.rulebook import RulebookPage, RulePage
from cardgames.features.course.share import SharePage
from cardgames.features.course.step_sequence import StepSequence
from cardgames.features.course.today import today_page
from cardgames.features.course.tonight.page import TonightPage
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT
from cardgames.games import GAMES
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    match [part.lower() for part in path]:
        case []:
            return FrontPage(library, learner)
        case ["progress"] | ["progress", _]:
            return ProgressPage(library, learner, *path[1:])
        case ["share", name, *rest] if name in GAMES:
            return SharePage(GAMES[name].game, (name, *rest), learner)
        case [name, *rest] if name in GAMES:
            return _game_page(GAMES[name], rest, library, learner)
    return None


def _game_page(
    taught: TaughtGame, path: list[str], library: LessonLibrary, learner: Learner
) -> Page | None:
    game = taught.game
    match path:
        case [] | ["practice"]:
            return ContentsPage(game, library, learner)
        case ["today", *rest] if taught.daily_skills:
            return today_page(taught, rest, library, learner)
        case ["rules"]:
            return RulebookPage(game, learner)
        case ["rules", rule]:
            return RulePage(game, game.rule(rule), library, learner)
        case ["practice", skill]:
            if skill not in taught.skills:
                raise unknown("unknown-skill", skill, taught.skills)
            return PracticePage(taught.skills[skill], library, learner)
        case [part] | [part, _] if part == TONIGHT or part.isdecimal():
            steps, step = StepSequence.at(game, part, path[1] if path[1:] else None, library)
            page = TonightPage if steps.lesson.is_tonight else LessonPage
            return page(steps, step, library, learner)
    return None
