"""Computer players. A strategy is a function from one seat's view to a move."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import partial
from typing import Any, NoReturn, TypeVar

from cardgames.core.chance import Chance
from cardgames.core.coaching import LEVELS
from cardgames.core.errors import ImpossibleError, InputError, UnreadableError, quoted, unknown
from cardgames.core.game import Position
from cardgames.core.speech import Message, words

Strategy = Callable[[Any], Any]
Opponent = Callable[[Any, str, int], Any]
"""A game's own player: its move, given a view, one of `OWN_PLAYERS` and a seed."""

_Kind = TypeVar("_Kind", bound=type)

OWN_PLAYERS = ("greedy", *LEVELS)
BUILT_IN = ("random", *OWN_PLAYERS)


class StrategyError(InputError):
    """A strategy raised an error, gave an illegal move or would not finish.

    `strategy` is its name, and `position` is the line that the game's `position` reads back.
    """

    strategy = position = trace = ""

    @classmethod
    def at(cls, position: Position, name: str, fault: Message, trace: str = "") -> "StrategyError":
        """The error for this fault. `trace` is the strategy's own traceback, if it raised."""
        line = str(position)
        said = words("strategy-failed", name=name, fault=fault, game=position.GAME, line=line)
        error = cls(said)
        error.strategy, error.position, error.trace = name, line, trace
        return error

    def _render_traceback_(self) -> list[str]:
        return [*self.trace.splitlines(), *super()._render_traceback_()]


@dataclass(frozen=True)
class Player:
    """A strategy with a name, whose every move is checked."""

    name: str
    choose: Callable[[Any, int], Any]
    """Its move, given a view and a seed."""

    @classmethod
    def of(cls, strategy: Strategy | str, opponent: Opponent) -> "Player":
        """The player for a function, or for one of the names in `BUILT_IN`."""
        if callable(strategy):
            return cls(name_of(strategy), lambda view, seed: strategy(view))
        name = str(strategy).strip().lower()
        if name not in BUILT_IN:
            raise unknown("unknown-strategy", strategy, BUILT_IN)
        if name == "random":
            return cls(name, _at_random)
        return cls(name, lambda view, seed: opponent(view, name, seed))

    def play(self, position: Position, seed: int) -> tuple[Any, Position]:
        """Its move for the seat whose turn it is, and the position that follows."""
        view = position.view(position.turn)
        try:
            move = self.choose(view, seed)
        except (Exception, SystemExit) as error:
            fault = words("strategy-raised", error=f"{type(error).__name__}: {error}")
            if isinstance(error, AttributeError) and error.obj is view:
                parts = ", ".join(name for name in dir(view) if not name.startswith("_"))
                fault = words("strategy-not-in-view", part=str(error.name), parts=parts)
            frames = traceback.extract_tb(error.__traceback__)
            trace = traceback.format_list([each for each in frames if each.filename != __file__])
            raise StrategyError.at(position, self.name, fault, "".join(trace)) from error
        except KeyboardInterrupt as stop:
            stop.add_note(f"“{self.name}” was choosing its move in this position: {position}")
            raise
        # Every other step plays a card, so a turn without this one must come to an end.
        if str(move).strip().lower() == "back":
            raise StrategyError.at(position, self.name, words("strategy-went-back"))
        try:
            return move, position.play(move)
        except InputError as error:
            fault = words("strategy-illegal", move=quoted(move), cause=error.message)
            if isinstance(error, UnreadableError) and not isinstance(move, str):
                fault = words("strategy-no-move", move=quoted(move))
            raise StrategyError.at(position, self.name, fault) from None


def refuse_position(view: object) -> None:
    """Explain the usual slip of handing a whole position to something that wants a view."""
    if hasattr(view, "hands") or hasattr(view, "position"):
        raise ImpossibleError(words("needs-a-view"))


def not_a_view(view: type) -> Callable[[_Kind], _Kind]:
    """Make a game's position explain that slip to anyone's strategy that asks for a view's part."""

    def refuse(position: object) -> NoReturn:
        """Only a view has this. Use `position.view(position.turn)`."""
        raise AttributeError(str(words("needs-a-view")))

    def decorate(position: _Kind) -> _Kind:
        # Properties, because a `__getattr__` would slow down every other attribute.
        lacking = {*view.__annotations__} - {
            *dir(position),
            *(each.name for each in fields(position)),
        }
        for name in lacking:
            setattr(position, name, property(refuse))
        position.__dir__ = lambda self: {*object.__dir__(self)} - lacking  # type: ignore[method-assign, assignment, misc]
        return position

    return decorate


def name_of(strategy: Strategy | str) -> str:
    """A function goes by the name that it was defined with."""
    if not callable(strategy):
        return str(strategy)
    named = strategy.func if isinstance(strategy, partial) else strategy
    return getattr(named, "__name__", type(named).__name__).strip("<>")


def _at_random(view: Any, seed: int) -> Any:
    moves = view.moves()
    return moves[Chance("random", seed).below(len(moves))]
