"""A shared match as one person has it in hand, in the shape that the match's pages expect."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardgames.features.match.recording import record_ending
from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.features.match.store import MatchStore
from cardgames.features.tables.shared_table import COMPUTER, SharedTable
from cardgames.features.tables.table_list import TableList
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words


class OneSeatsMatch(SeatedMatch):
    """Only the viewer counts as a person, so no other hand is ever shown or played from here."""

    can_take_back = False
    is_under_way = True


class SeatStore(MatchStore):
    """Keeps moves at the host, in place of the browser's shelf.

    A finished round stays in hand until this person asks for the next, whoever has dealt it.
    """

    menu_label = words("table-menu")

    def __init__(self, tables: TableList, table: SharedTable, seat: int, learner: Learner) -> None:
        self._tables, self._code, self._seat, self._learner = tables, table.code, seat, learner
        self._hand_key = f"table/{table.code}"
        self.names = {}
        self._take(table)

    def _take(self, table: SharedTable) -> None:
        seats = tuple(PERSON if n == self._seat else COMPUTER for n in range(table.size[0]))
        self._help_key = f"table-help/{table.code}/{table.seated.match.start.seed}/"
        rounds = (
            key.removeprefix(self._help_key) for key in self._learner.drafts.keys(self._help_key)
        )
        helped = tuple(int(each) for each in rounds if each.isdecimal())
        self.seated = OneSeatsMatch(table.seated.taught, seats, table.seated.trail, helped=helped)
        record_ending(self._learner, self.seated, against_people=True)
        self.hands = {str(self._seat): self._learner.drafts.get(self._hand_key)}

    def helped(self) -> None:
        """The table is everyone's, so one person's help is noted in their own browser."""
        number = self.seated.match.round
        self._learner.drafts.put(f"{self._help_key}{number}")
        self.seated = replace(self.seated, helped=(*self.seated.helped, number))

    def catch_up(self) -> bool:
        table, match = self._tables.get(self._code), self.seated.match
        if table is None or table.seated.match is match:
            return False
        if match.position.over and not table.is_in_round_of(self.seated):
            return False
        self._take(table)
        return True

    def keep(self, seated: SeatedMatch) -> None:
        """A move counts only if nobody has moved since, and the seat is the mover's to play."""
        before = self.seated.match
        if seated.match is before:
            self._learner.drafts.put(self._hand_key, self.hands[str(self._seat)])
            return

        def play(table: SharedTable) -> SharedTable:
            dealing = before.position.over and before.sheet.asking is None
            ours = dealing or before.turn == self._seat or table.person_in(before.turn) is None
            if table.seated.match is not before or not ours:
                return table
            return replace(table, seated=replace(table.seated, trail=seated.trail))

        self._change(play)

    def start(self, seats: Sequence[str], sides: int) -> None:
        """The same people play again, unless one of them has already dealt."""
        before = self.seated.match
        self._change(lambda each: each.resized(each.size) if each.seated.match is before else each)

    def _change(self, act: Callable[[SharedTable], SharedTable]) -> None:
        self._tables.change(self._code, act)
        if table := self._tables.get(self._code):
            self._take(table)
