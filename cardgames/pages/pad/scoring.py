"""A pad that is under way: the next round to write, a choice to make, or a round to correct."""

from dataclasses import replace
from functools import partial

from cardgames.core.errors import InputError
from cardgames.core.speech import Message, Who, sentences
from cardgames.pages import blocks
from cardgames.pages.pad import drawing, sums
from cardgames.pages.pad.desk import Desk
from cardgames.tutor.names import isolated
from cardgames.tutor.pad import Pad
from cardgames.tutor.pad_draft import Draft
from cardgames.tutor.pad_tally import set_aside, tally
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words


class Scoring:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._seen: Pad | None = None
        self._next: Draft | None = None
        self._correcting: Draft | None = None
        self._removing = False
        self._problem: Message | None = None
        self._news: Message | None = None

    def _follow(self, pad: Pad) -> Draft:
        """What is half typed outlasts a change to the pad, unless it is no longer about this."""
        seen, self._seen = self._seen, pad
        same_table = seen and (seen.house, seen.names) == (pad.house, pad.names)
        if self._next is None or not same_table:
            self._next = Draft(pad, len(pad.rounds))
        self._next.place = len(pad.rounds)
        if (draft := self._correcting) and seen != pad:
            upto = draft.place + 1
            if not (seen and same_table and seen.rounds[:upto] == pad.rounds[:upto]):
                self._settle()
                self._desk.learner.tell(words("pad-changed"))
        return self._next

    def draw(self, pen: Pen, pad: Pad) -> Json:
        pen.voice = replace(pen.voice, names=[isolated(name) for name in pad.names], you=None)
        game, draft = pad.house.game, self._follow(pad)
        if self._correcting:
            view, task = f"correct-{self._correcting.place}", self._correction(pen, pad)
        else:
            view = f"{len(pad.rounds)}-{tally(pad).sheet.asking}"
            task = self._task(pen, pad, draft)
        history = [
            blocks.heading(pen.say(game.words("pad-rounds"))),
            drawing.rounds(pen, pad, partial(self._correct, pad)),
            blocks.text(pen.say("pad-rounds-about"), "about"),
            drawing.export(pen, pad),
        ]
        new = pen.link("pad-new", "pad/new", primary=tally(pad).sheet.winner is not None)
        said = self._problem or (self._removal(pad) if self._removing else self._news)
        return {
            "title": pen.say("pad-title-of", game=game.title),
            "rules": pen.say(pad.house.title),
            "wide": True,
            "view": view,
            "say": pen.say(said) if said else None,
            "blocks": [
                blocks.section(
                    "halves",
                    blocks.section("half", drawing.board(pen, pad), *task),
                    blocks.section(
                        "half",
                        *([blocks.section("panel", *history)] if pad.rounds else []),
                        blocks.buttons(
                            pen.link("pad-see-rules", pad.house.address, id="pad-rules"), new
                        ),
                    ),
                )
            ],
        }

    def _task(self, pen: Pen, pad: Pad, draft: Draft) -> list[Json]:
        game, counted = pad.house.game, tally(pad)
        sheet, reached = counted.sheet, len(counted.lines)
        waiting = _waiting(pad)
        caution = [blocks.text(pen.say(waiting))] if waiting else []
        if counted.fault:
            label = game.words("pad-correct", number=reached + 1)
            mend = pen.button("mend", label, partial(self._correct, pad, reached), primary=True)
            caution.append(blocks.buttons(mend))
        task = [blocks.section("caution", *caution)] if caution else []
        if (seat := sheet.asking) is not None:
            ways = [
                pen.button(
                    move,
                    game.words(f"pad-choice-{move}"),
                    partial(
                        self._put, pad.chosen(reached - 1, seat, move), sheet.check(move).message
                    ),
                    primary=place == 0,
                )
                for place, move in enumerate(sheet.moves())
            ]
            asked = blocks.heading(pen.say(game.words("pad-choose", who=Who(seat))))
            return [blocks.section("panel", asked, blocks.buttons(*ways)), *task]
        if sheet.winner is not None or waiting:
            return task
        save = partial(self._save, pad, draft)
        return [
            blocks.section(
                "panel",
                blocks.heading(pen.say(game.words("pad-round-number", number=draft.place + 1))),
                *self._entries(pen, pad, draft),
                blocks.buttons(pen.button("write", "pad-write", save, primary=True)),
            )
        ]

    def _correction(self, pen: Pen, pad: Pad) -> list[Json]:
        game, draft = pad.house.game, self._correcting
        assert draft is not None
        title = blocks.heading(pen.say(game.words("pad-correct", number=draft.place + 1)))
        if self._removing:
            remove = partial(self._put, pad.without(draft.place), words("pad-removed"))
            ways = blocks.buttons(
                pen.button("remove", "pad-remove-no", self._toggle_removing),
                pen.button("remove-yes", "pad-remove-yes", remove, danger=True),
            )
            return [
                blocks.section("caution", title, blocks.text(pen.say(self._removal(pad))), ways)
            ]
        ways = blocks.buttons(
            pen.button("write", "pad-rewrite", partial(self._save, pad, draft), primary=True),
            pen.button("cancel", "pad-cancel", self._settle),
            pen.button("remove", "pad-remove", self._toggle_removing),
        )
        parts = [*self._entries(pen, pad, draft), *_choices(pen, pad, draft)]
        return [blocks.section("panel", title, *parts, ways)]

    def _removal(self, pad: Pad) -> Message:
        assert self._correcting is not None
        return pad.house.game.words("pad-remove-sure", number=self._correcting.place + 1)

    def _entries(self, pen: Pen, pad: Pad, draft: Draft) -> list[Json]:
        rules = pad.house.rules
        rows = [self._entry(pen, pad, draft, seat) for seat in draft.seats(pad)]
        return [
            blocks.text(pen.say(pad.scorer.advice(rules)), "about"),
            {"kind": "entries", "enter": "write", "rows": rows},
            *([blocks.text(pen.say(self._problem), "problem")] if self._problem else []),
        ]

    def _entry(self, pen: Pen, pad: Pad, draft: Draft, seat: int) -> Json:
        def write(text: str) -> None:
            self._problem = None
            draft.type(seat, sums.with_plus_signs(text))

        def mark(name: str) -> None:
            self._problem = None
            draft.mark(seat, name)

        marked = draft.marks[seat]
        typed = "" if marked else draft.typed[seat]
        quick = [
            pen.button(
                f"side-{seat}-{count}",
                words("pad-count", count=count),
                partial(write, str(count)),
                steady=True,
                pressed=typed == str(count),
            )
            for count in pad.scorer.QUICK
        ]
        marks = [
            pen.button(
                f"side-{seat}-{name}",
                pad.house.game.words(f"pad-mark-{name}"),
                partial(mark, name),
                steady=True,
                pressed=marked == name,
            )
            for name in pad.scorer.marks(pad.house.rules)
        ]
        return {
            "id": f"side-{seat}",
            "name": pad.names[seat],
            "label": pen.say("pad-points-for", who=Who(seat)),
            "value": typed,
            "sum": sums.worked(typed),
            "invalid": bool(self._problem) and draft.at_fault == seat,
            "tap": pen.tap(f"side-{seat}", write, steady=True, typed=True),
            "quick": quick,
            "marks": marks,
        }

    def _settle(self) -> None:
        self._correcting, self._removing, self._problem, self._news = None, False, None, None

    def _correct(self, pad: Pad, place: int) -> None:
        self._settle()
        self._correcting = Draft(pad, place)

    def _toggle_removing(self) -> None:
        self._removing, self._problem = not self._removing, None

    def _save(self, pad: Pad, draft: Draft) -> None:
        try:
            written = draft.written_on(pad)
        except InputError as error:
            self._problem = error.message
            return
        self._put(written, words("pad-written" if draft is self._next else "pad-rewritten"))
        if draft is self._next:
            self._next = None

    def _put(self, pad: Pad, done: Message) -> None:
        before = self._seen
        self._desk.put(pad)
        self._settle()
        counted = tally(pad)
        news = [
            done,
            words("pad-standing", totals=drawing.totals(pad)),
            counted.sheet.ruling.message,
        ]
        self._news = sentences(*news, *filter(None, [_waiting(pad)]))
        if before and _aside(pad) > _aside(before):
            self._desk.learner.tell(words("pad-some-aside"))


def _aside(pad: Pad) -> int:
    return sum(len(set_aside(pad, place)) for place in range(len(tally(pad).lines)))


def _waiting(pad: Pad) -> Message | None:
    """Why some rounds on the pad do not count, if any do not."""
    counted, game = tally(pad), pad.house.game
    reached = len(counted.lines)
    if counted.fault:
        return game.words("pad-needs-mending", number=reached + 1, cause=counted.fault)
    if reached == len(pad.rounds):
        return None
    key = "pad-after-the-end" if counted.sheet.asking is None else "pad-after-the-choice"
    return game.words(key, number=reached)


def _choices(pen: Pen, pad: Pad, draft: Draft) -> list[Json]:
    """The choices that followed a round, which can be corrected with it."""
    lines, game = tally(pad).lines, pad.house.game
    return [
        {
            "kind": "switch",
            "label": pen.say(game.words("pad-choose", who=Who(made.seat))),
            "buttons": [
                pen.button(
                    f"side-{made.seat}-{move}",
                    game.words(f"pad-choice-{move}"),
                    partial(draft.choices.__setitem__, made.seat, move),
                    steady=True,
                    pressed=move == draft.choices.get(made.seat, made.move),
                )
                for move in pad.scorer.CHOICES
            ],
        }
        for made in (lines[draft.place].choices if draft.place < len(lines) else ())
    ]
