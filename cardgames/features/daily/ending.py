"""The end of a session: what got better, and what comes tomorrow."""

from collections.abc import Callable, Iterator

from cardgames.core.speech import Message, listed
from cardgames.features.course.today import today_link
from cardgames.features.daily.plan import DailyPlan, picker_for
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.history import History
from cardgames.ui.history.mastery import DAY
from cardgames.ui.history.progress import Progress
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

_MOST_NAMED = 3


def not_started_blocks(ui: ScreenBuilder) -> list[Block]:
    ways = (ui.link(each.game.title, name, primary=True) for name, each in GAMES.items())
    return [
        blocks.section("ending", blocks.text(ui.say("daily-not-started")), blocks.buttons(*ways))
    ]


def ending_blocks(
    ui: ScreenBuilder, plan: DailyPlan, learner: Learner, again: Callable[[], None]
) -> list[Block]:
    history, games, own = learner.history, picker_for(learner).games, plan.answers(learner)
    so_far = history.entries[: history.entries.index(own[-1]) + 1] if own else ()
    others = tuple(entry for entry in so_far if entry not in own)
    before, now = (History(history.summary, each).progress for each in (others, so_far))
    answered = now.totals().problems - before.totals().problems
    right = now.totals().unaided - before.totals().unaided
    shown: list[Block] = [
        blocks.heading(ui.say("daily-done" if own else "daily-skipped")),
        *([blocks.text(ui.say("daily-score", right=right, count=answered))] if answered else []),
    ]
    if gains := list(_gains(before, now)):
        shown += [
            blocks.heading(ui.say("daily-better"), 3),
            *(blocks.text(ui.say(g)) for g in gains),
        ]
    shown.append(blocks.heading(ui.say("daily-tomorrow"), 3))
    shown += [blocks.text(ui.say(each)) for each in _tomorrow(learner)]
    ways = [
        ui.link("progress", "progress", primary=True),
        ui.button("again", "daily-again", again),
    ]
    for taught in games:
        for link in today_link(ui, taught, learner):
            label = ui.say("daily-hand-of", game=taught.game.title, hand=link["label"])
            ways.append(link | {"label": label})
    return [blocks.section("ending", *shown, blocks.buttons(*ways))]


def _gains(before: Progress, now: Progress) -> Iterator[Message]:
    for name, taught in GAMES.items():
        for skill in taught.skills.values():
            old, new = before.standing(skill.key), now.standing(skill.key)
            if new.passes > old.passes:
                yield words("daily-reviewed" if old.mastered else "mastery-won", skill=skill.title)
            elif new.streak > old.streak and not new.mastered:
                yield words("daily-in-a-row", skill=skill.title, streak=new.streak)
        for mistake in taught.mistakes.values():
            was, is_now = (each.mistakes.get(f"{name}/{mistake.id}") for each in (before, now))
            if was and is_now and was.lingers and not is_now.lingers:
                yield words("daily-cleared", mistake=mistake.title)


def _tomorrow(learner: Learner) -> Iterator[Message]:
    picker = picker_for(learner)
    if lingering := picker.lingering():
        skill = GAMES[lingering[0].game].skills[lingering[0].skill]
        yield words("daily-next-mistake", skill=skill.title)
    if due := picker.due(picker.now + DAY)[:_MOST_NAMED]:
        titles = [words("daily-quoted", skill=each.title) for each in due]
        yield words("daily-next-review", skills=listed(titles))
    if new := picker.new_skill():
        yield words("daily-next-new", skill=new.title)
    yield words("daily-next-hand")
