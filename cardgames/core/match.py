"""A match: rounds of any game, from the first shuffle to the winner."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from cardgames.core.chance import LARGEST_SEED, Chance, read_seed
from cardgames.core.errors import ImpossibleError, InputError, enforce
from cardgames.core.game import Game, Position, Sheet
from cardgames.core.record import Record
from cardgames.core.rulings import Ruling
from cardgames.core.score_table import score_html, side_name
from cardgames.core.speech import words

DEAL = "deal"


@dataclass(frozen=True, repr=False)
class Match:
    """One moment of a match: the `position` of its present round, and the score on its `sheet`.

    Between rounds the moves are the sheet's choices, if there are any, and then `"deal"`.
    """

    game: Game
    start: Record
    position: Position
    sheet: Sheet
    deal_seed: int
    """The seed that gives the present round's deal."""
    round: int = 1
    out_at_deal: frozenset[int] = frozenset()
    played: tuple[str, ...] = ()

    @classmethod
    def new(
        cls,
        game: Game,
        rules: object,
        seed: int | None,
        dealer: int | None = None,
        **seating: object,
    ) -> Self:
        """A new match, with its first round dealt."""
        seed = read_seed(seed)
        position = game.deal(rules, seed=seed, dealer=dealer, **seating)
        sheet = game.new_sheet(position)
        players, sides = len(position.hands), len(sheet.totals)
        start = Record(
            game.name, str(position.rules), players, sides < players, seed, dealer=dealer
        )
        return cls(game, start, position, sheet, seed)

    @classmethod
    def replayed(cls, game: Game, text: str) -> Iterator[Self]:
        """Each moment of the match that `record()` wrote, with every move ruled on again."""
        record = Record.read(text)
        if record.game.strip().lower() != game.name:
            raise ImpossibleError(words("record-other-game", game=game.title))
        if record.partners and not game.has_partners:
            raise ImpossibleError(words("record-lacks", part="partners"))
        seating = {"partners": record.partners} if game.has_partners else {}
        match = cls.new(
            game, record.rules, record.seed, record.dealer, players=record.players, **seating
        )
        yield match
        yield from match.through(record.moves)

    def through(self, moves: Sequence[str]) -> Iterator[Self]:
        """The match after each of a record's further moves."""
        match = self
        for number, move in enumerate(moves, start=len(self.played) + 1):
            try:
                match = match.play(move)
            except InputError as error:
                cause = words("record-bad-move", number=number, cause=error.message)
                raise ImpossibleError(cause) from error
            yield match

    @classmethod
    def replay(cls, game: Game, text: str) -> Self:
        """The match that `record()` wrote, as it stood at the end of the record."""
        return deque(cls.replayed(game, text), maxlen=1)[0]

    def record(self) -> str:
        """The whole match so far, as one line."""
        return replace(self.start, moves=self.played).write()

    @property
    def winner(self) -> int | None:
        """The side that has won, or None while the match goes on."""
        return self.sheet.winner

    @property
    def over(self) -> bool:
        """Whether someone has won."""
        return self.winner is not None

    @property
    def turn(self) -> int:
        """The seat that must move or choose next."""
        asking = self.sheet.asking
        return self.position.turn if asking is None else asking

    def moves(self) -> Sequence[Any]:
        """Every legal move, in a round or between two rounds."""
        if not self.position.over:
            return self.position.moves()
        return () if self.over else self.sheet.moves() or (DEAL,)

    def check(self, move: object) -> Ruling:
        """The ruling on a move, given as an object or as text. It is true if the move is legal."""
        word = str(move).strip().lower()
        if not self.position.over:
            if word == DEAL:
                return self._ruling(False, "round-not-over")
            return self.position.check(move)
        if self.over:
            return self._ruling(False, "match-over")
        if self.sheet.asking is not None:
            return self.sheet.check(word)
        return self._ruling(word == DEAL, "next-round")

    def play(self, move: object) -> Self:
        """The match after this move. An illegal one raises `IllegalMoveError`."""
        enforce(self.check(move))
        if not self.position.over:
            position = self.position.play(move)
            sheet = self.sheet.after(position) if position.over else self.sheet
            played = (*self.played, str(self.game.read_move(str(move))))
            return replace(self, position=position, sheet=sheet, played=played)
        word = str(move).strip().lower()
        if word != DEAL:
            return replace(self, sheet=self.sheet.play(word), played=(*self.played, word))
        seed = Chance(self.start.seed, "round", self.round).below(LARGEST_SEED)
        position = self.sheet.deal_after(self.position, seed)
        return replace(
            self,
            position=position,
            deal_seed=seed,
            round=self.round + 1,
            out_at_deal=self.sheet.out,
            played=(*self.played, word),
        )

    def _ruling(self, ok: bool, key: str) -> Ruling:
        return Ruling(ok, self.game.rule("match"), words(key))

    def __repr__(self) -> str:
        totals = "-".join(map(str, self.sheet.totals))
        return f"<{self.game} ({self.start.rules}), round {self.round}: {totals}>"

    def _repr_html_(self) -> str:
        totals = self.sheet.totals
        head = [side_name(side, self.start.partners) for side in range(len(totals))]
        label = words("match-totals", round=self.round, over=self.position.over)
        table = score_html(head, [(label, totals)])
        return table if self.over else table + getattr(self.position, "_repr_html_", str)()
