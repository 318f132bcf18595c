"""From a record to its trail: the match at every moment of its present round."""

from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from typing import Any

from cardgames.core.errors import UnreadableError
from cardgames.core.game import Game
from cardgames.core.match import Match
from cardgames.core.record import Record
from cardgames.ui.speech import words

Trail = tuple[Match, ...]


def extended(trail: Trail, match: Match) -> Trail:
    return (*trail, match) if trail[-1].round == match.round else (match,)


def trail_of(game: Game, record: Record, totals: tuple[int, ...]) -> Trail:
    """Rule on the record's moves. Those of a match that was lately in hand are not ruled on again.

    `totals` is the score before the first deal, for a round that was cut out of a longer match.
    """
    (known,) = _latest(game, replace(record, moves=()), totals)
    trail = tuple(takewhile(lambda each: each.played == record.moves[: len(each.played)], known))
    trail = trail or (_first_deal(game, record, totals),)
    for match in trail[-1].through(record.moves[len(trail[-1].played) :]):
        trail = extended(trail, match)
    remember(trail, totals)
    return trail


def remember(trail: Trail, totals: tuple[int, ...]) -> None:
    _latest(trail[0].game, trail[0].start, totals)[0] = trail


@lru_cache(maxsize=64)
def _latest(game: Game, start: Record, totals: tuple[int, ...]) -> list[Trail]:
    """A place for the latest trail of the match that starts like this."""
    return [()]


def _first_deal(game: Game, record: Record, totals: tuple[int, ...]) -> Match:
    match = next(Match.replayed(game, replace(record, moves=()).write()))
    if not totals:
        return match
    if len(totals) != len(match.sheet.totals):
        raise UnreadableError(words("stored-damaged", what="match"))
    empty: Any = match.sheet
    sheet, dealer = replace(empty, totals=totals), match.position.dealer
    if sheet.winner is not None or dealer in sheet.out:
        raise UnreadableError(words("stored-damaged", what="match"))
    # A sheet deals only after a round, so it is shown one that the previous dealer dealt.
    earlier = replace(record, moves=(), dealer=(dealer - 1) % record.players)
    position = sheet.deal_after(Match.replay(game, earlier.write()).position, record.seed)
    return replace(match, sheet=sheet, position=position, out_at_deal=sheet.out)
