"""The parts of a pad that are only looked at: the totals, the rounds and the file."""

from collections.abc import Callable
from functools import lru_cache, partial

from cardgames.core.speech import Message, Who, listed
from cardgames.tutor.pad import Pad
from cardgames.tutor.pad_csv import as_csv
from cardgames.tutor.pad_tally import entry_words, set_aside, tally
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words

# A screen is drawn for every key that is typed, and the file seldom changes.
_csv = lru_cache(maxsize=1)(as_csv)


def export(pen: Pen, pad: Pad) -> Json:
    return {
        "kind": "files",
        "save": pen.say("pad-export"),
        "name": f"{pad.house.game.name}-scores.csv",
        "type": "text/csv",
        "text": _csv(pad, pen.voice.lang),
    }


def totals(pad: Pad) -> Message:
    standing = enumerate(tally(pad).sheet.totals)
    return listed([words("pad-entry", who=Who(seat), entry=total) for seat, total in standing])


def board(pen: Pen, pad: Pad) -> Json:
    sheet = tally(pad).sheet
    playing = pad.scorer.playing(sheet)

    def side(seat: int) -> Json:
        state = "winner" if seat == sheet.winner else None if seat in playing else "out"
        return {
            "name": pad.names[seat],
            "total": sheet.totals[seat],
            "state": state,
            "note": pen.say(f"pad-{state}") if state else None,
        }

    begun = bool(tally(pad).lines)
    return {
        "kind": "board",
        "label": pen.say("pad-totals"),
        "sides": [side(seat) for seat in range(len(pad.names))],
        "ruling": pen.say(sheet.ruling.message if begun else pad.scorer.goal(pad.house.rules)),
    }


def rounds(pen: Pen, pad: Pad, correct: Callable[[int], None]) -> Json:
    game = pad.house.game
    rows = [
        pen.button(
            f"round-{place + 1}",
            game.words("pad-correct", number=place + 1),
            partial(correct, place),
            number=place + 1,
            **_row(pen, pad, place),
        )
        for place in range(len(pad.rounds))
    ]
    return {
        "kind": "rounds",
        "label": pen.say(game.words("pad-rounds")),
        "corner": pen.say(game.words("pad-round")),
        "names": pad.names,
        "rows": rows,
    }


def _row(pen: Pen, pad: Pad, place: int) -> Json:
    lines, written = tally(pad).lines, pad.rounds[place]
    if place >= len(lines):
        cells = [{"points": pen.say(entry_words(pad, entry))} for entry in written.entries]
        choices = [
            pen.say("pad-entry", who=Who(seat), entry=pad.house.game.words(f"pad-choice-{move}"))
            for seat, move in enumerate(written.choices)
            if move
        ]
        return {"cells": cells, "counted": False, "notes": [pen.say("pad-uncounted"), *choices]}
    line = lines[place]
    cells = [
        {"points": pen.say(entry_words(pad, line.points(seat)))}
        | ({"total": str(total)} if seat in line.playing else {})
        for seat, total in enumerate(line.after.totals)
    ]
    notes = [*(choice.said for choice in line.choices), *set_aside(pad, place)]
    return {"cells": cells, "counted": True, "notes": [pen.say(note) for note in notes]}
