"""From what is typed in a question's boxes to its cards, through the one reader."""

from dataclasses import replace

from cardgames.core.disputes import Case, SomeCards
from cardgames.core.errors import InputError
from cardgames.core.house import HouseRules
from cardgames.core.notation import Field, FieldError, Question, read_question
from cardgames.tutor.referee.enquiry import Enquiry, checked_size


def text_in(enquiry: Enquiry, detail: SomeCards) -> str:
    """What was typed in a box, or else the cards that were tapped for it."""
    if detail.id in enquiry.typed:
        return enquiry.typed[detail.id]
    write = enquiry.game.deck.vocabulary.write
    return " / ".join(" ".join(map(write, g)) for g in enquiry.given.groups.get(detail.id, ()))


def read_boxes(enquiry: Enquiry, lang: str, rules: HouseRules) -> Case:
    """Raises `FieldError`, which names the box at fault."""
    boxes = enquiry.boxes

    def as_case(read: Question) -> Case:
        case = replace(enquiry.given, stand_ins=())
        for box in boxes:
            try:
                case = _with_field(enquiry, case, box, read[box.id], rules)
            except InputError as error:
                raise FieldError(box.id, error) from error
        return case

    def outcome(read: Question) -> object:
        case, lacking = enquiry.dispute.relevant(as_case(read), rules)
        # With a fact still to come, any difference in the cards might turn out to matter.
        return as_case(read) if lacking else enquiry.dispute.judge(case, rules).verdict

    texts = {box.id: text_in(enquiry, box) for box in boxes}
    apart = [box.id for box in boxes if box.among]
    return as_case(read_question(enquiry.game.deck, texts, lang, rules, outcome, apart=apart))


def _with_field(
    enquiry: Enquiry, case: Case, box: SomeCards, read: Field, rules: HouseRules
) -> Case:
    if not read.cards and (box.optional(enquiry.given, rules) or not box.matters(case)):
        return case.without(box.id)
    groups = [group for group in read.groups if group.cards]
    if box.loose_jokers and len(groups) == 1:
        case, cards = replace(case, stand_ins=groups[0].stand_ins), (groups[0].cards,)
        return case.with_cards(box.id, checked_size(box, cards))
    in_place = enquiry.game.deck.vocabulary.in_place
    placed = tuple(in_place(group) if group.stand_ins else group.cards for group in groups)
    return case.with_cards(box.id, checked_size(box, placed))
