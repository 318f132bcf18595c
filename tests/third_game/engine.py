from collections import namedtuple
from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace
from typing import ClassVar

from cardgames.core.cards import Card, without
from cardgames.core.chance import Chance
from cardgames.core.errors import IllegalMoveError
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.notation import Deck
from cardgames.core.reading.vocabulary import Vocabulary
from cardgames.core.rulings import Event, Rule
from cardgames.core.seats import with_seat
from cardgames.core.speech import Who, Words
from cardgames.core.tasks import Goal

words = Words.at(Path(__file__).parent / "words")
CARDS = tuple(Card(rank, "coins") for rank in range(1, 11))
DECK = Deck(Vocabulary(CARDS, words("pitch"), {}, {}, {"d": "coins"}, lambda card: card.code))
TRICK, MATCH = Rule("trick", words), Rule("match", words)
WINS = Goal(words("goal-win"), lambda start, now: now.tricks[0] == 1)


@dataclass(frozen=True, repr=False)
class Rules(HouseRules):
    low_wins: bool = False

    CHOICES: ClassVar = {}
    PRESETS: ClassVar = {"standard": {}, "cellar": {"low_wins": True}}
    AMENDS: ClassVar = {"low_wins": "trick"}
    tables = ((2, 2),)


class View(namedtuple("View", "seat hand sizes table turn dealer")):
    def moves(self):
        return self.hand


@dataclass(frozen=True)
class Position:
    GAME: ClassVar = "duel"
    rules: Rules
    hands: tuple
    stock: tuple = ()
    turn: int = 0
    dealer: int = 1
    table: tuple = ()
    gone: tuple = ()
    tricks: tuple = (0, 0)
    events: tuple = ()

    @property
    def over(self):
        return not any(self.hands)

    def moves(self):
        return self.hands[self.turn]

    def check(self, move):
        card = DECK.read_one(str(move))
        if card not in self.moves():
            return TRICK.refuses("not-held", card=card)
        return TRICK.allows("played", (card,), who=Who(self.turn), card=card)

    def play(self, move):
        if not (ruling := self.check(move)):
            raise IllegalMoveError(ruling)
        hands = with_seat(self.hands, self.turn, without(self.moves(), ruling.cards))
        after = replace(self, hands=hands, events=(Event("play", self.turn, ruling),))
        if not self.table:
            return replace(after, table=ruling.cards, turn=1 - self.turn)
        won = (ruling.cards > self.table) != self.rules.low_wins
        winner = self.turn if won else 1 - self.turn
        tricks = with_seat(self.tricks, winner, self.tricks[winner] + 1)
        gone = self.gone + self.table + ruling.cards
        return replace(after, table=(), gone=gone, turn=winner, tricks=tricks)

    def view(self, seat):
        sizes = tuple(map(len, self.hands))
        return View(seat, self.hands[seat], sizes, self.table, self.turn, self.dealer)

    def score(self):
        return SimpleNamespace(points=self.tricks)

    def under(self, rules):
        return replace(self, rules=rules)

    def all_cards(self):
        return sum(self.hands, self.stock + self.table + self.gone)


def deal(rules, seed, dealer=None, players=2):
    cards, dealer = Chance(seed).shuffled(CARDS), 1 if dealer is None else dealer
    return Position(Rules.read(rules), (cards[:3], cards[3:6]), cards[6:], 1 - dealer, dealer)


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    totals: tuple = (0, 0)
    out = frozenset()
    asking = None

    @property
    def winner(self):
        return next((side for side, total in enumerate(self.totals) if total >= 5), None)

    @property
    def ruling(self):
        return MATCH.allows("rule-match")

    def add(self, points):
        return replace(self, totals=(self.totals[0] + points[0], self.totals[1] + points[1]))

    def after(self, finished):
        return self.add(finished.tricks)

    def deal_after(self, finished, seed):
        return deal(self.rules, seed, 1 - finished.dealer)

    def moves(self):
        return ()


GAME = Game(
    *("duel", words, DECK, Rules, "cellar", {"trick": TRICK, "match": MATCH}),
    clockwise=True,
    has_partners=False,
    deal=deal,
    read_move=DECK.read_one,
    new_sheet=lambda first: Sheet(first.rules),
)
