"""After the rules: discards, and when to shed or open. The kinds are in docs/guides/strategy.md."""

from cardgames.core.strategy import StrategyDrill, strategy_exercise
from cardgames.core.tasks import Exercise
from cardgames.scala40.engine.game import GAME
from cardgames.scala40.teaching.strategy import discards, endings

_A_LIMIT = "limit!=none"
DRILLS = (
    StrategyDrill(GAME, "best-discard", 12, {"best-discard": discards.best_discard}),
    StrategyDrill(
        GAME, "reading", 12, {"not-held": discards.not_held, "safe-discard": discards.safe_discard}
    ),
    StrategyDrill(GAME, "shedding", 13, {"pair": endings.pair, "joker": endings.joker}, _A_LIMIT),
    StrategyDrill(GAME, "when-to-open", 13, {"open-or-wait": endings.open_or_wait}, _A_LIMIT),
)
STRATEGY_SKILLS = {drill.id: drill.skill for drill in DRILLS}


def strategy(kind: str, *, level: int = 0, seed: int | None = None) -> Exercise:
    """A problem of good play, for `quiz`. With no seed it has fresh cards each time."""
    return strategy_exercise(DRILLS, kind, level, seed)
