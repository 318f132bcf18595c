"""The cards and facts as the referee has read them, each with a way to change it."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from cardgames.core.disputes import Case, Detail, Fact, Finding, Groups, SomeCards
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.referee.enquiry import Enquiry
from cardgames.tutor.speech import words


def as_read(
    pen: Pen, enquiry: Enquiry, case: Case, details: Sequence[Detail], found: Finding | None = None
) -> Json:
    rows, facts = [], []
    pen.marks = list(found.marks) if found else []
    for detail in details:
        given = detail.id in case
        change = pen.button(
            f"change-{detail.id}",
            words("referee-change" if given else "referee-add", label=detail.label),
            partial(enquiry.edit, detail),
            title=pen.say(detail.label),
        )
        if isinstance(detail, Fact):
            facts.append(change | {"value": pen.say(detail.choices[case.facts[detail.id]])})
        elif isinstance(detail, SomeCards) and case.cards(detail.id):
            cards = pen.cards(f"read-{detail.id}", case.cards(detail.id))
            rows.append(change | {"groups": split(cards, case.groups[detail.id])})
        elif isinstance(detail, SomeCards):
            none = detail.none if given and detail.none else "referee-not-given"
            facts.append(change | {"value": pen.say(none)})
    pen.marks = list(found.marks) if found else []
    laid_out = [
        {"id": f"row-{n}", "title": pen.say(row.label), "groups": [pen.cards(f"row{n}", row.cards)]}
        for n, row in enumerate(found.rows if found else ())
    ]
    return {"label": pen.say("referee-as-read"), "rows": rows, "laid": laid_out, "facts": facts}


def split(drawn: list[Json], groups: Groups) -> list[list[Json]]:
    """Cards that were drawn together, so that twins have different names, back in their groups."""
    cards = iter(drawn)
    return [list(islice(cards, len(group))) for group in groups]
