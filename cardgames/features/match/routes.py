"""`#play/scopa` and the addresses under it, which are listed in docs/guides/matches.md."""

from cardgames.core.coaching import LEVELS
from cardgames.core.errors import InputError
from cardgames.features.library.library import LessonLibrary
from cardgames.features.match.challenge import Challenge
from cardgames.features.match.challenge_view import ReplyPage
from cardgames.features.match.deal_link import DealLink
from cardgames.features.match.missed import MissedMovesPage
from cardgames.features.match.page import MatchPage
from cardgames.features.match.shelf import MATCH_ID
from cardgames.features.match.store import CurrentMatch
from cardgames.games import GAMES
from cardgames.ui.learner import Learner
from cardgames.ui.names import named
from cardgames.ui.page import Page
from cardgames.ui.speech import words


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    if not path:
        return None
    taught, rest = GAMES.named(path[0]), [part.lower() for part in path[1:]]
    store, view = CurrentMatch(taught, learner), list[str]()
    match rest:
        case ["again"] if taught.coach:
            return MissedMovesPage(taught, learner)
        case ["deal", link]:
            try:
                store.open_deal(DealLink.read(link))
            except InputError as error:
                _instead_of_link(store, learner, error)
        case ["challenge", *_]:
            try:
                # The code is the one part of an address in which capital letters count.
                challenge = Challenge.read(taught, "".join(path[2:3]))
            except InputError as error:
                _instead_of_link(store, learner, error)
            else:
                if challenge.plays[1:]:
                    return ReplyPage(challenge, learner, replaying=rest[2:] == ["versus"])
                view = _take_up(challenge, store, learner)
        case ["against", level] if level in LEVELS:
            store.open_latest(level=level)
        case [preset] if preset in taught.variants:
            store.open_latest(taught.game.rules.read(preset))
        case [match_id, *view] if MATCH_ID.fullmatch(match_id):
            store.open_saved(match_id)
        case [] | ["menu" | "seen" | "compare" | "score" | "counting"] | ["review", _, *_]:
            store.open_latest()
            view = rest
        case _:
            return None
    return MatchPage(store, library, learner, view)


def _instead_of_link(store: CurrentMatch, learner: Learner, error: InputError) -> None:
    learner.preferences.undo_link()
    store.follow_settings()
    store.open_latest()
    learner.tell(words("match-stays" if store.resumed else "match-dealt", cause=error.message))


def _take_up(challenge: Challenge, store: CurrentMatch, learner: Learner) -> list[str]:
    """Returns the view to show: the results, if this browser has already played it."""
    seated, name = challenge.to_play(), challenge.plays[0].name
    store.open_challenge(seated)
    if store.seated.challenge != seated.challenge:
        return []
    if not store.seated.has_my_move:
        learner.tell(words("challenge-welcome", name=named(name) if name else words("a-friend")))
    return ["score"]
