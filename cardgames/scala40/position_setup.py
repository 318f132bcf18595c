"""Setting up Scala Quaranta: a hand, whether it has opened, the discard, and the melds."""

from functools import lru_cache, partial
from itertools import islice

from cardgames.core.cards import codes
from cardgames.core.disputes import Case, Fact, SomeCards
from cardgames.core.errors import ImpossibleError
from cardgames.core.tasks import Goal
from cardgames.scala40 import GAME, Position, Rules, position
from cardgames.scala40.engine.cards import HAND_SIZE, JOKER, words
from cardgames.scala40.engine.melds import SHORTEST
from cardgames.scala40.teaching import goals
from cardgames.scala40.teaching.goals.planning import turn_paths
from cardgames.ui.game.position_setup import PositionSetup

LARGEST_TABLE = 30
MOST_PATHS = 600  # To say that a goal is out of reach, the engine has to try them all.

_DETAILS = (
    Fact(
        id="opened",
        label=words("present-opened-label"),
        prompt=words("present-opened-ask"),
        choices={"yes": words("present-opened-yes"), "no": words("present-opened-no")},
    ),
    SomeCards(
        id="hand",
        label=words("present-hand-label"),
        prompt=words("present-hand-13"),
        most=HAND_SIZE + 1,
    ),
    SomeCards(
        id="discard",
        label=words("present-discard-label"),
        prompt=words("present-discard-ask"),
        least=0,
        none=words("present-discard-none"),
    ),
    SomeCards(
        id="melds",
        label=words("present-melds-label"),
        prompt=words("present-melds-ask"),
        least=0,
        most=LARGEST_TABLE,
        none=words("no-melds"),
        grouped=True,
    ),
)


def _keywords(case: Case, rules: Rules) -> dict[str, str]:
    hand, melds, opened = case.cards("hand"), case.groups["melds"], case.yes("opened")
    drawn = not case.cards("discard")
    laid = HAND_SIZE + drawn - len(hand)
    if opened and not melds:
        raise ImpossibleError(words("present-opened-no-melds"))
    if opened and not SHORTEST <= laid < HAND_SIZE:
        most = HAND_SIZE + drawn - SHORTEST
        raise ImpossibleError(
            words("present-opened-count", count=len(hand), least=1 + drawn, most=most, drawn=drawn)
        )
    if laid and not opened:
        raise ImpossibleError(words("present-unopened-count", count=len(hand), drawn=drawn))
    fox_laid = len(case.cards("melds")) - laid >= SHORTEST
    has_opened = (opened, fox_laid or (melds and not opened))
    keywords = {
        "hand": codes(hand),
        "melds": " / ".join(map(codes, melds)),
        "discards": codes(case.cards("discard")),
        "drawn": "yes" if drawn else "no",
        "opened": " ".join(str(seat) for seat, has in enumerate(has_opened) if has),
    }
    return {name: value for name, value in keywords.items() if value}


def _position(**keywords: object) -> Position:
    made = position("", **keywords)
    if _is_too_rich(made):
        raise ImpossibleError(words("present-too-rich"))
    return made


@lru_cache(maxsize=8)
def _is_too_rich(made: Position) -> bool:
    return any(islice(turn_paths(made), MOST_PATHS, None))


def _goals(case: Case, made: Position) -> dict[str, partial[Goal]]:
    if not made.so_far.drawn:
        return {"take": partial(goals.uses_discard), "turn": partial(goals.takes_a_turn)}
    has_joker = any(JOKER in meld.cards for meld in made.melds)
    return {
        **({} if made.is_open else {"open": partial(goals.opens)}),
        "lay": partial(goals.lays),
        **({"attach": partial(goals.attaches)} if made.melds else {}),
        **({"joker": partial(goals.frees_joker)} if has_joker else {}),
        "close": partial(goals.closes),
        "discard": partial(goals.discards),
    }


SETUP = PositionSetup(GAME, _DETAILS, _keywords, _position, _goals)
