"""Where a pupil is, in the teacher's language."""

from cardgames.features.classroom.rows import Pupil
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.notebook import TONIGHT
from cardgames.games import GAMES
from cardgames.ui.builder import ScreenBuilder

_PAGES = {
    "progress": "progress",
    "referee": "referee-title",
    "house": "house-title",
    "pad": "pad-title",
    "play": "where-match",
    "table": "tables-title",
    "homework": "teach-homework",
    "exercises": "where-position",
    "position": "where-position",
}


def where(ui: ScreenBuilder, library: LessonLibrary, pupil: Pupil) -> str:
    if not (pupil.seen or pupil.place):
        return "–"
    first, *rest = pupil.place.split("/")
    if first not in GAMES:
        return ui.say(_PAGES.get(first, "home"))
    taught = GAMES[first]
    lessons = {str(number): each for number, each in library.lessons(taught.game).items()}
    match rest:
        case [number, *_] if number in lessons:
            place = lessons[number].heading(ui.voice.lang)[0]
        case [name, *_] if name == TONIGHT:
            place = ui.say("tonight")
        case ["practice", skill] if skill in taught.skills:
            place = ui.say("practise", skill=taught.skills[skill].title)
        case ["rules", *_]:
            place = ui.say("rulebook")
        case _:
            place = ui.say("all-lessons")
    return " · ".join(filter(None, [ui.say(taught.game.title), place, pupil.step]))
