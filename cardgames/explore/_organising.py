"""Setting up a round, a match or a tournament between strategies."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import combinations, count
from types import ModuleType

from joblib import Parallel, delayed
from tqdm.auto import tqdm

from cardgames.core.chance import LARGEST_SEED, Chance
from cardgames.core.errors import ImpossibleError
from cardgames.core.game import Game, Position
from cardgames.core.match import Match
from cardgames.core.notation import read_number
from cardgames.core.players import Player, Strategy
from cardgames.core.speech import words
from cardgames.explore._duels import Duel
from cardgames.explore._playing import Effort, rounds, seeded, steps
from cardgames.explore._results import Tournament
from cardgames.games import GAMES

Strategies = Iterable[Strategy | str] | Mapping[str, Strategy | str]

USUAL_DEALS, MOST_DEALS = 100, 1_000_000
MOST_STRATEGIES = 50
MOST_JOBS = 1024


def tournament(
    game: ModuleType | Game | str,
    strategies: Strategies,
    *,
    deals: int | None = None,
    matches: int | None = None,
    seed: int | None = None,
    rules: object = "standard",
    players: int | None = None,
    partners: bool | None = None,
    jobs: int | str = 1,
    progress: bool = True,
) -> Tournament:
    """Play every strategy against every other, on the same deals, from both sides.

        result = tournament(scopa, [my_bot, "random", "greedy"], deals=500, seed=1)
        result.lead("my_bot", "greedy")

    A strategy is a function from a view to a move, or one of "random", "greedy", "easy", "medium"
    and "hard". Give a dictionary to choose the names yourself.

    Each pair plays `deals` single rounds (100 if you do not say), or else `matches` whole matches.
    The same `seed` gives the same result, whatever `jobs` is. `jobs` is the number of processor
    cores to use, or "all". `progress=False` hides the progress bar.

    A strategy that raises an error, gives an illegal move or will not finish stops the tournament
    with a `StrategyError`, which names it and gives the position.
    """
    first = _new_match(game, rules, seed, players, partners)
    entrants = _players(strategies, first.game)
    if deals is not None and matches is not None:
        raise ImpossibleError(words("deals-or-matches"))
    unit, asked = ("deals", deals) if matches is None else ("matches", matches)
    times = read_number(USUAL_DEALS if asked is None else asked, unit, 2, MOST_DEALS)
    cores = -1 if jobs in ("all", -1) else read_number(jobs, "jobs", 1, MOST_JOBS)

    chance = Chance("tournament", first.start.seed)
    seeds = [chance.below(LARGEST_SEED) for _ in range(times)]
    duels = [Duel(first.start, matches is not None, *pair) for pair in combinations(entrants, 2)]
    # Deal by deal, so that a faulty strategy is met at once and the bar moves evenly.
    work = (delayed(duel.play)(each) for each in seeds for duel in duels)
    played = Parallel(cores, return_as="generator")(work)
    if progress:
        played = tqdm(played, total=times * len(duels), unit=f" {unit}", leave=False)
    about = (
        f"{first.game}, {first.start.rules} rules, {first.start.players} players, {times:,} {unit}"
    )
    return Tournament([each.name for each in entrants], played, about, first.start.seed)


def play_round(
    game: ModuleType | Game | str,
    strategies: Strategies,
    *,
    seed: int | None = None,
    rules: object = "standard",
    partners: bool | None = None,
) -> list[Position]:
    """Play one round, with one strategy in each seat, and return every position from the deal on.

    The last position has the `score()`. The `seed` is that of the game's `deal`.
    """
    match, seats = _seated(game, strategies, rules, seed, partners)
    with seeded(match.start.seed, 0):
        return [match.position, *(after for _, after in steps(match, seats, Effort()))]


def play_match(
    game: ModuleType | Game | str,
    strategies: Strategies,
    *,
    seed: int | None = None,
    rules: object = "standard",
    partners: bool | None = None,
) -> Match:
    """Play a whole match, with one strategy in each seat, and return it.

    It has a `winner`, `sheet.totals` and a `record()`. The `seed` is that of the game's `match`.
    """
    match, seats = _seated(game, strategies, rules, seed, partners)
    with seeded(match.start.seed, 0):
        return list(rounds(match, seats, Effort()))[-1]


def _seated(
    game: object, strategies: Strategies, rules: object, seed: int | None, partners: bool | None
) -> tuple[Match, list[Player]]:
    seats = _players(strategies, _game(game))
    return _new_match(game, rules, seed, len(seats), partners), seats


def _game(given: object) -> Game:
    game = getattr(given, "GAME", given)
    return game if isinstance(game, Game) else GAMES.titled(str(game)).game


def _new_match(
    given: object, rules: object, seed: int | None, players: int | None, partners: bool | None
) -> Match:
    game = _game(given)
    if partners and not game.has_partners:
        raise ImpossibleError(words("no-partners", game=game.title))
    seating = {"partners": partners} if game.has_partners else {}
    return Match.new(game, rules, seed, players=players, **seating)


def _players(strategies: Strategies, game: Game) -> list[Player]:
    """The players, each with a name of its own: a second "greedy" is "greedy 2"."""
    opponent = GAMES[game.name].opponent
    several = isinstance(strategies, Iterable) and not isinstance(strategies, str)
    given = strategies if several else []
    if isinstance(given, Mapping):
        players = [replace(Player.of(each, opponent), name=str(n)) for n, each in given.items()]
    else:
        players = [Player.of(each, opponent) for each in given]
    if not 2 <= len(players) <= MOST_STRATEGIES:
        raise ImpossibleError(words("strategy-count", limit=MOST_STRATEGIES))
    named: dict[str, Player] = {}
    for player in players:
        names = (f"{player.name} {n}" if n > 1 else player.name for n in count(1))
        name = next(name for name in names if name not in named)
        named[name] = replace(player, name=name)
    return list(named.values())
