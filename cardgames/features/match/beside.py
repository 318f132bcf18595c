"""Two ways to play from one position, side by side, as cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypedDict

from cardgames.core.cards import Cards
from cardgames.core.game import Position
from cardgames.core.speech import Message
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.scene import CardView
from cardgames.ui.screen import Block


class PicturedMove(TypedDict):
    """The cards of one move, with a word under them and a sentence for a screen reader."""

    cards: list[CardView]
    verb: str
    label: str


class PicturedPlay(TypedDict):
    """One of the two plays."""

    title: str
    look: str
    moves: list[PicturedMove]


class Beside(Block):
    plays: list[PicturedPlay]


Play = tuple[Message, str, Sequence[Any]]
"""A title, a look (`worse`, `better` or none) and the moves."""


def beside(
    ui: ScreenBuilder, taught: TaughtGame, position: Position, one: Play, other: Play
) -> tuple[Beside, Cards]:
    """Moves that both plays make are left out. Also returns the cards of the second play."""
    table, verb = taught.table(), taught.review_guide.verb
    both = [_standing(position, moves) for _, _, moves in (one, other)]
    made = [Counter(move for _, move in steps) for steps in both]
    plays: list[PicturedPlay] = []
    ui.marks = []
    for (title, look, _), steps, own in zip(
        (one, other), both, (made[0] - made[1], made[1] - made[0]), strict=True
    ):
        moves: list[PicturedMove] = []
        marks: Cards = ()
        for before, move in [step for step in steps if own[step[1]]] or steps[-1:]:
            said, cards = table.advise(before.view(before.turn), move, True)
            faces = ui.cards("beside", cards) or ui.face_down("beside", 1)
            word = verb(move)
            moves.append(
                {"cards": faces, "verb": ui.say(word) if word else "", "label": ui.say(said)}
            )
            marks += cards
        plays.append({"title": ui.say(title), "look": look, "moves": moves})
    return {"kind": "beside", "plays": plays}, marks


def _standing(position: Position, moves: Sequence[Any]) -> list[tuple[Position, Any]]:
    """Each move that was not taken back, after the position that it was made in."""
    steps: list[tuple[Position, Any]] = []
    for move in moves:
        steps.append((position, move))
        position = position.play(move)
        earlier = [before for before, _ in steps]
        if position in earlier:
            del steps[earlier.index(position) :]
    return steps
