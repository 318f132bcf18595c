"""An attempt at a question: choosing, picking cards or counting."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from cardgames.core.cards import Cards, codes, missing
from cardgames.core.errors import UnreadableError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.showing import Ring, Row, Shown, Totals
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import ONWARD, Question, Task, picked
from cardgames.ui.builder import ScreenBuilder, card_ids, places_of
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.scene import Control, RingView, Scene, TotalsView, Zone
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import Attempt, AttemptHooks, Remark

_NUMBER = re.compile(
    r"=?\s*\+?([0-9]{1,4})\s*(?:points?|pts?|punt[oi]|cards?|cart[ae])?\s*[.!]?", re.IGNORECASE
)


def read_number_answer(typed: str) -> int | None:
    """`36`, ` 36 `, `36 points` and `36 punti` are all 36."""
    found = _NUMBER.fullmatch(typed.strip())
    return int(found[1]) if found else None


class QuestionAttempt(Attempt):
    """Answering a question, until the answer is right."""

    def __init__(
        self, question: Question, taught: TaughtGame, rules: HouseRules, hooks: AttemptHooks
    ) -> None:
        super().__init__(hooks)
        self.question, self._taught, self._rules = question, taught, rules
        self._table = taught.table()
        self._chosen: set[tuple[int, int]] = set()
        """Each picked card's row and place."""
        self._tried: dict[object, bool] = {}
        self._refusals = 0

    @property
    def ask(self) -> Message:
        return self.question.ruling.message if self._is_watched else self.question.ask

    @property
    def _is_watched(self) -> bool:
        """The last picture of something to watch is on show, so its words replace the task."""
        return self.done and self.question.form == "watch" and self.question.after is not None

    @property
    def then(self) -> Task | None:
        return self.question.then

    def answer(self, answer: object) -> None:
        question = self.question
        self.hooks.acted(f"answer {codes(answer) if isinstance(answer, tuple) else answer}")
        ruling = question.explain(answer) if question.explain else None
        if ruling is None:
            ruling = question.ruling
        self._tried[answer] = answer in question.accepted
        if answer in question.accepted:
            tone, rule = ("note", None) if question.form == "watch" else ("right", ruling.rule)
            self.done = True
            said = words("as-is", text="") if self._is_watched else ruling.message
            self.remark = Remark(tone, said, ruling.cards, rule)
            return
        self._refusals += 1
        if question.one_tap:
            self._chosen = set()  # Otherwise the picks stay, to be put right one by one.
        self.refuse(
            ruling,
            answer,
            question.slips,
            lambda task: isinstance(task, Question) and answer in task.accepted,
        )

    def redo(self, kind: str, text: str, game: Game) -> None:
        form, laid = self.question.form, [c for row in self._rows().values() for c in row.cards]
        if kind == "answer" and form == "pick" and not missing(cards := game.deck.read(text), laid):
            self._chosen = self._slots_of(cards)
            self.answer(picked(cards))
        elif kind == "answer" and form == "count":
            self._count(text)
        elif kind == "answer" and text in (choice.key for choice in self.question.choices):
            self.answer(text)
        else:
            raise UnreadableError(words("problem-restarted"))

    def show_answer(self) -> None:
        """Answer rightly, with the right cards picked and no others."""
        right = self.question.accepted[0]
        if isinstance(right, tuple):
            self._chosen = self._slots_of(right)
        self.answer(right)

    @property
    def given(self) -> object:
        """The right answer that was given, if one has been."""
        return next((answer for answer, right in self._tried.items() if right), None)

    def _count(self, typed: str) -> None:
        number = read_number_answer(typed)
        if number is None:
            self.remind(words("type-a-number"))
        else:
            self.answer(number)

    def _rows(self) -> dict[int, Row]:
        shown = enumerate(self.question.show)
        return {n: row for n, row in shown if isinstance(row, Row) and row.pickable}

    def _pick(self, row: int, place: int) -> None:
        self._chosen ^= {(row, place)}
        if self.question.one_tap:
            self._check_pick()

    def _check_pick(self) -> None:
        rows = self._rows()
        if self._chosen:
            self.answer(picked(tuple(rows[row].cards[place] for row, place in self._chosen)))
        else:
            self.remind(words("choose-cards-first"))

    def _pick_none(self) -> None:
        self._chosen = set()
        self.answer(())

    @property
    def shown(self) -> tuple[Shown, ...]:
        """What lies on the cloth now."""
        return self.question.after if self.done and self.question.after else self.question.show

    def update(self) -> None:
        for each in self.shown:
            if not isinstance(each, Row | Ring | Totals):
                self._table.follow(each.view(0))

    def scene(self, ui: ScreenBuilder) -> Scene:
        question = self.question
        spots = {
            choice.spot: self._chooser(choice.key) for choice in question.choices if choice.spot
        }
        scene: Scene = {"rows": []}
        for number, shown in enumerate(self.shown):
            if isinstance(shown, Row):
                scene["rows"].append(self._row(ui, number, shown))
            elif isinstance(shown, Ring):
                scene["ring"] = self._ring(ui, shown, spots)
                scene["source"] = "stock"
            elif isinstance(shown, Totals):
                scene["totals"] = _totals(ui, shown)
            else:
                # The last play that was watched is told with the question that follows it.
                told = not self.done and self.remark and self.remark.tone == "note"
                moved = question.form == "watch" or (self.done and question.after)
                events = (
                    shown.events if moved else self._table.notable(shown.events) if told else ()
                )
                scene |= self._table.scene(ui, shown.view(0), events, None) | {"tools": None}
        labels: dict[object, Message] = {c.key: c.label for c in question.choices if not c.spot}
        labels |= {number: words("as-is", text=number) for number in question.numbers}
        langs: dict[object, str | None] = {c.key: c.lang for c in question.choices}
        scene["choices"] = [
            ui.button(
                f"choice-{key}",
                label,
                self._chooser(key),
                verdict=self._tried.get(key),
                lang=langs.get(key),
            )
            for key, label in labels.items()
            if question.form != "watch"
        ]
        if question.form == "count" and not question.numbers:
            scene["number"] = {
                "label": ui.say("your-answer"),
                "rub_out": ui.say("rub-out"),
                "tap": ui.tap("check", None if self.done else self._count, typed=True),
                "tries": self._refusals,
            }
        return scene

    def _chooser(self, key: object) -> Callable[[], None] | None:
        return None if self.done else partial(self.answer, key)

    def _row(self, ui: ScreenBuilder, number: int, row: Row) -> Zone:
        name = f"row{number}"
        choose = partial(self._pick, number) if row.pickable and not self.done else None
        if row.face_down:
            return ui.zone(name, row.label, ui.face_down(name, len(row.cards), choose))
        chosen = [place for other, place in self._chosen if other == number]
        cards = ui.cards(name, row.cards, choose=choose, chosen=chosen)
        for card, worth in zip(cards, row.numbers, strict=False):
            card.update(
                {"badge": worth, "label": ui.say("card-counts", card=card["label"], worth=worth)}
            )
        return ui.zone(name, row.label, cards) | {"empty": ui.say("no-cards")}

    def _ring(
        self, ui: ScreenBuilder, ring: Ring, spots: Mapping[str, Callable[[], None] | None]
    ) -> RingView:
        seats, clockwise = [], self._taught.game.clockwise
        for number, held in enumerate(ring.held):
            seat = ui.seat(number, held, dealer=number == ring.dealer)
            seat["where"] = ui.say("seat-where", where=_where(number, len(ring.held), clockwise))
            seat["tap"] = ui.tap(seat["id"], spots.get(seat["id"]))
            seat["verdict"] = self._tried.get(seat["id"])
            seats.append(seat)
        middle = ui.zone("middle", "table", ui.cards("middle", ring.face_up))
        return {
            "seats": seats,
            "clockwise": clockwise,
            "stock": ui.stock(ring.stock),
            "middle": middle | {"tap": ui.tap("middle", spots.get("middle"))},
        }

    def buttons(self, ui: ScreenBuilder) -> list[Control]:
        form = self.question.form
        if form == "watch":
            onward = self._chooser(ONWARD.key)
            return [ui.button(f"choice-{ONWARD.key}", ONWARD.label, onward, primary=True)]
        if form == "count" and not self.question.numbers:
            return [{"id": "check", "label": ui.say("check"), "tap": "check", "primary": True}]
        if form == "pick" and not self.question.one_tap:
            # "None" is always there, so that it gives nothing away.
            return [
                ui.button("none", "pick-none", self._pick_none),
                ui.button("check", "check", self._check_pick, primary=True),
            ]
        return []

    def hint_at(self, rung: int) -> Remark:
        question, ruling = self.question, self.question.ruling
        if rung == 1:
            return Remark("hint", question.look)
        if rung == 2 and question.maxim:
            return Remark("hint", question.maxim)
        if rung == 2:
            return Remark("hint", ruling.rule.text(self._rules), rule=ruling.rule)
        return Remark("hint", sentences(ruling.message, self._instruction()), ruling.cards)

    def _instruction(self) -> Message:
        right = self.question.accepted[0]
        if isinstance(right, int):
            return words("advise-number", number=right)
        if isinstance(right, tuple):
            if any(row.face_down for row in self._rows().values()):
                return words("advise-any-card")
            return words("advise-pick", cards=right)
        choice = next(choice for choice in self.question.choices if choice.key == right)
        return words("advise-spot" if choice.spot else "advise-choice", choice=choice.label)

    def next_tap(self) -> tuple[str, str | None]:
        right = self.question.accepted[0]
        if isinstance(right, int):
            return (f"choice-{right}", None) if self.question.numbers else ("check", str(right))
        if isinstance(right, tuple):
            return self._next_pick(right), None
        choice = next(choice for choice in self.question.choices if choice.key == right)
        return choice.spot or f"choice-{choice.key}", None

    def _slots_of(self, wanted: Cards) -> set[tuple[int, int]]:
        rows = self._rows()
        slots = [(n, place) for n, row in rows.items() for place in range(len(row.cards))]
        cards = [rows[n].cards[place] for n, place in slots]
        return {slots[place] for place in places_of(wanted, cards)}

    def _next_pick(self, right: Cards) -> str:
        rows, wrong = self._rows(), self._slots_of(right) ^ self._chosen
        if not right:
            return "none"
        if not wrong:
            return "check"
        n, place = min(wrong)
        return f"row{n}-{place}" if rows[n].face_down else card_ids(f"row{n}", rows[n].cards)[place]


def _where(seat: int, players: int, clockwise: bool) -> str:
    """Where a seat is from the learner's, for someone who cannot see the ring."""
    if 2 * seat in (0, players):
        return "across" if seat else "here"
    side = "left" if (2 * seat < players) == clockwise else "right"
    return side if seat in (1, players - 1) else f"far-{side}"


def _totals(ui: ScreenBuilder, totals: Totals) -> TotalsView:
    seats = len(totals.lines[0][1])
    return {
        "title": ui.say("score"),
        "head": list(ui.voice.names[:seats]),
        "lines": [{"label": ui.say(label), "numbers": numbers} for label, numbers in totals.lines],
    }
