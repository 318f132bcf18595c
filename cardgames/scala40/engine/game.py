"""Scala Quaranta as the rest of the package sees it."""

from cardgames.core.game import Game
from cardgames.core.match import Match
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.dealing import deal
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.moves import read_move
from cardgames.scala40.engine.rulebook import RULEBOOK
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.sheet import Sheet

GAME = Game(
    name="scala40",
    words=words,
    deck=DECK,
    rules=Rules,
    house="farm",
    rulebook=RULEBOOK,
    clockwise=True,
    has_partners=False,
    deal=deal,
    read_move=read_move,
    new_sheet=Sheet.for_round,
    points_are_penalties=True,
)


def match(
    rules: Rules | str = "standard", players: int | None = None, *, seed: int | None = None
) -> Match:
    """A new match, with its first hand dealt."""
    return Match.new(GAME, rules, seed, players=players)


def replay(record: str) -> Match:
    """The match that `Match.record()` wrote."""
    return Match.replay(GAME, record)
