"""How one skill or one named mistake stands, and how each answer changes that."""

from dataclasses import dataclass, replace

from cardgames.core.tasks import HARDEST
from cardgames.ui.history.entry import Outcome

IN_A_ROW = 3
DAY = 24 * 60 * 60
REVIEW_AFTER_DAYS = (1, 3, 7, 21)
_A_LITTLE_EARLY = DAY // 3  # So that "tomorrow" includes tomorrow at an earlier hour.


@dataclass(frozen=True, order=True)
class SkillRecord:
    """How one skill stands. Times are in seconds since 1970."""

    seen: int = 0
    streak: int = 0
    level: int = 0
    passes: int = 0
    """Once for mastering it, and once more for each review on a later day."""
    due: int = 0

    @property
    def mastered(self) -> bool:
        return self.passes > 0

    @property
    def is_shaky(self) -> bool:
        return self.streak == 0 and not self.mastered

    def is_due(self, now: int) -> bool:
        return self.mastered and now >= self.due

    def after(self, outcome: Outcome, now: int) -> "SkillRecord":
        if outcome == "wrong":
            return SkillRecord(now, 0, max(self.level - 1, 0))
        if outcome == "helped":
            return replace(self, seen=now, streak=0)  # A hint takes nothing away that was won.
        streak = self.streak + 1
        # Harder after every second success, so mastery is never won on easy problems alone.
        better = replace(
            self, seen=now, streak=streak, level=min(self.level + (streak % 2 == 0), HARDEST)
        )
        if self.is_due(now) or (not self.mastered and streak >= IN_A_ROW):
            days = REVIEW_AFTER_DAYS[min(self.passes, len(REVIEW_AFTER_DAYS) - 1)]
            return replace(better, passes=self.passes + 1, due=now + days * DAY - _A_LITTLE_EARLY)
        return better


@dataclass(frozen=True, order=True)
class MistakeRecord:
    """How one named mistake stands."""

    seen: int = 0
    times: int = 0
    avoided: int = 0
    """Problems answered rightly since, on which it would have given a wrong answer."""

    @property
    def lingers(self) -> bool:
        return self.avoided < 2

    def after(self, now: int, *, made: bool) -> "MistakeRecord":
        if made:
            return MistakeRecord(now, self.times + 1)
        return MistakeRecord(now, self.times, self.avoided + 1)
