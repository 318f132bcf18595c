"""A large hand as its owner holds it: in groups, in an order, with some cards picked out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from cardgames.core.cards import FRENCH_SUITS, Card, Cards, missing

# Red and black take turns, so that neighbouring suits are easy to tell apart.
_SUITS = (*(FRENCH_SUITS[place] for place in (0, 2, 1, 3)), "joker")


def by_suit(card: Card) -> tuple[int, int]:
    return _SUITS.index(card.suit), card.rank


def by_rank(card: Card) -> tuple[bool, int, int]:
    return card.is_joker, card.rank, _SUITS.index(card.suit)


@dataclass(eq=False)
class Held:
    """One card in the hand. Twins are two of these, so each keeps its own place."""

    card: Card
    chosen: bool = False
    drawn: bool = False


def faces(held: Iterable[Held]) -> Cards:
    return tuple(each.card for each in held)


class ArrangedHand:
    """The groups from left to right. A loose card is a group of one."""

    def __init__(self) -> None:
        self.groups: list[list[Held]] = []
        self.sorted_by = "suit"
        self._let_go: list[Held] = []

    @property
    def held(self) -> list[Held]:
        return [each for group in self.groups for each in group]

    @property
    def chosen(self) -> list[Held]:
        return [each for each in self.held if each.chosen]

    def group_of(self, held: Held) -> list[Held]:
        return next(group for group in self.groups if held in group)

    def choose_only(self, wanted: Sequence[Held]) -> None:
        self._let_go = self.chosen or self._let_go
        for each in self.held:
            each.chosen = each in wanted

    def find(self, cards: Cards) -> list[Held]:
        """These cards: as a group if they are one, and otherwise a loose twin before a grouped."""
        for group in self.groups:
            if sorted(faces(group)) == sorted(cards):
                return list(group)
        return _picked(cards, sorted(self.held, key=lambda each: len(self.group_of(each))))

    def follow(self, hand: Cards, drawing: bool) -> None:
        """Keep the places of the cards still held. New cards go on the right, to be noticed."""
        before = faces(self.held)
        if before == hand or sorted(before) == sorted(hand):
            return
        gone, new = missing(before, hand), [Held(card) for card in missing(hand, before)]
        # Of two twins, the one that was played is the one that was last chosen.
        played = [each for each in self.chosen or self._let_go if each in self.held]
        self._lift(_picked(gone, played) if not missing(gone, faces(played)) else self.find(gone))
        if not self.groups or len(gone) > 1 < len(new):
            self.groups += [[each] for each in sorted(new, key=lambda each: by_suit(each.card))]
        elif new:
            # Several cards at once are a meld that has been taken back.
            self.groups.append(new)
            new[0].drawn = drawing and len(new) == 1
        self.choose_only([])
        self._let_go = []

    def _lift(self, cards: Sequence[Held]) -> None:
        left = ([each for each in group if each not in cards] for group in self.groups)
        self.groups = [group for group in left if group]

    def sort(self) -> None:
        """Sort the loose cards the other way. The groups stay whole, and go first."""
        self.sorted_by = "rank" if self.sorted_by == "suit" else "suit"
        key = by_rank if self.sorted_by == "rank" else by_suit
        loose = [group for group in self.groups if len(group) == 1]
        whole = [group for group in self.groups if len(group) > 1]
        self.groups = whole + sorted(loose, key=lambda group: key(group[0].card))

    def group(self, cards: list[Held]) -> None:
        """Make one group of these cards, after any other groups on the left."""
        self._lift(cards)
        loose = (n for n, group in enumerate(self.groups) if len(group) == 1)
        self.groups.insert(next(loose, len(self.groups)), cards)

    def ungroup(self, cards: Sequence[Held]) -> None:
        """Each card becomes loose, just after what is left of its group."""
        parts = (
            [[each for each in group if each not in cards], *([e] for e in group if e in cards)]
            for group in self.groups
        )
        self.groups = [group for part in parts for group in part if group]

    def gather(self, melds: Sequence[Cards]) -> None:
        """Put these groups on the left, in order. Other groups keep the cards that are left."""
        gathered = []
        for cards in melds:
            gathered.append(_picked(cards, self.find(cards)))
            self._lift(gathered[-1])
        self.groups = gathered + self.groups

    def move(self, cards: list[Held], beside: Held, after: bool, join: bool) -> None:
        """Put cards beside another. They join its group if asked to, or if they land inside it."""
        if beside in cards:
            if not join:  # Pulled out of the end of their own group.
                self.ungroup(cards if len(cards) < len(self.group_of(beside)) else [])
            return
        together = len({id(self.group_of(each)) for each in cards}) == 1
        self._lift(cards)
        group = self.group_of(beside)
        place = group.index(beside) + after
        if join or 0 < place < len(group):
            group[place:place] = cards
        else:
            at = self.groups.index(group) + after
            self.groups[at:at] = [cards] if together else [[each] for each in cards]

    def tidy(self, in_order: Callable[[Cards], Cards]) -> None:
        """Put each group's cards in the order that `in_order` gives."""
        self.groups = [_picked(in_order(faces(group)), group) for group in self.groups]

    def write(self) -> str:
        """As `suit:7h+8h+9h 2c Kd*`: a plus joins a group, and a star marks the drawn card."""
        groups = ("+".join(e.card.code + "*" * e.drawn for e in group) for group in self.groups)
        return f"{self.sorted_by}:{' '.join(groups)}"

    def read(self, text: str, read_card: Callable[[str], Card]) -> None:
        order, _, groups = text.partition(":")
        self.groups = [
            [Held(read_card(code.rstrip("*")), drawn="*" in code) for code in group.split("+")]
            for group in groups.split()
        ]
        self.sorted_by = "rank" if order == "rank" else "suit"


def _picked(cards: Cards, among: Sequence[Held]) -> list[Held]:
    """For each card, the first of its kind that has not been picked yet."""
    found: list[Held] = []
    for card in cards:
        found.append(next(each for each in among if each.card == card and each not in found))
    return found
