"""What a game tells the review of a round: why a round swung, and which habit cures a mistake."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgames.core.speech import Message


@dataclass(frozen=True)
class Habit:
    """One thing to do at every turn, and the id of the skill that drills it."""

    message: Message
    skill: str
    lasting: bool = False
    """Neglecting it still does harm several turns later."""


@dataclass(frozen=True)
class ReviewGuide:
    """With the defaults, a review tells what happened at each big swing and names no habit."""

    big_swing: float = 1
    """How many points the coach's `lead` must move in one turn for that to need explaining."""
    habits: Mapping[str, Habit] = field(default_factory=dict)
    """By the `kind` of the drawback that the coach found in a move."""
    usual_habit: Habit | None = None
    """For any other drawback, and for a round with no mistake."""
    swing: Callable[[Any, Any, bool], Message | None] = lambda before, after, gained: None
    """Why the lead moved between two views of one seat."""
    verb: Callable[[Any], Message | None] = lambda move: None
    """A word or two to stand under the cards of a move."""
