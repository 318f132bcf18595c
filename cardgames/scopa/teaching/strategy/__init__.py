"""After the rules: counting cards, and Scopone. The kinds are listed in docs/guides/strategy.md."""

from cardgames.core.strategy import StrategyDrill, strategy_exercise
from cardgames.core.tasks import Exercise
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.teaching.strategy import counting, scopone

DRILLS = (
    StrategyDrill(GAME, "sevens-out", 12, {"sevens-out": counting.sevens_out}),
    StrategyDrill(GAME, "odd-values", 12, {"odd-values": counting.odd_values}, "capture=equal"),
    StrategyDrill(
        GAME,
        "last-hand",
        12,
        {"last-hand": counting.last_hand, "quarantotto": counting.quarantotto},
        "capture=equal",
    ),
    StrategyDrill(
        GAME,
        "scopone",
        13,
        {"spariglio": scopone.spariglio, "pariglio": scopone.pariglio, "sette": scopone.sette},
        "scopone",
    ),
    StrategyDrill(
        GAME,
        "partners",
        14,
        {
            "doppia": scopone.doppia,
            "compagno": scopone.compagno,
            "franca": scopone.franca,
            "mulinello": scopone.mulinello,
        },
        "scopone-10",
    ),
)
STRATEGY_SKILLS = {drill.id: drill.skill for drill in DRILLS}


def strategy(kind: str, *, level: int = 0, seed: int | None = None) -> Exercise:
    """A problem of good play, for `quiz`. With no seed it has fresh cards each time."""
    return strategy_exercise(DRILLS, kind, level, seed)
