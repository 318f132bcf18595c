"""The rules that a family's answers have passed through, so that Back never undoes an answer.

An address holds the answers given before it, so the browser's history is full of stale ones.
"""

from dataclasses import replace

from cardgames.core.house import HouseRules
from cardgames.ui.houses import NamedRules
from cardgames.ui.learner import Learner

MOST_REMEMBERED = 60


def _key(house: NamedRules) -> str:
    return f"house/answers/{house.game.name}"


def note_answer(learner: Learner, before: NamedRules, after: HouseRules) -> None:
    passed = learner.drafts.get(_key(before)).splitlines()
    if passed[-1:] != [str(before.rules)]:
        passed = [str(before.rules)]
    learner.drafts.put(_key(before), "\n".join([*passed, str(after)][-MOST_REMEMBERED:]))


def with_later_answers(learner: Learner, house: NamedRules) -> NamedRules:
    """The rules for a page whose address holds `house`. A link to other rules starts afresh."""
    passed = learner.drafts.get(_key(house)).splitlines()
    if learner.returning and str(house.rules) in passed:
        return replace(house, rules=house.game.rules.read(passed[-1]))
    if not learner.returning and passed[-1:] != [str(house.rules)]:
        learner.drafts.drop(_key(house))
    return house
