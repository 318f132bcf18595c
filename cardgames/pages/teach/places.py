"""Where a pupil is, in the teacher's language."""

from cardgames.classroom.results import Pupil
from cardgames.pages.library import TONIGHT, Library
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.pen import Pen

_PAGES = {
    "progress": "progress",
    "referee": "referee-title",
    "house": "house-title",
    "pad": "pad-title",
    "play": "where-match",
    "position": "where-position",
}


def where(pen: Pen, library: Library, pupil: Pupil) -> str:
    first, *rest = pupil.place.split("/")
    if first not in SUBJECTS:
        return pen.say(_PAGES.get(first, "home"))
    subject = SUBJECTS[first]
    lessons = {str(number): each for number, each in library.lessons(subject.game).items()}
    match rest:
        case [number, *_] if number in lessons:
            place = lessons[number].heading(pen.voice.lang)[0]
        case [name, *_] if name == TONIGHT:
            place = pen.say("tonight")
        case ["practice", skill] if skill in subject.skills:
            place = pen.say("practise", skill=subject.skills[skill].title)
        case ["rules", *_]:
            place = pen.say("rulebook")
        case _:
            place = pen.say("all-lessons")
    return " · ".join(filter(None, [pen.say(subject.game.title), place, pupil.step]))
