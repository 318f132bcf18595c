"""Records the screens that a newcomer sees first, so that the page can show them before Python.

It drives the real session, and knows no step. It makes every tap on the front page, follows its
main links, and goes on by the worked answers. From the first screens on that way it also makes
every other tap, and then finds the way back.

web/recording.js plays the result. The build runs this module under the site's own environment.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, product
from typing import Any

from cardgames.core.speech import LANGUAGES
from cardgames.games import GAMES
from cardgames.hosts.browser.bridge import site_session
from cardgames.ui.address import Address

PAGE = "https://recorded.invalid/"
"""Stands for the site's address, which the page puts in its place."""
COUNTERS = ("screen", "visit")
"""These depend on the way that was taken, so each move records how much it adds to them."""
UNRECORDED = (*COUNTERS, "answers", "store")

GUIDED_TAPS = 16
"""At one tap every two seconds, twice as many as a slow phone needs to start Python."""
_TAPS_WITH_DETOURS = 9
_TAPS_ASTRAY = 8
_MOST_STATES = 4000
_HINT, _NEXT = "hint", "next"
_CLOCKS = ([1_800_000_000, 60], [1_900_040_000, -480])

Json = Any
Route = tuple[str, ...]
"""The browser's language, the first address, and then moves. A move is a tap or a `#link`."""


class Newcomer:
    """A browser that holds nothing, and a real session."""

    def __init__(self, route: Route, clock: list[int]) -> None:
        lang, address, *moves = route
        self._session, self._clock, self._numbers = site_session(lang), clock, count()
        self.screen: Json = dict.fromkeys(COUNTERS, 0)
        self._unseen: list[str] = []
        self._send({"kind": "hello", "address": address, "returning": False, "page": PAGE})
        for move in moves:
            self.make(move)

    def make(self, move: str) -> None:
        before = self.screen
        if move.startswith("#"):
            self._send({"kind": "go", "address": move, "returning": False})
        else:
            self._send({"kind": "tap", "tap": move, "typed": "", "screen": before["screen"]})
        # Within a step, two screens may look alike and lead apart: a slip may show only at the end.
        if self.screen["address"] != before["address"] or "stage" not in before:
            self._unseen = []
        elif self.screen["store"]:
            self._unseen += [move, json.dumps(self.screen["stage"]["remark"])]

    def _send(self, message: Json) -> None:
        envelope = {"view": "", "number": next(self._numbers), "stored": {}, "clock": self._clock}
        before, self.screen = self.screen, self._session.receive(message | envelope)
        self.added = [self.screen[name] - before[name] for name in COUNTERS]

    @property
    def recorded(self) -> Json:
        return {name: value for name, value in self.screen.items() if name not in UNRECORDED}

    @property
    def state(self) -> str:
        return json.dumps([self.recorded, self._unseen])

    @property
    def problem(self) -> object:
        return self.screen["address"], self.screen.get("stage", {}).get("serial")

    def taps(self) -> list[str]:
        return [each["tap"] for each in _controls(self._body) if each.get("tap")]

    def main_moves(self) -> list[str]:
        main = (each for each in _controls(self._body) if each.get("primary"))
        return [each.get("tap") or each["href"] for each in main]

    @property
    def _body(self) -> Json:
        return [self.screen.get("stage"), self.screen.get("blocks")]

    def guided_moves(self) -> list[str]:
        """Return what the worked answer does next, unless that is to type something."""
        if self.screen["auto"]:
            return [self.screen["auto"]["tap"]]
        runner = getattr(self._session.page, "runner", None)
        if runner is None or runner.done:
            # After a slip the main button deals new cards, which cannot be recorded.
            onward = [each.get("href") for each in _controls(self._body) if each.get("id") == _NEXT]
            return [*filter(None, onward), *self.main_moves()][:1]
        tap, typed = runner.next_tap()
        return [] if typed else [tap]


def _controls(data: Json) -> Iterator[Json]:
    if isinstance(data, dict):
        if data.get("tap") or str(data.get("href")).startswith("#"):
            yield data
        data = list(data.values())
    for part in data if isinstance(data, list) else ():
        yield from _controls(part)


@dataclass
class State:
    """One recorded screen, with the moves that have been followed from it and those yet to be."""

    screen: Json
    route: Route
    guided: int = 0
    """The taps along the worked answer that lead here."""
    astray: int = 0
    """The taps since the worked answer was left."""
    moves: dict[str, list[int]] = field(default_factory=dict)
    untried: list[str] = field(default_factory=list)


class Recorder:
    """Finds the states, and numbers them."""

    def __init__(self) -> None:
        self.states: list[State] = []
        self.starts: dict[str, list[int]] = {}
        self._numbers: dict[str, int] = {}
        self._detours: list[tuple[State, list[str]]] = []
        for route in product(LANGUAGES, first_addresses()):
            visit = Newcomer(route, _CLOCKS[0])
            if arrived := self._arrive(visit, State(visit.recorded, route), check=True):
                self.starts[" ".join(route)] = arrived
        self._explore()
        # These come last, so that no state on the worked answer's way is taken for a detour.
        for state, moves in self._detours:
            state.guided, state.untried = GUIDED_TAPS, moves
        self._explore()

    def _explore(self) -> None:
        """A session cannot be copied, so each walk replays a route and goes on while it can."""
        while state := next((each for each in self.states if each.untried), None):
            visit = Newcomer(state.route, _CLOCKS[0])
            while state.untried:
                move, problem, by_itself = state.untried.pop(), visit.problem, visit.screen["auto"]
                visit.make(move)
                new = State(visit.recorded, (*state.route, move), state.guided, state.astray)
                if state.guided == GUIDED_TAPS:
                    new.astray += 1
                elif not state.screen.get("front"):
                    new.guided += 1
                check = bool(by_itself) or visit.problem != problem
                if not (arrived := self._arrive(visit, new, check=check)):
                    break
                state.moves[move], state = arrived, self.states[arrived[0]]

    def _arrive(self, visit: Newcomer, new: State, *, check: bool) -> list[int] | None:
        """Return the state's number and what the counters gained, if it may be recorded."""
        if (key := visit.state) not in self._numbers:
            if len(self.states) == _MOST_STATES:
                return None
            # Whatever changes with the clock or by chance must come from the device.
            if visit.screen["download"] or (check and Newcomer(new.route, _CLOCKS[1]).state != key):
                return None
            self._numbers[key] = len(self.states)
            self.states.append(new)
            new.untried = [*dict.fromkeys(self._worth_trying(visit, new))]
        return [self._numbers[key], *visit.added]

    def _worth_trying(self, visit: Newcomer, state: State) -> list[str]:
        if state.astray:
            # A slip is carried through to its ruling, which may prompt a hint. Hints are all read.
            more = visit.main_moves() if state.astray == 1 else []
            remark = visit.screen.get("stage", {}).get("remark") or {}
            is_stuck = state.route[-1] == _HINT or remark.get("tone") == "wrong"
            more += [_HINT] if is_stuck and _HINT in visit.taps() else []
            return [*more, *visit.guided_moves()] if state.astray < _TAPS_ASTRAY else []
        if visit.screen.get("front"):
            return [*visit.main_moves(), *visit.taps()]
        guided = visit.guided_moves() if state.guided < GUIDED_TAPS else []
        if state.guided < _TAPS_WITH_DETOURS:
            self._detours.append((state, [tap for tap in visit.taps() if tap not in guided]))
        return guided


def first_addresses() -> list[str]:
    """The front page and its main links, alone and with the settings that a link may carry."""
    front = Newcomer((LANGUAGES[0], ""), _CLOCKS[0])
    links = [move[1:] for move in front.main_moves() if move.startswith("#")]
    houses = [taught.game.house for taught in GAMES.values()]
    found = []
    for place, lang in product(["", *links], ["", *LANGUAGES]):
        own = [t.game.house for name, t in GAMES.items() if place.startswith(f"{name}/")]
        for rules in ("", "standard", *(own or [*houses, ",".join(houses)])):
            settings = tuple((n, v) for n, v in (("lang", lang), ("rules", rules)) if v)
            found.append(str(Address(Address.read(place).path, settings)))
    return found


def shared_parts(values: list[Json]) -> tuple[list[Json], list[int]]:
    """Write each part of the values once. Lists and objects then hold their parts' places."""
    parts: list[Json] = []
    places: dict[str, int] = {}

    def place(value: Json) -> int:
        if isinstance(value, dict):
            value = {name: place(each) for name, each in value.items()}
        elif isinstance(value, list | tuple):
            value = [place(each) for each in value]
        if (found := places.setdefault(repr(value), len(parts))) == len(parts):
            parts.append(value)
        return found

    return parts, [place(value) for value in values]


def recording() -> Json:
    made = Recorder()
    parts, screens = shared_parts([state.screen for state in made.states])
    moves = [state.moves for state in made.states]
    return {"starts": made.starts, "screens": screens, "moves": moves, "parts": parts, "page": PAGE}


if __name__ == "__main__":
    json.dump(recording(), sys.stdout, separators=(",", ":"))
