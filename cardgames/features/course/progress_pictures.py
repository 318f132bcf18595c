"""The pictures of `#progress`: skills, first tries by week, wins, and points thrown away."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import TypedDict

from babel.dates import format_date
from babel.numbers import format_decimal

from cardgames.core.coaching import LEVELS
from cardgames.core.game import Game
from cardgames.features.course.links import practice_address
from cardgames.features.course.practice import skill_state
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.mastery import IN_A_ROW
from cardgames.ui.history.progress import UNAIDED_WIN
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

ENOUGH_IN_A_WEEK = 10
ENOUGH_ROUNDS = 6
"""With fewer, a rise or a fall would be mostly luck."""
_WEEKS_SHOWN, _ROUNDS_SHOWN = 6, 12


class Tile(TypedDict):
    """A link with a row of stars, of which some are won."""

    id: str
    href: str
    label: str
    stars: list[bool]
    state: str
    look: str


class Tiles(Block):
    tiles: list[Tile]


class Bar(TypedDict):
    label: str
    share: float
    """From 0 to 1."""
    text: str


class Bars(Block):
    """Bars that stand `upright` are a trend. Others lie under their labels."""

    upright: bool
    bars: list[Bar]


def _bars(bars: Sequence[Bar], *, upright: bool) -> Bars:
    return {"kind": "bars", "upright": upright, "bars": list(bars)}


def _tiles(tiles: Sequence[Tile]) -> Tiles:
    return {"kind": "tiles", "tiles": list(tiles)}


def skills_at_a_glance(ui: ScreenBuilder, game: Game, learner: Learner) -> list[Block]:
    """A skill beyond their own rules is shown once it is tried, so nobody seems to be behind."""
    tiles: list[Tile] = []
    rules = learner.settings.rules_for(game)
    for skill in GAMES[game.name].skills.values():
        standing, now = learner.progress.standing(skill.key), learner.device_now
        if standing.seen or (skill.comes_up(rules) and not skill.advanced):
            address = practice_address(game, skill.id)
            look = "due" if standing.is_due(now) else "won" if standing.mastered else ""
            tiles.append(
                {
                    "id": address,
                    "href": f"#{address}",
                    "label": ui.say(skill.title),
                    "stars": [standing.mastered or n < standing.streak for n in range(IN_A_ROW)],
                    "state": skill_state(ui, standing, now) or ui.say("skill-untried"),
                    "look": look,
                }
            )
    title = ui.say("skills-mastered", done=sum(bool(t["look"]) for t in tiles), count=len(tiles))
    about = blocks.text(ui.say("practice-about"), "about")
    return [blocks.heading(title, 3), _tiles(tiles), about] if tiles else []


def first_tries(ui: ScreenBuilder, game: Game, learner: Learner) -> list[Block]:
    progress, title = learner.progress, blocks.heading(ui.say("first-tries"), 3)
    weeks = progress.by_week(game.name).items()
    full = [each for each in weeks if each[1].problems >= ENOUGH_IN_A_WEEK][-_WEEKS_SHOWN:]
    if len(full) > 1:
        bars = [_week(ui, monday, week.unaided / week.problems) for monday, week in full]
        about = ui.say("first-tries-weekly", least=ENOUGH_IN_A_WEEK)
        return [title, _bars(bars, upright=True), blocks.text(about, "about")]
    total = progress.totals(game.name)
    if not total.problems:
        return []
    bar = _share(ui, ui.say("first-tries-so-far"), total.unaided, total.problems)
    about = ui.say("first-tries-later", least=ENOUGH_IN_A_WEEK)
    return [title, _bars([bar], upright=False), blocks.text(about, "about")]


def _week(ui: ScreenBuilder, monday: date, share: float) -> Bar:
    label = format_date(monday, "d MMM", locale=ui.voice.lang)
    return {"label": label, "share": share, "text": f"{share:.0%}"}


def _share(ui: ScreenBuilder, label: str, part: int, whole: int) -> Bar:
    return {
        "label": label,
        "share": part / whole,
        "text": ui.say("part-of", part=part, whole=whole),
    }


def wins(ui: ScreenBuilder, game: Game, learner: Learner) -> list[Block]:
    total = learner.progress.totals(game.name)
    counts = [
        (words("rounds-won"), total.rounds_won, total.rounds),
        (words("matches-won"), total.matches_won, total.matches),
    ]
    bars = [_share(ui, ui.say(label), won, played) for label, won, played in counts if played]
    ladder = [_rung(ui, game, level, learner) for level in LEVELS]
    return [
        blocks.heading(ui.say("ladder"), 3),
        *([_bars(bars, upright=False)] if bars else []),
        _tiles(ladder),
        blocks.text(ui.say("ladder-about"), "about"),
    ]


def _rung(ui: ScreenBuilder, game: Game, level: str, learner: Learner) -> Tile:
    best = learner.progress.beaten.get(f"{game.name}/{level}", 0)
    address = f"play/{game.name}/against/{level}"
    return {
        "id": address,
        "href": f"#{address}",
        "label": ui.say("ladder-level", level=level),
        "stars": [n < best for n in range(UNAIDED_WIN)],
        "state": ui.say("ladder-state", best=best),
        "look": "won" if best >= UNAIDED_WIN else "",
    }


def points_thrown(ui: ScreenBuilder, game: Game, learner: Learner) -> list[Block]:
    rounds = [e for e in learner.history.entries if e.game == game.name and e.kind == "round"]
    thrown = [each.thrown for each in rounds if each.thrown is not None][-_ROUNDS_SHOWN:]
    title = blocks.heading(ui.say("thrown"), 3)
    if not thrown:
        return [title, blocks.text(ui.say("thrown-none"), "about")] if rounds else []
    most = max(*thrown, 1)
    bars: list[Bar] = [
        {"label": "", "share": each / most, "text": _points(ui, each)} for each in thrown
    ]
    said = [ui.say("thrown-about", count=len(thrown))]
    if len(thrown) >= ENOUGH_ROUNDS:
        half = len(thrown) // 2
        then, now = (_points(ui, fmean(each)) for each in (thrown[:half], thrown[-half:]))
        said.append(ui.say("thrown-trend", count=half, then=then, now=now))
    return [title, _bars(bars, upright=True), blocks.text(" ".join(said), "about")]


def _points(ui: ScreenBuilder, points: float) -> str:
    return format_decimal(round(points, 1 if points < 10 else 0), locale=ui.voice.lang)
