"""What a capture is worth, by the rule of thumb that the course teaches."""

from collections.abc import Iterable

from cardgames.core.cards import Cards
from cardgames.scopa.engine.deck import SETTEBELLO
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import coins_in


def won_by(move: Move) -> Cards:
    return (move.card, *move.take) if move.take else ()


def prizes(won: Cards) -> dict[str, int]:
    return {
        "settebello": int(SETTEBELLO in won),
        "sevens": sum(card.rank == 7 for card in won),
        "coins": len(coins_in(won)),
        "cards": len(won),
    }


def wanted(rules: Rules) -> tuple[str, ...]:
    """The prizes, best first. Sevens matter only for the primiera."""
    return tuple(name for name in prizes(()) if name != "sevens" or rules.primiera != "none")


def worth(won: Cards, order: tuple[str, ...]) -> tuple[int, ...]:
    counted = prizes(won)
    return tuple(counted[name] for name in order)


def by_merit(position: Position, moves: Iterable[Move]) -> list[Move]:
    """Legal moves, the best first, to choose among answers that all meet a task's aim."""
    order = wanted(position.rules)

    def merit(move: Move) -> tuple[int, ...]:
        # A card that is laid down is offered to the others, so its prizes count against it.
        gains = (
            worth(won_by(move), order) if move.take else [-n for n in worth((move.card,), order)]
        )
        swept = (
            len(move.take) == len(position.table) > 0
            and position.play(move).sweeps != position.sweeps
        )
        return gains[0], swept, *gains[1:]

    return sorted(moves, key=merit, reverse=True)
