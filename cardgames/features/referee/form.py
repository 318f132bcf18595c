"""One question being put to the referee: what has been given, and what is being asked for."""

from collections import Counter
from dataclasses import dataclass, field, replace

from cardgames.core.cards import Card, Cards, hiding_suits
from cardgames.core.disputes import Case, Detail, Dispute, Groups, SomeCards
from cardgames.core.errors import ImpossibleError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.ui.speech import words


@dataclass
class RefereeForm:
    """What has been given for one question to the referee."""

    game: Game
    dispute: Dispute
    given: Case = field(default_factory=Case)
    editing: Detail | None = None
    """The detail that is open, although it may have a value already."""
    typing: bool = False
    """The boxes are open, in place of the deck."""
    typed: dict[str, str] = field(default_factory=dict)
    """What is in each box, exactly as typed."""
    edited: bool = False
    """A box has changed since the cards were read, so no answer is about what it holds."""
    new_group: bool = False
    for_pad: bool = False
    """It was opened from the score pad, whose names its sides have."""

    def step(self, rules: HouseRules) -> Detail | None:
        """The detail to ask for now. With none, there is an answer to give."""
        return self.editing or self.dispute.relevant(self.given, rules)[1]

    def before(self, detail: Detail, rules: HouseRules) -> list[Detail]:
        case, details = self.dispute.relevant(self.given, rules)[0], self.dispute.details
        return [each for each in details[: details.index(detail)] if each.id in case]

    def is_last(self, detail: SomeCards, rules: HouseRules) -> bool:
        """Whether accepting these cards as they stand would bring the answer."""
        given = self.given.with_cards(detail.id, self.given.groups.get(detail.id, ()))
        ready = len(given.cards(detail.id)) >= detail.least
        if not ready:
            return detail is self.dispute.details[-1]
        return self.dispute.relevant(given, rules)[1] is None

    @property
    def boxes(self) -> list[SomeCards]:
        """The details made of cards that may matter, as far as is known."""
        details = self.dispute.details
        return [
            each for each in details if isinstance(each, SomeCards) and each.matters(self.given)
        ]

    def source(self, detail: SomeCards) -> Cards:
        return self.given.cards(detail.among) if detail.among else self.game.deck.cards

    def available(self, detail: SomeCards) -> Counter[Card]:
        """How many of each card may still be added. A single card is simply replaced."""
        if detail.most > 1 and len(self.given.cards(detail.id)) >= detail.most:
            return Counter()
        rivals = [detail] if detail.among else [each for each in self.boxes if not each.among]
        held = (self.given.cards(each.id) for each in rivals if each is not detail or each.most > 1)
        return Counter(self.source(detail)) - Counter(card for cards in held for card in cards)

    def add(self, detail: SomeCards, card: Card) -> None:
        if detail.most == 1:
            self._change(detail, ((card,),))
            self.editing = None
            return
        *earlier, last = self.given.groups.get(detail.id) or ((),)
        groups = (*earlier, last, (card,)) if self.new_group else (*earlier, (*last, card))
        self._change(detail, groups)

    def remove(self, detail: SomeCards, group: int, place: int) -> None:
        groups = list(self.given.groups[detail.id])
        groups[group] = groups[group][:place] + groups[group][place + 1 :]
        self._change(detail, tuple(groups))

    def _change(self, detail: SomeCards, groups: Groups) -> None:
        given, name = replace(self.given, stand_ins=()), detail.id
        self.typed.pop(name, None)
        self.take(given.with_cards(name, groups) if any(groups) else given.without(name))
        self.editing = detail

    def start_group(self) -> None:
        self.new_group = True

    def accept(self, detail: SomeCards) -> None:
        self.take(self.given.with_cards(detail.id, self.given.groups.get(detail.id, ())))

    def choose(self, detail: Detail, choice: str) -> None:
        self.take(self.given.with_fact(detail.id, choice))

    def take(self, given: Case) -> None:
        """Go on from these details. Cards that no longer matter go back to the deck."""
        for detail in self.dispute.details:
            if isinstance(detail, SomeCards) and not detail.matters(given):
                given = given.without(detail.id)
                self.typed.pop(detail.id, None)
        lent = tuple(card for card in given.lent if card in _held(given))
        self.given, self.edited = replace(given, lent=lent), False
        self.edit(None)

    def edit(self, detail: Detail | None, *, typing: bool = False) -> None:
        if isinstance(detail, SomeCards) and self.given.lent:
            detail, typing = None, True  # Ranks alone cannot be picked from a deck.
        self.editing, self.typing, self.new_group = detail, typing, False

    def open_deck(self) -> None:
        """Leave the boxes. Cards with no suit have to be tapped afresh."""
        given = self.given
        for name in self.given.groups:
            if not set(given.lent).isdisjoint(given.cards(name)):
                given = given.without(name)
        self.given = replace(given, lent=())
        self.edit(self.boxes[0])

    @property
    def hidden_suits(self) -> dict[Card, Card]:
        return hiding_suits(self.game.deck.cards, _held(self.given), self.given.lent)


def _held(case: Case) -> Cards:
    return tuple(card for name in case.groups for card in case.cards(name))


def checked_size(detail: SomeCards, groups: Groups) -> Groups:
    count = sum(map(len, groups))
    if count < detail.least:
        raise ImpossibleError(words("referee-needs-cards", label=detail.label))
    if count > detail.most:
        raise ImpossibleError(
            words("referee-too-many", label=detail.label, most=detail.most, count=count)
        )
    if len(groups) > 1 and not detail.grouped:
        raise ImpossibleError(words("referee-one-group", label=detail.label, count=len(groups)))
    return groups
