"""The wrong rules that learners believe."""

from cardgames.core.tasks import Mistake

MISTAKES: dict[str, Mistake] = {}
