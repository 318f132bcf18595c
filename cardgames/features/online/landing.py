"""Where a link for pupils leads: a step chosen with buttons, or any link pasted from the tutor."""

from collections.abc import Callable, Mapping
from functools import partial
from urllib.parse import parse_qs

from cardgames.core.chance import read_seed
from cardgames.core.errors import UnreadableError, quoted
from cardgames.core.game import Game
from cardgames.core.speech import words as core_words
from cardgames.features.course.step_sequence import StepSequence
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT
from cardgames.features.stores import feature_stores
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.address import Address
from cardgames.ui.blocks import Switch
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import is_name_setting
from cardgames.ui.learner import Learner
from cardgames.ui.names import read_name
from cardgames.ui.page import Router
from cardgames.ui.preferences import Preferences
from cardgames.ui.screen import Block
from cardgames.ui.settings import Settings
from cardgames.ui.speech import words

LONGEST_PASTED = 2_000
Place = tuple[str, ...]


def read_link(typed: str) -> Address:
    """The address in a link of any kind: this tutor's, a class's, a hub's or a Binder's."""
    if len(typed) > LONGEST_PASTED:
        raise UnreadableError(core_words("too-long", length=len(typed), limit=LONGEST_PASTED))
    text = typed.strip()
    if "#" in text:
        text = text.partition("#")[2]
    elif "://" in text or "urlpath=" in text or "?at=" in text:
        text = _query(_query(text, "urlpath") or text, "at")
    address = Address.read(text)
    if not address.path:
        raise UnreadableError(words("online-no-place"))
    # The teacher's own progress must not turn up among the pupils' results.
    path = address.path[:1] if address.path[0].lower() == "progress" else address.path
    shared = (each for each in address.settings if each[0] not in ("progress", "kept"))
    return Address(path, tuple(shared))


def _query(link: str, name: str) -> str:
    return parse_qs(link.partition("?")[2]).get(name, [""])[0]


def game_of(place: Place) -> Game | None:
    return next((GAMES[n].game for n in map(str.lower, place[:2]) if n in GAMES), None)


def settings_at(address: Address, chosen: Settings) -> Settings:
    """What the address names beats what the teacher has chosen."""
    for name, value in address.settings:
        if name == "seed":
            read_seed(value)
        elif is_name_setting(name):
            read_name(value)
        else:
            chosen = chosen.with_choice(name, value, game_of(address.path))
    return chosen


def check(address: Address, router: Router, chosen: Settings) -> None:
    """Open it as a pupil would, so that the teacher is the one to hear of a fault."""
    if [part.lower() for part in address.path[:2]] == ["teach", "online"]:
        raise UnreadableError(words("online-no-place"))
    pupil = Learner(Preferences(settings_at(address, chosen)), feature_stores())
    router(address.path, pupil)
    if pupil.notice and pupil.notice != words("step-passed-over"):
        raise UnreadableError(pupil.notice)


def switches(
    ui: ScreenBuilder,
    library: LessonLibrary,
    settings: Settings,
    place: Place,
    choose: Callable[[Place], None],
) -> list[Switch]:
    """A row of games, then of the chosen one's lessons, then of that lesson's steps."""

    def row(depth: int, title: str, options: Mapping[str, str], about: str | None = None) -> Switch:
        name = title.removeprefix("online-")
        chosen = place[depth] if place[depth:] else ""
        buttons = [
            ui.button(
                f"{name}-{part or 'any'}",
                words("as-is", text=label),
                partial(choose, (*place[:depth], part) if part else place[:depth]),
                pressed=part == chosen,
            )
            for part, label in options.items()
        ]
        return {"kind": "switch", "label": ui.say(title), "buttons": buttons, "about": about}

    games = {name: ui.say(taught.game.title) for name, taught in GAMES.items()}
    rows = [row(0, "online-game", {"": ui.say("online-front"), **games})]
    if not place or place[0] not in GAMES:
        return rows

    game = GAMES[place[0]].game
    lessons = {str(number): each for number, each in library.lessons(game).items()}
    titles = {number: each.heading(ui.voice.lang)[0] for number, each in lessons.items()}
    ours = {str(number): str(number) for number in library.built_in(game)}
    own = {number: title for number, title in titles.items() if number not in ours}
    number = place[1] if place[1:] else ""
    options = {"": ui.say("online-any-lesson"), TONIGHT: ui.say("tonight"), **ours}
    rows.append(row(1, "online-lesson", options, titles[number] if number in ours else None))
    if own:
        rows.append(
            row(1, "online-own", own, ui.say("online-own-about") if number in own else None)
        )
    if number not in lessons:
        return rows

    rules, route = settings.rules_for(game), StepSequence.of_lesson(game, lessons[number])
    steps = [name for name, entry in route.entries.items() if library.applies(entry, rules)]
    # The first step is the lesson itself.
    numbers = {name if n else "": str(n + 1) for n, name in enumerate(steps)}
    step = place[2] if place[2:] else next(iter(steps), "")
    task = route.entries[step].step.task(rules, 0) if step in steps else None
    about = ui.say(task.ask) if task else None
    return [*rows, row(2, "online-step", numbers, about)] if steps else rows


def or_pasted(ui: ScreenBuilder, rows: list[Switch], place: Place) -> list[Block]:
    """A place that the buttons cannot show, such as a pasted deal, is named instead."""
    pressed = [button["id"] for row in rows for button in row["buttons"] if button["pressed"]]
    if sum(not name.endswith("-any") for name in pressed) == len(place):
        return [*rows]
    return [rows[0], blocks.text(ui.say("online-pasted", place=quoted("#" + "/".join(place))))]
