"""Choosing what a learner should work on next. It is a pure function of their history."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgames.core.tasks import Skill
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.history.history import History
from cardgames.ui.settings import Settings
from cardgames.ui.steps.drill import mistakes_of
from cardgames.ui.steps.step import rules_under

_MOST_FOR_ONE_MISTAKE = 3


class Pick(NamedTuple):
    """One problem of a session, and why it is there."""

    why: str
    """`mistake`, `review`, `new` or `practice`."""
    game: str
    skill: str
    trap: str = ""
    """The named mistake that the problem should give a chance to show."""


@dataclass(frozen=True)
class Picker:
    """Picks among the games that a learner has started."""

    history: History
    settings: Settings
    now: int

    @property
    def games(self) -> list[TaughtGame]:
        progress, games = self.history.progress, self.settings.games.values()
        return [each for each in games if each.skills and progress.has_started(each.game.name)]

    def _skills(self) -> list[Skill]:
        """Those that come up under the learner's rules, or that they have chosen to learn."""
        return [
            skill
            for taught in self.games
            for skill in taught.skills.values()
            if skill.comes_up(self.settings.rules_for(skill.game))
        ]

    def _is_met(self, skill: Skill) -> bool:
        return self.history.progress.standing(skill.key).seen > 0

    def _traps(self, skill: Skill) -> list[str]:
        rules = rules_under(skill.game, self.settings.rules_for(skill.game), skill.under)
        return [each.id for each in mistakes_of(self.settings.games[skill.game.name], skill, rules)]

    def new_skill(self) -> Skill | None:
        """The next in the course. What comes after the rules waits until the rules are mastered."""
        standing, skills = self.history.progress.standing, self._skills()
        unsure = {s.game for s in skills if not (s.advanced or standing(s.key).mastered)}
        unmet = (s for s in skills if not (self._is_met(s) or (s.advanced and s.game in unsure)))
        return min(unmet, key=lambda skill: skill.lesson, default=None)

    def due(self, when: int) -> list[Skill]:
        """The skills that are due for review at that time, the most overdue first."""
        standing = self.history.progress.standing
        due = (skill for skill in self._skills() if standing(skill.key).is_due(when))
        return sorted(due, key=lambda skill: standing(skill.key).due)

    def lingering(self) -> list[Pick]:
        """The mistakes that they still make, the longest untested first."""
        made = self.history.progress.mistakes
        found = [
            (record.seen, Pick("mistake", skill.game.name, skill.id, trap))
            for skill in self._skills()
            for trap in self._traps(skill)
            if (record := made.get(f"{skill.game.name}/{trap}")) and record.lingers
        ]
        return [pick for _, pick in sorted(found)]

    def next(self, so_far: Sequence[Pick]) -> Pick:
        """A mistake first, then a review, then whatever has gone longest without a test."""
        picks = list(self._in_order(so_far))
        # The same skill twice running would be answered from memory.
        fresh = (each for each in picks if not so_far or each[1:3] != so_far[-1][1:3])
        return next(fresh, picks[0])

    def _in_order(self, so_far: Sequence[Pick]) -> Iterator[Pick]:
        mistakes = sum(each.why == "mistake" for each in so_far)
        reviews = [pick._replace(why="review") for pick in self.least_tested(self.due(self.now))]
        reviews = [pick for pick in reviews if pick[:3] not in (each[:3] for each in so_far)]
        lingering = [p for p in self.lingering() if so_far.count(p) < _MOST_FOR_ONE_MISTAKE]
        # They take turns, so that neither crowds the other out.
        is_reviews_turn = mistakes > sum(each.why == "review" for each in so_far)
        yield from [*reviews, *lingering] if is_reviews_turn else [*lingering, *reviews]
        skills = self._skills()
        yield from self.least_tested([s for s in skills if self._is_met(s)] or skills[:1])

    def least_tested(self, skills: Iterable[Skill]) -> list[Pick]:
        """A problem for each mistake of these skills, with those that were never tested first."""
        tested: dict[tuple[str, str], int] = {}
        for place, entry in enumerate(self.history.entries, 1):
            for name in (f"skill {entry.skill}", *entry.slipped, *entry.avoided):
                tested[entry.game, name] = place
        picks = [
            Pick("practice", skill.game.name, skill.id, trap)
            for skill in skills
            for trap in self._traps(skill) or [""]
        ]

        def last_test(pick: Pick) -> tuple[int, int]:
            of_skill = tested.get((pick.game, f"skill {pick.skill}"), 0)
            return tested.get((pick.game, pick.trap), 0) if pick.trap else of_skill, of_skill

        return sorted(picks, key=last_test)
