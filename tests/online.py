"""What Binder and a hub tell a kernel, and progress of the largest sizes."""

from random import Random

from cardgames.games import GAMES
from cardgames.ui.history.mastery import MistakeRecord, SkillRecord
from cardgames.ui.history.progress import Progress
from tests.visitor import LIBRARY

BINDER = {
    "BINDER_LAUNCH_HOST": "https://binder.invalid/",
    "BINDER_REQUEST": "v2/gh/owner/repo/HEAD",
    "JUPYTERHUB_SERVICE_PREFIX": "/user/x/",
}
LAUNCH = "https://binder.invalid/v2/gh/owner/repo/HEAD"


def whole_course():
    """Every step, skill and mistake, at scattered times, which pack worst."""
    chance, subjects = Random(1), GAMES.values()

    def time():
        return 1_800_000_000 + chance.randrange(30_000_000)

    def few():
        return chance.randrange(20)

    lessons = [each for taught in subjects for each in LIBRARY.lessons(taught.game).values()]
    skills = [skill.key for taught in subjects for skill in taught.skills.values()]
    mistakes = [f"{each.game.name}/{name}" for each in subjects for name in each.mistakes]
    return Progress(
        {entry.key for lesson in lessons for entry in lesson.entries},
        {key: SkillRecord(time(), few(), 1, few(), time()) for key in skills},
        {key: MistakeRecord(time(), few(), few()) for key in mistakes},
    )


def oversized_progress():
    chance = Random(1)
    return Progress({f"scopa/99/{chance.randbytes(8).hex()}" for _ in range(800)})
