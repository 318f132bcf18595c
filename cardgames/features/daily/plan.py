"""One day's session: its parts, of which each is picked only when the learner reaches it."""

import json
from dataclasses import astuple, dataclass, replace

from cardgames.features.course.links import DAILY_DONE
from cardgames.features.course.today import todays_hand
from cardgames.features.daily.picking import Pick, Picker
from cardgames.features.match.missed import missed_moves
from cardgames.ui.history.entry import Entry, EntryId, is_count
from cardgames.ui.learner import Learner

PROBLEMS = 7
"""With today's hand, about five minutes."""
OPEN = Pick("", "", "")
"""A part that has yet to be picked."""
_DRAFT = "place/daily-plan"


def picker_for(learner: Learner) -> Picker:
    return Picker(learner.history, learner.settings, learner.device_now)


@dataclass(frozen=True)
class DailyPlan:
    """Beside a `Pick` of a problem, a part may be a `lesson` step, a `move` or the day's `hand`."""

    begun: int
    parts: tuple[Pick, ...]
    reached: int = 0
    """The furthest part that has been opened. Past the last one is the ending."""
    asked: tuple[EntryId, ...] = ()
    """The ids of the problems that it has shown, under which the history has their answers."""

    @classmethod
    def new(cls, learner: Learner) -> "DailyPlan":
        picker, fixed, hands = picker_for(learner), list[Pick](), list[Pick]()
        for taught in picker.games:
            name = taught.game.name
            if not fixed and missed_moves(learner).keys(f"{name}/"):
                fixed.append(Pick("move", name, ""))
            if taught.daily_skills:
                hand = todays_hand(taught, learner)
                hands += [] if hand.solved(learner.progress.days) else [Pick("hand", name, "")]
        if skill := picker.new_skill():
            new = picker.least_tested([skill])[0]._replace(why="new")
            fixed += [Pick("lesson", new.game, new.skill), new]
        return cls(learner.device_now, (*[OPEN] * (PROBLEMS - len(fixed)), *fixed, *hands))

    @classmethod
    def stored(cls, learner: Learner) -> "DailyPlan | None":
        """The last session. It is only a draft, so one that cannot be read is planned again."""
        try:
            begun, rows, reached, ids = json.loads(learner.drafts.get(_DRAFT))
            asked = tuple(EntryId(str(device), int(number)) for device, number in ids)
            parts = tuple(Pick(*map(str, row)) for row in rows)
            for part in parts:
                taught = learner.games[part.game] if part != OPEN else None
                if taught and part.why not in ("move", "hand"):
                    _ = taught.skills[part.skill], part.trap and taught.mistakes[part.trap]
        except (ValueError, TypeError, LookupError, OverflowError):
            return None
        return cls(begun, parts, reached, asked) if is_count(begun) and is_count(reached) else None

    def opened(self, number: int, learner: Learner) -> "DailyPlan":
        """Return it with this part picked, and store it."""
        parts = list(self.parts)
        if parts[number : number + 1] == [OPEN]:
            parts[number] = picker_for(learner).next([p for p in parts[:number] if p != OPEN])
        plan = replace(self, parts=tuple(parts), reached=max(self.reached, number))
        if plan.is_over and plan.answers(learner):
            learner.drafts.put(DAILY_DONE, str(learner.local_time(self.begun).date()))
        return plan._kept(learner)

    def asking(self, problem: EntryId, learner: Learner) -> "DailyPlan":
        """Return it with this problem as one of its own, and store it."""
        latest = self.stored(learner)  # Another tab may have gone further.
        plan = latest if latest and latest.begun == self.begun else self
        if problem in plan.asked:
            return plan
        return replace(plan, asked=(*plan.asked, problem))._kept(learner)

    def _kept(self, learner: Learner) -> "DailyPlan":
        learner.drafts.put(_DRAFT, json.dumps(astuple(self)))
        return self

    def answers(self, learner: Learner) -> list[Entry]:
        """Its own entries in the history, without what was done elsewhere on the same day."""
        asked = set(self.asked)
        return [each for each in learner.history.entries if (each.device, each.number) in asked]

    @property
    def is_over(self) -> bool:
        return self.reached >= len(self.parts)

    def is_current(self, learner: Learner) -> bool:
        """It was begun today, or so lately that only midnight has come between."""
        is_today = learner.local_time(self.begun).date() == learner.today
        return is_today or (not self.is_over and 0 <= learner.device_now - self.begun < 60 * 60)
