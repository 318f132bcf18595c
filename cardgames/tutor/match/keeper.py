"""Keeps one game's match in the browser, and the one before it, so that none is lost by a tap."""

from collections.abc import Sequence
from dataclasses import replace

from cardgames.core.chance import read_seed
from cardgames.core.coaching import LEVELS
from cardgames.core.errors import InputError
from cardgames.tutor.games import Subject
from cardgames.tutor.learner import Learner
from cardgames.tutor.match.deal_link import DealLink
from cardgames.tutor.match.sitting import PERSON, Sitting
from cardgames.tutor.speech import words


class Keeper:
    """The match in hand always follows the rules in force and any seed in the address."""

    sitting: Sitting

    def __init__(self, subject: Subject, learner: Learner) -> None:
        self._subject, self._learner = subject, learner
        self._name = f"match-{subject.game.name}"
        self._rules = learner.settings.rules_for(subject.game)
        self.earlier, self._written = "", learner.kept.get(self._name, "")
        self._may_write = True
        saved = self._read(self._written)
        if saved is None:
            self.sitting = self._usual(None)
            self.keep(self.sitting)
            return
        self.sitting, self.earlier = saved
        if not self._suits(self.sitting):
            before = self._read(self.earlier)
            self._replace(
                before[0] if before and self._suits(before[0]) else self._usual(self.sitting)
            )

    def _suits(self, sitting: Sitting) -> bool:
        return sitting.rules == self._rules and self._learner.seed in (
            None,
            sitting.match.start.seed,
        )

    def _read(self, text: str) -> tuple[Sitting, str] | None:
        try:
            return Sitting.read(self._subject, text) if text else None
        except InputError as error:
            self._may_write = False
            self._learner.tell(words("match-kept", cause=error.message))
            return None

    def _usual(self, last: Sitting | None) -> Sitting:
        """The same company as last time, if these rules can seat it."""
        table = (len(last.seats), len(last.match.sheet.totals)) if last else None
        if last is None or table is None or table not in self._rules.tables:
            table = self._rules.tables[0]
            seats = seats_for(table[0], last.seats if last else ())
        else:
            seats = last.seats
        return Sitting.new(self._subject, self._rules, seats, table[1], self._learner.fresh_seed())

    def keep(self, sitting: Sitting) -> None:
        self.sitting = sitting
        if self._may_write:
            self._learner.kept[self._name] = self._written = sitting.write(self.earlier)

    def catch_up(self) -> bool:
        """Follow what another tab has played. True if that changed anything."""
        text = self._learner.kept.get(self._name, "")
        if text == self._written:
            return False
        self._written = text
        if saved := self._read(text):
            self.sitting, self.earlier = saved
        return saved is not None

    def _replace(self, sitting: Sitting) -> None:
        if self.sitting.is_under_way:
            self.earlier = self.sitting.write()
            self._learner.tell(words("earlier-match-kept"))
        self.keep(sitting if sitting.match.played else replace(sitting, pace=self.sitting.pace))

    def _choose(self, sitting: Sitting) -> None:
        learner = self._learner
        learner.seed, self._may_write = None, True
        learner.settings = learner.settings.playing(self._subject.game, sitting.rules)
        self._replace(sitting)

    def start(self, seats: Sequence[str], sides: int) -> None:
        self._choose(Sitting.new(self._subject, self._rules, seats, sides, read_seed(None)))

    def open_deal(self, link: DealLink) -> None:
        seats = seats_for(
            link.players, [s for s in self.sitting.seats if s != PERSON][:1] * link.players
        )
        self._choose(
            Sitting.new(self._subject, self._rules, seats, link.sides, link.seed, link.dealer)
        )

    def open_file(self, text: str) -> None:
        self._choose(Sitting.read(self._subject, text)[0])

    def back_to_earlier(self) -> None:
        sitting = Sitting.read(self._subject, self.earlier)[0]
        self.earlier = ""
        self._choose(sitting)


def seats_for(players: int, before: Sequence[str]) -> tuple[str, ...]:
    """You, then whoever sat in each seat before, then easy opponents."""
    return (PERSON, *before[1:], *[LEVELS[0]] * players)[:players]
