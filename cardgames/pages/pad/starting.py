"""A new pad: which game, which rules, and who is playing."""

from collections.abc import Callable
from functools import partial

from cardgames.core.errors import InputError, UnreadableError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message, listed
from cardgames.pages import blocks
from cardgames.pages.pad import drawing
from cardgames.pages.pad.desk import Desk
from cardgames.tutor.at_home import SCORERS
from cardgames.tutor.frame import rules_switch
from cardgames.tutor.houses import house_of
from cardgames.tutor.names import LONGEST_NAME, isolated, read_name
from cardgames.tutor.pad import Pad
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words


class Starting:
    """The same people usually play again, so their names are filled in."""

    def __init__(self, desk: Desk, game: Game | None, started: Callable[[], None]) -> None:
        self._desk, self._started, old = desk, started, desk.pad
        self._typed = dict(enumerate(old.names if old else ()))
        self._wanted = len(self._typed)
        self._problem: Message | None = None
        self._asked_about: str | None = None
        self._choose_game(game or (old.house.game if old else next(iter(SCORERS))))
        if old and game is None:
            self._rules = old.house.rules

    def _choose_game(self, game: Game) -> None:
        self._game, self._rules = game, self._desk.learner.settings.rules_for(game)

    def _choose_rules(self, rules: HouseRules) -> None:
        self._rules = rules

    def _choose_count(self, count: int) -> None:
        self._wanted = count

    def _type(self, seat: int, typed: str) -> None:
        self._typed[seat], self._problem = typed[: 10 * LONGEST_NAME], None

    @property
    def _count(self) -> int:
        allowed = SCORERS[self._game].columns(self._rules)
        return min(allowed, key=lambda count: abs(count - self._wanted))

    def draw(self, pen: Pen) -> Json:
        page: Json = {"title": pen.say("pad-new-title")}
        if self._desk.pad:
            page["steps"] = {"back": pen.link("pad-back", "pad")}
        if self._asked_about == self._desk.text:
            return page | self._sure(pen)
        problem = [blocks.text(pen.say(self._problem), "problem")] if self._problem else []
        start = blocks.buttons(pen.button("start", "pad-start", self._start, primary=True))
        return page | {
            "view": "new",
            "say": pen.say(self._problem) if self._problem else None,
            "blocks": [
                blocks.text(pen.say("pad-pitch"), "pitch"),
                blocks.section("panel", *self._switches(pen), *self._names(pen), *problem, start),
            ],
        }

    def _switches(self, pen: Pen) -> list[Json]:
        games = [
            pen.button(
                f"game-{game.name}",
                game.title,
                partial(self._choose_game, game),
                steady=True,
                pressed=game == self._game,
            )
            for game in SCORERS
        ]
        counts = [
            pen.button(
                f"sides-{count}",
                words("pad-count", count=count),
                partial(self._choose_count, count),
                steady=True,
                pressed=count == self._count,
            )
            for count in SCORERS[self._game].columns(self._rules)
        ]
        sides = {"kind": "switch", "label": pen.say(self._game.words("pad-sides"))}
        return [
            {"kind": "switch", "label": pen.say("pad-game"), "buttons": games},
            rules_switch(
                pen, self._game, self._desk.learner, "pad", (self._rules, self._choose_rules)
            ),
            *([sides | {"buttons": counts}] if len(counts) > 1 else []),
        ]

    def _names(self, pen: Pen) -> list[Json]:
        boxes = [
            {
                "id": f"name-{seat}",
                "label": pen.say("pad-name", number=seat + 1),
                "value": self._typed.get(seat, ""),
                "hint": pen.say("pad-player", number=seat + 1),
                "tap": pen.tap(f"name-{seat}", partial(self._type, seat), steady=True, typed=True),
            }
            for seat in range(self._count)
        ]
        partners = [blocks.text(pen.say("pad-partners"), "about")]
        return [
            {"kind": "boxes", "enter": "start", "boxes": boxes},
            *(partners if self._game.has_partners else []),
        ]

    def _sure(self, pen: Pen) -> Json:
        old = self._desk.pad
        if old:
            names = listed([isolated(name) for name in old.names])
            said = pen.say("pad-replace-sure", game=old.house.game.title, names=names)
        else:
            said = pen.say("pad-replace-unreadable")
        ways = blocks.buttons(
            pen.link("pad-replace-no", "pad", id="replace-no"),
            pen.button("replace-yes", "pad-replace-yes", self._start, danger=True),
        )
        export = [drawing.export(pen, old)] if old else []
        return {
            "view": "sure",
            "say": said,
            "blocks": [blocks.section("caution", blocks.text(said), *export, ways)],
        }

    def _read_names(self) -> tuple[str, ...]:
        names: list[str] = []
        for seat in range(self._count):
            usual = words("pad-player", number=seat + 1).say(self._desk.learner.settings.lang)
            name = read_name(self._typed.get(seat, "")) or usual
            if name.casefold() in (other.casefold() for other in names):
                raise UnreadableError(words("pad-name-twice", name=isolated(name)))
            names.append(name)
        return tuple(names)

    def _start(self) -> None:
        desk = self._desk
        try:
            pad = Pad(house_of(desk.learner, self._game, self._rules), self._read_names())
        except InputError as error:
            self._problem = error.message
            return
        desk.look()
        if desk.text and desk.text != self._asked_about:
            self._asked_about = desk.text
            return
        desk.put(pad)
        self._started()
