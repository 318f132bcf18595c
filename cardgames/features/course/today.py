"""`#scopa/today`: one problem a day at each level, the same for everyone, and the streak."""

from dataclasses import replace
from datetime import date
from functools import partial

from cardgames.core.chance import Chance
from cardgames.core.errors import InputError
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message
from cardgames.core.tasks import HARDEST, asks_the_same
from cardgames.features.course.links import from_ruling, practice_address
from cardgames.features.library.library import LessonLibrary
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.history.days import DailyHand, streak
from cardgames.ui.history.entry import Outcome, is_day
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import PageView
from cardgames.ui.speech import words
from cardgames.ui.steps.saved_problem import ProblemPage, SavedProblem
from cardgames.ui.steps.step import Step, rules_under

_TRIES = 12
_SKILLS_FOR_THE_NEXT_LEVEL = 3
_STILL_THE_SAME_SITTING = 60 * 60
LEVELS = {"easy": words("today-easy"), "medium": words("today-medium"), "hard": words("today-hard")}
"""Each level's name in an address, and its words."""


def hand_of(taught: TaughtGame, hand: DailyHand, in_force: HouseRules) -> Step:
    """The date and the level alone pick the cards. The rules in force rule on them, if they can."""
    game, skill = taught.game, taught.skills[_skill_of(taught, hand)]
    chance = Chance("today", hand.day, *[hand.level] * (hand.level < HARDEST))
    standard = rules_under(game, game.rules.read(), skill.under)
    for _ in range(_TRIES):
        problem = skill.problem(chance, hand.level, standard, None)
        step = Step(problem, bare=skill.bare, under=skill.under)
        if _same_cards(step, standard, game.rules.read(game.house)):
            break
    return step if _same_cards(step, standard, in_force) else replace(step, under=str(standard))


def _skill_of(taught: TaughtGame, hand: DailyHand) -> str:
    skills = taught.daily_skills[hand.level]
    return skills[hand.day.toordinal() % len(skills)]


def _same_cards(step: Step, standard: HouseRules, other: HouseRules) -> bool:
    try:
        usual, theirs = step.task(standard, 0), step.task(other, 0)
    except InputError:  # Those rules could never have led to these cards.
        return False
    return bool(usual and theirs and asks_the_same(theirs, usual))


def todays_hand(taught: TaughtGame, learner: Learner, day: date | None = None) -> DailyHand:
    """The one that the learner has solved or begun today, or else the one at their level."""
    progress, levels = learner.progress, range(len(taught.daily_skills))
    hands = [DailyHand(taught.game.name, day or learner.today, level) for level in levels]
    if begun := [hand for hand in hands if hand.is_tried(progress.days)]:
        return max(begun, key=lambda hand: hand.solved(progress.days) is not None)
    standing = {skill: progress.standing(skill.key) for skill in taught.skills.values()}
    if sum(each.mastered for each in standing.values()) < _SKILLS_FOR_THE_NEXT_LEVEL:
        return hands[0]
    # A level is theirs once they have met all that it asks beyond the beginner's course.
    unmet = {skill.id for skill, each in standing.items() if skill.advanced and not each.seen}
    # On a day when it asks what they have never met, or their rules lack, an easier one stands in.
    rules = learner.settings.rules_for(taught.game)
    known = {s.id for s, each in standing.items() if each.seen and s.comes_up(rules)}
    fitting = (h for h in hands[1:] if unmet.isdisjoint(taught.daily_skills[h.level]))
    return [hands[0], *(h for h in fitting if _skill_of(taught, h) in known)][-1]


def level_name(level: int) -> Message:
    return list(LEVELS.values())[level]


def _result_path(hand: DailyHand) -> tuple[str, ...]:
    return hand.game, "today", "result", str(hand.day), list(LEVELS)[hand.level]


def today_link(ui: ScreenBuilder, taught: TaughtGame, learner: Learner) -> list[Control]:
    if not taught.daily_skills:
        return []
    hand, days = todays_hand(taught, learner), learner.progress.days
    address, done = f"{hand.game}/today", hand.solved(days) is not None
    label = words("today-link", days=streak(days, hand.game, hand.day), done=done)
    return [ui.link(label, "/".join(_result_path(hand)) if done else address, name=address)]


def today_page(
    taught: TaughtGame, path: list[str], library: LessonLibrary, learner: Learner
) -> "TodayPage | TodayResultPage | None":
    hand, levels = todays_hand(taught, learner), list(LEVELS)[: len(taught.daily_skills)]
    match path:
        case ["result", day, level] if is_day(day) and level in levels:
            asked = DailyHand(hand.game, date.fromisoformat(day), levels.index(level))
        case ["result"]:
            asked = hand
        case [level] if level in levels:
            return TodayPage(taught, hand._replace(level=levels.index(level)), library, learner)
        case []:
            return TodayPage(taught, hand, library, learner)
        case _:
            return None
    if outcome := asked.solved(learner.progress.days):
        return TodayResultPage(taught, asked, outcome, learner)
    return TodayPage(taught, hand, library, learner)


class TodayPage(ProblemPage):
    """Today's problem."""

    problem: SavedProblem

    def __init__(
        self, taught: TaughtGame, hand: DailyHand, library: LessonLibrary, learner: Learner
    ) -> None:
        self.game, self.path = taught.game, (hand.game, "today", list(LEVELS)[hand.level])
        # A reload just after midnight stays on the hand that was opened just before it.
        opened, now = learner.drafts.get(draft := f"place/{hand.game}/today"), learner.device_now
        if (
            learner.returning
            and opened.isdecimal()
            and 0 <= now - int(opened) < _STILL_THE_SAME_SITTING
        ):
            hand = hand._replace(day=learner.local_time(int(opened)).date())
        else:
            learner.drafts.put(draft, str(now))
        self._hand, self._library = hand, library
        step = hand_of(taught, hand, learner.settings.rules_for(self.game))
        self.problem = SavedProblem(learner, self.game, hand.name, step, "today")

    def draw(self, ui: ScreenBuilder) -> PageView:
        result = "/".join(_result_path(self._hand))
        onward = [ui.link("today-onward", result, name="today-result", primary=True)]
        runner = self.problem.runner
        stage = runner.draw(ui, onward, partial(from_ruling, ui, self._library, self.game))
        aim = ui.say("today-aim", level=level_name(self._hand.level))
        return {
            "title": ui.say("today-title", game=self.game.title),
            "stage": stage if runner.drill_place else stage | {"kicker": aim},
        }


class TodayResultPage:
    """How a day's hand went, and a line to share that names no card."""

    def __init__(
        self, taught: TaughtGame, hand: DailyHand, outcome: Outcome, learner: Learner
    ) -> None:
        self.game, self.path = taught.game, _result_path(hand)
        self._taught, self._hand, self._outcome, self._learner = taught, hand, outcome, learner

    def draw(self, ui: ScreenBuilder) -> PageView:
        game, hand, levels = self.game, self._hand, list(LEVELS)
        result = words("today-result", outcome=self._outcome)
        days = streak(self._learner.progress.days, hand.game, hand.day)
        in_a_row = words("today-streak", days=days)
        link = ui.links.shared(f"{game.name}/today/{levels[hand.level]}")
        line = ui.say(
            "today-line",
            game=game.title,
            level=level_name(hand.level),
            date=str(hand.day),
            result=result,
            streak=in_a_row,
        )
        ways = [
            ui.link("today-more", practice_address(game, _skill_of(self._taught, hand))),
            ui.link("play-a-match", f"play/{game.name}"),
        ]
        if is_past := hand.day < self._learner.today:
            ways[:0] = [
                each | {"primary": True} for each in today_link(ui, self._taught, self._learner)
            ]
        elif hand.level + 1 < len(self._taught.daily_skills):
            ways.append(ui.link("today-harder", f"{game.name}/today/{levels[hand.level + 1]}"))
        ending = blocks.section(
            "ending",
            blocks.emblem(self._taught),
            blocks.heading(ui.say(result)),
            blocks.text(ui.say("today-new-day" if is_past else "today-tomorrow", streak=in_a_row)),
            blocks.link_to_copy(ui, "today-share", replace(link, url=f"{line} {link.url}")),
            blocks.buttons(*ways),
        )
        return {"title": ui.say("today-title", game=game.title), "blocks": [ending]}
