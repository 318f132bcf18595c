"""What a Scala Quaranta puzzle can ask for. They are listed in docs/reference/scala40-tasks.md."""

from cardgames.scala40.teaching.goals.plays import (
    attaches,
    closes,
    discards,
    frees_joker,
    lays,
    opens,
    takes_a_turn,
    uses_discard,
)
from cardgames.scala40.teaching.goals.scenes import your_turn
from cardgames.scala40.teaching.goals.tactics import discards_safely, keeps_chances, sheds_points

__all__ = [
    "attaches",
    "closes",
    "discards",
    "discards_safely",
    "frees_joker",
    "keeps_chances",
    "lays",
    "opens",
    "sheds_points",
    "takes_a_turn",
    "uses_discard",
    "your_turn",
]
