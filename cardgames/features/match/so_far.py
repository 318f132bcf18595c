"""Parts that a match's views share: the log, the cards seen, and the names of the sides."""

from collections.abc import Sequence
from itertools import takewhile
from typing import TypedDict

from cardgames.core.cards import missing
from cardgames.core.speech import Message, Who, listed
from cardgames.features.match.seated_match import SeatedMatch
from cardgames.features.match.turns import turns_of
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import TotalsView
from cardgames.ui.screen import Block
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import narrated


class TotalsBlock(Block, TotalsView):
    """A score sheet off the cloth."""


class AboveTable(blocks.Section):
    """Blocks in place of a step's prose. A screen reader hears the page's `say`, not `text`."""

    text: str


class MoveLog(Block):
    label: str
    lines: list[str]


class TrackedCard(TypedDict):
    """A card, and how many of it have not been seen."""

    face: str
    left: int
    note: str | int


class TrackedSuit(TypedDict):
    """One row of the cards seen so far."""

    label: str
    cards: list[TrackedCard]


class CardTracker(Block):
    suits: list[TrackedSuit]


def move_log(ui: ScreenBuilder, seated: SeatedMatch) -> list[Block]:
    events = [each.position.events for each in seated.open_moves()]
    lines = [ui.say(narrated(each, None)) for each in reversed(events) if each]
    return [blocks.heading(ui.say("log")), MoveLog(kind="log", label=ui.say("log"), lines=lines)]


def above_table(look: str, *shown: Block) -> AboveTable:
    return {"kind": "section", "look": look, "blocks": list(shown), "text": ""}


def side_name(ui: ScreenBuilder, seated: SeatedMatch, side: int) -> str:
    teams = len(seated.match.sheet.totals) < len(seated.seats)
    return ui.say("as-is", text=Who(side, True)) if teams else ui.voice.names[side]


def points_by_side(points: Sequence[int], players: int) -> Message:
    """A score within a sentence, such as "you 3 and Fox 1"."""
    teams = len(points) < players
    return listed([words("side-points", who=Who(n, teams), points=p) for n, p in enumerate(points)])


def turns_since(ui: ScreenBuilder, seated: SeatedMatch, seat: int) -> list[Block]:
    """Every turn that was played since this seat's last, in order."""
    finished = [turn for turn in turns_of(seated.positions) if turn.after.turn != turn.seat]
    turns = takewhile(lambda turn: turn.seat != seat, reversed(finished))
    told = [narrated(turn.events, None) for turn in turns][::-1]
    return [blocks.text(ui.say(each)) for each in told]


def cards_seen(ui: ScreenBuilder, seated: SeatedMatch, seat: int) -> list[Block]:
    cards = seated.taught.game.deck.cards
    unseen = missing(cards, seated.coach.seen(seated.match.position.view(seat)))
    deck = dict.fromkeys(cards)
    has_twins = len(deck) < len(cards)
    suits: list[TrackedSuit] = [
        {
            "label": ui.say("not-seen-yet", cards=tuple(c for c in unseen if c.suit == suit)),
            "cards": [
                {
                    "face": ui.face(c),
                    "left": unseen.count(c),
                    "note": f"×{unseen.count(c)}" if has_twins else c.rank,
                }
                for c in deck
                if c.suit == suit
            ],
        }
        for suit in dict.fromkeys(card.suit for card in deck)
    ]
    return [
        blocks.heading(ui.say("cards-seen")),
        blocks.text(ui.say("tracker-about", count=len(unseen))),
        CardTracker(kind="tracker", suits=suits),
    ]
