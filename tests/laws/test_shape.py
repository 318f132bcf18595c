"""What docs/reference/design.md says of the code as a whole."""

import ast
import random
import re
from collections import Counter
from pathlib import Path
from types import FunctionType, MethodType, ModuleType

import pytest

import cardgames
from cardgames.features.library.library import LessonLibrary
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.taught import GameList, TaughtGame
from tests.games import WHOLE_COURSES
from tests.ui.players import offered
from tests.visitor import Visitor

SOURCE = Path(cardgames.__file__).parent
TEXTS = {path: path.read_text("utf-8") for path in SOURCE.rglob("*.py")}


def test_untyped_dictionaries_are_few():
    assert sum(len(re.findall(r"(dict|Mapping)\[str, Any\]", t)) for t in TEXTS.values()) <= 40


def test_one_name_means_one_class():
    """Each game has its own Position, Rules and Sheet, which `core` describes."""
    shared = {p: text for p, text in TEXTS.items() if p.relative_to(SOURCE).parts[0] not in GAMES}
    names = Counter(
        node.name
        for text in shared.values()
        for node in ast.parse(text).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_the_games_with_every_part_have_the_same_shape():
    first, *others = ({p.stem for p in (SOURCE / name).glob("[a-z]*")} for name in WHOLE_COURSES)
    assert others == [first] * len(others)


def state_of(value, seen):
    """All that can be reached from a page and could change. Frozen things count by identity."""
    frozen = getattr(getattr(value, "__dataclass_params__", None), "frozen", False)
    opaque = FunctionType | MethodType | ModuleType | type | LessonLibrary | GameList | TaughtGame
    if isinstance(value, str | int | float | tuple | frozenset | None):
        return value
    if frozen or isinstance(value, opaque) or id(value) in seen:
        return id(value)
    seen.add(id(value))
    if isinstance(value, dict):
        return {key: state_of(each, seen) for key, each in value.items()}
    if isinstance(value, list | set):
        return [state_of(each, seen) for each in value]
    return {name: state_of(each, seen) for name, each in getattr(value, "__dict__", {}).items()}


@pytest.mark.parametrize(
    "address",
    [
        *("scopa/2", "scala40/4", "scala40/practice/opening", "scopa/rules/sum", "progress"),
        *("play/scopa", "play/scala40", "pad", "house/scopa", "referee/scala40/open"),
        *("teach/present/scopa/4", "teach/present/scala40/5", "teach/online"),
    ],
)
def test_drawing_changes_nothing(address, monkeypatch):
    visitor, chance, drawn = Visitor(f"{address}?seed=1"), random.Random(0), []
    screen = visitor.session.screen

    def watched(*answers):
        page, learner = visitor.session.page, visitor.session.learner
        before = state_of([page, learner], set())
        drawn.append(page.draw(ScreenBuilder("en")))
        assert state_of([page, learner], set()) == before
        return screen(*answers)

    monkeypatch.setattr(visitor.session, "screen", watched)
    visitor.go(address)
    for _ in range(40):
        taps = sorted(tap for tap in offered(visitor) if not tap.startswith("set-"))
        visitor.tap(chance.choice(taps), typed="3") if taps else visitor.go(address)
    assert len(drawn) > 40
