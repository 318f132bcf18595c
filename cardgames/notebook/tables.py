"""The calls that put a live table in a cell."""

from collections.abc import Iterable, Sequence
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, cast

from cardgames.core.coaching import LEVELS
from cardgames.core.errors import ImpossibleError, UnreadableError
from cardgames.core.game import Game, Position
from cardgames.core.house import HouseRules
from cardgames.core.match import Match
from cardgames.core.notation import read_number
from cardgames.core.players import Player, Strategy, name_of
from cardgames.features.library.folder import chosen_teacher_folder, lessons_folder
from cardgames.features.library.library import LessonLibrary
from cardgames.features.match.own_opponent import router_against
from cardgames.features.match.replay_page import ReplayPage
from cardgames.features.router import course_session, route
from cardgames.features.stores import feature_stores
from cardgames.games import GAMES
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.session import Session
from cardgames.ui.speech import words

if TYPE_CHECKING:
    from cardgames.hosts.jupyter.widget import TutorWidget


def course() -> "TutorWidget":
    """Show the whole course, from its front page. `lessons/index.ipynb` is just this call."""
    return _widget(course_session(), "<The course: Scopa and Scala Quaranta>", whole_page=True)


def play(
    game: ModuleType | Position | str,
    rules: HouseRules | str | None = None,
    *,
    opponent: Strategy | str | None = None,
    lang: str | None = None,
    seed: int | None = None,
) -> "TutorWidget":
    """Sit down at the table and play.

        play(scopa, "alley")
        play(scopa, opponent=my_bot)
        play(scopa.position(hand="7c 2b", table="7d 4s 3b"))

    Give a game for a new match, or a position to play on from, in the seat whose turn it is.
    `opponent` takes the other seats. It is a function from a view to a move, or one of "random",
    "greedy", "easy", "medium" and "hard". A position is played against "medium" unless you say.

    A match with an `opponent` or from a position is not saved, and lasts as long as its cell.
    """
    position = cast(Position, game) if _is_position(game) else None
    taught = _game_of(game)
    if callable(rules):
        raise UnreadableError(words("call-opponent", name=name_of(rules)))
    house = None if rules is None else taught.game.rules.read(rules)
    if position:
        position = _playable(position.under(house) if house else position)
        house = position.rules
    home, start = f"play/{taught.game.name}", _settings(rules=house, lang=lang, seed=seed)
    if position is None and opponent is None:
        return _widget(course_session(home, **start), f"<A match of {taught.game}>")
    player = Player.of(LEVELS[1] if opponent is None else opponent, taught.opponent)
    library = LessonLibrary(lessons_folder(), chosen_teacher_folder())
    router = router_against(taught, player, library, partial(route, library), position)
    session = Session(router, GAMES, start, home=home, stores=feature_stores())
    return _widget(session, f"<A match of {taught.game} against {player.name}>")


def watch(
    played: Match | Iterable[Position],
    names: Sequence[str] = (),
    *,
    seat: int = 0,
    lang: str | None = None,
) -> "TutorWidget":
    """Step through a match or a round on the table, with all the hands open.

        watch(play_round(scopa, [my_bot, "greedy"], seed=7), ["mine", "greedy"])

    `played` is a match, finished or not, or a list of positions in the order of play. `names` are
    the players' names, by seat. `seat` is the one at the bottom of the table.
    """
    if isinstance(played, Match):
        first = played.position
    else:
        played = list(played) if isinstance(played, Iterable) else [played]
        if not all(map(_is_position, played)) or len({each.GAME for each in played}) != 1:
            raise UnreadableError(words("call-watch"))
        first = played[0]
    taught, seat = _game_of(first), read_number(seat, "seat", 0, len(first.hands) - 1)
    if isinstance(names, str) or len(names) > len(first.hands):
        raise UnreadableError(words("call-names", seats=len(first.hands)))
    seats = [str(getattr(name, "__name__", name)) for name in names]
    session = Session(
        lambda path, learner: ReplayPage(taught, played, learner, seat, seats),
        GAMES,
        _settings(lang=lang),
        alone=taught.game,
    )
    return _widget(session, f"<A replay of {taught.game}>")


def _is_position(given: object) -> bool:
    return hasattr(given, "hands") and getattr(given, "GAME", None) in GAMES


def _game_of(given: object) -> TaughtGame:
    """A module's `GAME` is its game, and a position's is that game's name."""
    game = getattr(given, "GAME", given)
    if not isinstance(game, Game | str):
        raise UnreadableError(words("call-play"))
    return GAMES[game.name] if isinstance(game, Game) else GAMES.titled(game)


def _playable(position: Position) -> Position:
    if position.over:
        raise ImpossibleError(words("call-play-over"))
    # This refuses rules that do not seat so many players, which the next deal would find too late.
    GAMES[position.GAME].game.deal(position.rules, players=len(position.hands), seed=0)
    return position


def _settings(**given: object) -> dict[str, str]:
    return {name: str(value) for name, value in given.items() if value is not None}


def _widget(session: Session, description: str, whole_page: bool = False) -> "TutorWidget":
    from cardgames.hosts.jupyter.widget import TutorWidget  # noqa: PLC0415 (a site has no Jupyter)

    return TutorWidget(session, description, whole_page=whole_page)
