"""The history of a learner who has done 20 problems and both day's hands every day for years."""

import random
from datetime import UTC, datetime
from functools import cache

from cardgames.games import GAMES
from cardgames.ui.history.entry import Entry
from cardgames.ui.history.history import History
from cardgames.ui.history.mastery import DAY
from tests.visitor import NOW, Visitor

DEVICE = "0123456789abcdef"


def entries(days, a_day=20, device=DEVICE, seed=0):
    """Up to the day before `NOW`."""
    chance, number = random.Random(seed), 0
    skills = [skill for taught in GAMES.values() for skill in taught.skills.values()]
    for ago in range(days, 0, -1):
        at = NOW - ago * DAY
        day = str(datetime.fromtimestamp(at, UTC).date())
        names = [f"{game}/today/{day}/0" for game in GAMES] + [""] * a_day
        for name in names[:a_day]:
            skill, number = chance.choice(skills), number + 1
            game = name.partition("/")[0] or skill.game.name
            skill = skill.id if game == skill.game.name else "dealing"
            outcome = chance.choice(["unaided"] * 6 + ["helped", "wrong"])
            made = chance.sample(sorted(GAMES[game].mistakes), 2)
            yield Entry(
                *(at + number % a_day, device, number, day, game, "standard", "problem", name),
                *("practice", outcome, True, skill),
                *(((made[0],), ()) if outcome == "wrong" else ((), (made[1],))),
            )


@cache
def _stored(days):
    every, visitor = list(entries(days)), Visitor()
    history = History()
    for start in range(0, len(every), 1000):
        history = history.merged(History.of(every[start : start + 1000]))
    visitor.session.learner.add_history(history)
    return visitor.send(kind="stored").stored


def stored_after(days):
    return dict(_stored(days))
