"""A score pad as a file for a spreadsheet. Each side's column adds up to its total."""

from cardgames.core.speech import Message, Voice, sentences
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.tally import as_written, joined, set_aside, start_of, tally
from cardgames.ui.names import isolated, plain
from cardgames.ui.speech import words
from cardgames.ui.spreadsheet import csv_text


def as_csv(pad: ScorePad, lang: str, separator: str, day: str) -> str:
    voice = Voice(lang, [isolated(name) for name in pad.names])
    game, counted, seats = pad.house.game, tally(pad), range(len(pad.names))

    def say(*messages: Message) -> str:
        return plain(" ".join(message.say(voice) for message in messages))

    def alone(number: int, seat: int, change: int | None, said: Message) -> list[object]:
        return [number, *(change if s == seat and change else "" for s in seats), say(said)]

    def arrivals(place: int) -> list[list[object]]:
        starts = {seat: start_of(pad, seat) for seat in counted.offered}
        return [alone(place + 1, s, starts.get(s), joined(pad, s)) for s in pad.joining(place)]

    rows: list[list[object]] = [[say(game.words("pad-round")), *pad.names, say(words("pad-note"))]]
    for place, written in enumerate(pad.rounds):
        rows += arrivals(place)
        if place >= len(counted.lines):
            entries = as_written(pad, written, range(len(written.entries)))
            note = words("pad-csv-uncounted", entries=entries)
            rows.append([place + 1, *("" for _ in seats), say(note)])
            continue
        line = counted.lines[place]
        notes = set_aside(pad, place)
        if marked := [s for s in line.playing if isinstance(written.entries[s], str)]:
            notes.insert(0, words("pad-csv-marks", entries=as_written(pad, written, marked)))
        points = [line.points(seat) for seat in seats]
        rows.append([place + 1, *("" if p is None else p for p in points), say(*notes)])
        rows += [alone(place + 1, c.seat, c.change, c.said) for c in line.choices]
    rows += arrivals(len(pad.rounds))
    played = words(
        "pad-csv-rules", game=game.title, name=pad.house.title, rules=str(pad.house.rules)
    )
    begun = [words("pad-begun", date=day)] * bool(day)
    ending = say(sentences(played, *begun, counted.sheet.ruling.message))
    rows.append([say(words("pad-total")), *map(counted.total, seats), ending])
    return csv_text(rows, separator)
