"""Scala Quaranta on paper."""

from cardgames.core.showing import Row
from cardgames.printing.kits.kit import Kit, Part, ScoreColumns, Slot
from cardgames.printing.speech import words
from cardgames.scala40 import GAME, Position, Rules, cards, meld

_MELDS = {"set": "9h 9c 9s", "run": "10d Jd Qd Kd", "ace": "As 2s 3s", "joker": "5c JK 7c"}


def _gallery(rules: Rules) -> list[Row]:
    return [
        Row(words("scala40-meld", kind=kind, points=meld(laid, rules).points), cards(laid))
        for kind, laid in _MELDS.items()
    ]


def _rows(position: Position) -> list[Row]:
    top = [] if position.so_far.drawn else [Row(words("top-discard"), position.discards[-1:])]
    melds = [Row(GAME.words("row-on-table"), each.cards) for each in position.melds]
    # In suits, as a player would hold them: on paper they cannot be moved about.
    hand = sorted(position.hands[0], key=lambda card: (card.is_joker, card.suit, card.rank))
    return [*top, *melds, Row(words("hand-so-far", opened=0 in position.opened), tuple(hand))]


KIT = Kit(
    GAME,
    sections={
        "dealing": "players cut direction deal joker-up fourteenth",
        "turn": "turn take-discard take-unopened one-card discard-fitting discard-joker restock",
        "melds": "set run one-joker values ace opening attach swap freed-joker",
        "closing": "closing early-close close-in-one void",
        "scoring": "penalty unopened match buy-back",
    },
    idle={"fourteenth": "burn_fourteenth=no"},
    gallery=_gallery,
    sides=(
        (
            Slot("dealing", "cuts-ask leads-ask deals-next-ask"),
            Slot("sets", "ask-meld-kind", 1),
            Slot("runs", "ask-find-meld", 1),
            Slot("values", "ask-worth", 1),
            Slot("opening", "goal-opens"),
            Slot("counting", "ask-your-cost"),
        ),
        (
            Slot("discards", "goal-uses-discard"),
            Slot("jokers", "goal-frees-joker"),
            Slot("attaching", "goal-attaches goal-closes"),
            Slot("match", "ask-goes-out ask-buys-back ask-return-score ask-who-wins"),
        ),
    ),
    examples=(
        Slot("runs", "ask-completes"),
        Slot("values", "ask-worth"),
        Slot("opening", "goal-opens"),
    ),
    rows=_rows,
    one_move=False,
    columns=lambda rules: ScoreColumns([], [words("column-round"), words("column-total")]),
    scoring="penalty unopened close-in-one match buy-back",
    lesson=(
        Part("scala40-melds", 6, "set run", "sets"),
        Part("scala40-opening", 8, "values opening", "values opening"),
        Part("worksheet", 8),
        Part("scala40-play", 17, "direction turn closing", "dealing"),
        Part("scala40-count", 4, "penalty unopened", "counting"),
        Part("close", 2),
    ),
    cut_out_deck=False,
)
