"""Asking for one thing: some cards from a deck, or a fact from a few choices."""

from functools import partial
from itertools import groupby

from cardgames.core.cards import Card
from cardgames.core.disputes import Detail, Fact, SomeCards
from cardgames.core.house import HouseRules
from cardgames.core.speech import words as core_words
from cardgames.pages.referee.cloth import as_read, split
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.referee.enquiry import Enquiry
from cardgames.tutor.speech import words


def fact_step(pen: Pen, enquiry: Enquiry, fact: Fact, rules: HouseRules) -> Json:
    chosen = enquiry.given.facts.get(fact.id)
    choices = [
        pen.button(
            f"{fact.id}-{value}",
            label,
            partial(enquiry.choose, fact, value),
            pressed=value == chosen if chosen else None,
        )
        for value, label in fact.choices.items()
    ]
    earlier = enquiry.before(fact, rules)
    block = {
        "kind": "referee-fact",
        "prompt": pen.say(fact.prompt),
        "choices": choices,
        "numbers": all(value.isdecimal() for value in fact.choices),
        "read": as_read(pen, enquiry, enquiry.given, earlier) if earlier else None,
        "buttons": _back(pen, enquiry, fact, rules),
    }
    return {"view": fact.id, "blocks": [block]}


def cards_step(
    pen: Pen, enquiry: Enquiry, detail: SomeCards, rules: HouseRules, *, referee: bool = True
) -> Json:
    """Only the `referee` takes typed cards too, and answers once it has them all."""
    held = enquiry.given.cards(detail.id)
    buttons = _back(pen, enquiry, detail, rules)
    if referee:
        buttons.append(pen.button("type", "referee-type", partial(enquiry.edit, None, typing=True)))
    if detail.grouped:
        start = enquiry.start_group if held and not enquiry.new_group else None
        buttons.append(pen.button("new-group", "referee-new-group", start, steady=True))
    if held or detail.most > 1 or not detail.least:
        onward = words(
            "referee-ask" if referee and enquiry.is_last(detail, rules) else "referee-next"
        )
        accept = partial(enquiry.accept, detail) if len(held) >= detail.least else None
        label = onward if held else detail.none or onward
        buttons.append(pen.button("done", label, accept, primary=bool(held)))
    block = {
        "kind": "referee-cards",
        "prompt": pen.say(detail.prompt),
        "label": pen.say(detail.label),
        "empty": pen.say("referee-tap-one" if detail.most == 1 else "referee-tap-below"),
        "groups": _entered(pen, enquiry, detail),
        "deck": pen.say("referee-deck"),
        "suits": _deck(pen, enquiry, detail),
        "whole": not detail.among,
        "buttons": buttons,
    }
    said = [pen.say("referee-entered", label=detail.label, cards=held)]
    said += [pen.say("referee-full")] * (len(held) == detail.most > 1)
    if enquiry.new_group:
        said = [pen.say("referee-group", number=len(enquiry.given.groups[detail.id]) + 1)]
    return {
        "view": detail.id,
        "say": " ".join(said) if enquiry.editing else None,
        "blocks": [block],
    }


def _back(pen: Pen, enquiry: Enquiry, detail: Detail, rules: HouseRules) -> list[Json]:
    return [
        pen.button("back", "referee-back", partial(enquiry.edit, last), icon="undo")
        for last in enquiry.before(detail, rules)[-1:]
    ]


def _entered(pen: Pen, enquiry: Enquiry, detail: SomeCards) -> list[Json]:
    """The cards given so far, group by group. A tap takes one out."""
    groups = enquiry.given.groups.get(detail.id, ())
    places = [(n, place) for n, group in enumerate(groups) for place in range(len(group))]
    cards = pen.cards(
        "given", sum(groups, ()), choose=lambda nth: enquiry.remove(detail, *places[nth])
    )
    drawn = (
        split(
            [
                c | {"label": pen.say("referee-remove", card=c["label"]), "pressed": None}
                for c in cards
            ],
            groups,
        )
        + [[]] * enquiry.new_group
    )
    return [
        {"label": pen.say("referee-group", number=n) if len(drawn) > 1 else None, "cards": each}
        for n, each in enumerate(drawn, start=1)
    ]


def _deck(pen: Pen, enquiry: Enquiry, detail: SomeCards) -> list[list[Json]]:
    """One key for each different card, suit by suit."""
    available, held = enquiry.available(detail), enquiry.given.cards(detail.id)

    def key(card: Card) -> Json:
        name, face = f"deck-{card.code}", pen.voice.faces.get(card, card)
        act = partial(enquiry.add, detail, card) if available[card] else None
        return {
            "id": name,
            "tap": pen.tap(name, act, steady=True),
            "label": pen.say(core_words("card-alone", card=card)),
            "face": pen.face(card),
            "index": None if card.is_joker else face.code[:-1],
            "suit": face.suit,
            "held": card in held,
        }

    cards = list(dict.fromkeys(enquiry.source(detail)))
    if detail.among:
        return [[key(card) for card in cards]]
    rows: list[list[Json]] = []
    for _, suit in groupby(cards, key=lambda card: card.suit):
        keys = [key(card) for card in suit]
        if len(keys) == 1:
            rows[-1] += keys  # The joker takes the spare place at the end of the last suit.
        else:
            rows.append(keys)
    return rows
