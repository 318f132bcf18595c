"""What Binder and a hub tell a kernel, and progress of the largest sizes."""

from random import Random

from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.progress import Habit, Progress, Standing
from tests.visitor import LIBRARY

BINDER = {
    "BINDER_LAUNCH_HOST": "https://binder.invalid/",
    "BINDER_REQUEST": "v2/gh/owner/repo/HEAD",
    "JUPYTERHUB_SERVICE_PREFIX": "/user/x/",
}
LAUNCH = "https://binder.invalid/v2/gh/owner/repo/HEAD"


def whole_course():
    """Every step, skill and mistake, at scattered times, which pack worst."""
    chance, subjects = Random(1), SUBJECTS.values()

    def time():
        return 1_800_000_000 + chance.randrange(30_000_000)

    def few():
        return chance.randrange(20)

    lessons = [each for subject in subjects for each in LIBRARY.lessons(subject.game).values()]
    skills = [skill.key for subject in subjects for skill in subject.skills.values()]
    mistakes = [f"{each.game.name}/{name}" for each in subjects for name in each.mistakes]
    return Progress(
        frozenset(entry.key for lesson in lessons for entry in lesson.entries),
        {key: Standing(time(), few(), 1, few(), time()) for key in skills},
        {key: Habit(time(), few(), few()) for key in mistakes},
    )


def oversized_progress():
    chance = Random(1)
    return Progress(frozenset(f"scopa/99/{chance.randbytes(8).hex()}" for _ in range(800)))
