"""People wander: taps, Back, reloads, links, two tabs and imports, in any order.

Whatever they do, nothing stored is lost without a yes, a reload shows the same screen, and no
screen names a card that its seat cannot know.
"""

import json
import random
import re
from collections import Counter

import pytest

from cardgames.art import symbol_id
from cardgames.core.speech import words
from cardgames.games import GAMES
from cardgames.ui.history.history import History
from cardgames.ui.history.mastery import SkillRecord
from cardgames.ui.history.progress import Progress
from tests.ui.players import next_tap, offered
from tests.visitor import Visitor, parts

STEPS = 120
PLACES = {
    "scopa": ["4", "tonight", "practice/captures", "10/whole-round", "rules/sum"],
    "scala40": ["4", "tonight", "practice/values", "10/whole-hand", "rules/run"],
}
IMPORTED = Progress({"scopa/1/x"}, {"scopa/captures": SkillRecord(5, 3, 1, 1, 10**10)})
YES = ("erase-yes", "delete-yes", "replace-yes", "remove-yes")
# These take a file.
NOT_WANDERED = ("file", "hand-in", "code")


class Tab:
    """A visitor with a history, kept as the page's script keeps it."""

    def __init__(self, stored):
        self.visitor, self.history = Visitor("", stored), []

    def go(self, address):
        self.history.append(self.visitor.screen["address"])
        self.visitor.go(address)

    def tap(self, name, typed=""):
        before = self.visitor.screen
        after = self.visitor.tap(name, typed=typed).screen
        if (before["address"], before.get("view")) != (after["address"], after.get("view")):
            self.history.append(before["address"])

    def wander(self, chance, game):
        """One thing done. Returns the name of the tap, if it was one."""
        visitor, roll = self.visitor, chance.random()
        page, house = visitor.session.page, GAMES[game].game.house
        taps = sorted(t for t in offered(visitor) if t not in NOT_WANDERED and "lang" not in t)
        if roll < 0.06 and self.history:
            visitor.back_to(self.history.pop())
        elif roll < 0.1:
            self.visitor = visitor.reloaded()
        elif roll < 0.2 or not visitor.screen["address"]:
            deal = f"play/{game}/deal/1.2.2.1.{chance.randrange(3)}"
            places = [
                *(f"{game}/{each}" for each in PLACES[game]),
                "pad",
                deal,
                *[f"play/{game}"] * 3,
            ]
            self.go(
                chance.choice(places)
                + chance.choice(["", "", f"?rules={house}", "?rules=standard"])
            )
        elif roll < 0.22:
            self.go("progress")
            self.tap("file", History(IMPORTED).write())
        else:
            runner, name, typed = getattr(page, "runner", None), chance.choice(taps), "2"
            if roll < 0.7 and runner and not runner.done:
                name, typed = runner.next_tap()
            elif roll < 0.7 and hasattr(page, "state") and page.state.view == "table":
                name = next_tap(visitor) or name
            self.tap(name, typed or "")
            return name
        return None


def work(stored):
    """All that must not be lost."""
    progress = Visitor("", dict(stored)).progress
    matches = {
        n
        for n, text in stored.items()
        if n.startswith("match-") and text and json.loads(text)["stage"] != "dealt"
    }
    rounds = len(json.loads(stored["pad"])["rounds"]) if stored.get("pad") else 0
    mastered = {name for name, each in progress.skills.items() if each.mastered}
    return {
        "steps": progress.done,
        "matches": matches,
        "rounds": set(range(rounds)),
        "skills": mastered,
    }


def lasting(screen):
    """The screen without what is only selected or being said, which a reload lets go of."""
    scene = screen.get("stage", {}).get("scene", {})
    on_table = [scene.get(part) for part in ("hand", "spread", "melds", "rows", "stacks")]
    faces = [each["face"] for each in parts(on_table) if "face" in each]
    values = [each["value"] for each in parts(screen.get("blocks")) if "value" in each]
    return [screen["address"], screen["title"], screen["rules"], screen["theme"], faces, values]


def assert_hides_what_is_hidden(visitor):
    state = getattr(visitor.session.page, "state", None)
    if state is None or state.at.position.over or state.view == "seen":
        return
    at, position = state.at, state.at.position
    known = position.hands[at.viewer] if at.shows_hand and not at.covered else ()
    hidden = Counter(position.stock + sum(position.hands, ())) - Counter(known)
    public = {c for m in at.seated.open_moves() for e in m.position.events for c in e.ruling.cards}
    secret = [
        c for c in hidden if c not in Counter(position.all_cards()) - hidden and c not in public
    ]
    shown = json.dumps(
        [visitor.screen.get("stage"), visitor.screen.get("blocks")], ensure_ascii=False
    )
    said = re.sub(r"stands for [^.]*", "", shown.lower())
    emblem = GAMES[state.game.name].emblem
    for card in (each for each in secret if each not in emblem):
        name = words("card-alone", card=card).say()
        assert (
            f'"{symbol_id(card)}"' not in shown or visitor.session.learner.settings.deck == "french"
        )
        assert f"the {name}".lower() not in said, card


@pytest.mark.parametrize("game", PLACES)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_wandering_loses_nothing_and_leaks_nothing(game, seed):
    chance, stored = random.Random(seed), {}
    tabs = [Tab(stored), Tab(stored)]
    for _ in range(STEPS):
        tab, before, settings = tabs[chance.random() < 0.15], work(stored), stored.get("settings")
        tab.visitor.send(kind="stored")
        tapped = tab.wander(chance, game)
        visitor, after = tab.visitor, work(stored)
        lost = {kind for kind in before if before[kind] - after[kind]}
        lost -= {"skills"} if "win it back" in str(visitor.screen["notice"]) else set()
        lost -= {"matches"} if tapped == "undo" else set()
        assert not lost or tapped in YES, (lost, tapped, visitor.screen["address"])
        if settings and not tapped:
            chosen = json.loads(settings)["chosen"].items()
            assert all(item in json.loads(stored["settings"])["chosen"].items() for item in chosen)
        assert_hides_what_is_hidden(visitor)
        state = getattr(visitor.session.page, "state", None)
        # A shared device covers the hand on a reload, and a question waits for its answer.
        asking = any(tap in YES for tap in offered(visitor))
        if not asking and not (state and len(state.store.seated.people) > 1):
            again = Visitor(visitor.screen["address"], dict(stored))
            assert lasting(again.screen) == lasting(visitor.screen)
