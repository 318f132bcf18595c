"""The screens of every step, drill and match, gathered with no browser. None is named here.

Each comes as a name and a list: a table as it starts, and then the same table with rulings.
"""

from cardgames.core.tasks import CANNOT, HARDEST, Question, traps_in
from cardgames.games import GAMES
from cardgames.ui.history.history import History
from cardgames.ui.history.mastery import SkillRecord
from cardgames.ui.history.progress import Progress
from tests.ui.players import next_tap, offered, round_over, your_turn
from tests.visitor import LIBRARY, Visitor, parts


def _wordiest(screens):
    return max(screens, key=lambda screen: len((screen["stage"]["remark"] or {}).get("text", "")))


def _rulings(visitor):
    """The longest of the three hints, and of the answers to a typical mistake."""
    runner, screens = visitor.runner, [visitor.screen]
    for slip in traps_in(runner.task)[:1]:
        if isinstance(runner.task, Question):
            runner.attempt.answer(slip.answer)
        elif slip.answer == CANNOT:
            runner.attempt.give_up()
        elif not runner.attempt.position.check(slip.answer):
            runner.attempt.attempt(slip.answer)
        screens.append(visitor.send(kind="stored").screen)
    if "hint" in offered(visitor):  # A test has none before the first try.
        screens += [visitor.tap("hint").screen for _ in range(3)]
    return _wordiest(screens)


def _tasks(visitor, name):
    runner = visitor.runner
    while not runner.done:
        task, serial, on_the_way = runner.task, runner.serial, []
        start, ruled = visitor.screen, _rulings(visitor)
        yield f"{name} #{serial}", [start, ruled]
        while runner.task is task and not runner.done:
            tap, typed = runner.next_tap()
            if visitor.tap(tap, typed=typed or "").runner.task is task:
                on_the_way.append(visitor.screen)
        # Where the cards stay as they were, a shorter ruling would show nothing new.
        same_cards = isinstance(task, Question) and not task.after
        played = _wordiest([*[ruled] * same_cards, *on_the_way[::-1]])
        if played is not ruled:
            yield f"{name} #{serial}, played", [played]


def steps(game, settings, but=()):
    visitor = Visitor(f"?{settings}&seed=1")
    rules = visitor.session.learner.settings.rules_for(game)
    for lesson in (LIBRARY.tonight(game), *LIBRARY.lessons(game).values()):
        for entry in lesson.entries:
            if entry.key not in but and LIBRARY.applies(entry, rules):
                yield from _tasks(visitor.go(entry.key), entry.key)


def worked_examples(game, settings):
    visitor = Visitor(f"?{settings}&seed=1")
    for link in [*parts(visitor.go(f"{game.name}/rules").screen["blocks"])]:
        if "/rules/" in link.get("href", "") and "stage" in visitor.go(link["href"]).screen:
            yield link["href"], [visitor.screen]


def drills(game, settings):
    """One problem of each skill at its hardest, where the tables are fullest."""
    visitor = Visitor(f"?{settings}&seed=1")
    learner = visitor.session.learner
    for skill in GAMES[game.name].skills.values():
        learner.history = History(Progress(skills={skill.key: SkillRecord(level=HARDEST)}))
        address = f"{game.name}/practice/{skill.id}"
        assert visitor.go(address).runner.drill_place.level == HARDEST
        yield from _tasks(visitor, address)


def _ladder(visitor):
    while "show-me" not in offered(visitor):
        yield visitor.tap("hint").screen


def matches(game, settings):
    """A round at the smallest, the next and the largest table, now and then with the coach."""
    sizes = Visitor(f"?{settings}").session.learner.settings.rules_for(game).tables
    for players, sides in (*sorted(sizes)[:2], max(sizes)):
        address = f"play/{game.name}/deal/1.{players}.{sides}.{players - 1}.19"
        visitor, turns, was_yours = Visitor(f"{address}?{settings}"), 0, False
        assert not visitor.screen["notice"]
        while not round_over(visitor):
            if your_turn(visitor) and not was_yours and (turns := turns + 1) % 3 == 1:
                start = visitor.screen
                coached = _wordiest([*_ladder(visitor)])
                yield f"{address}, turn {turns}", [start, coached]
            was_yours = your_turn(visitor)
            visitor.tap(next_tap(visitor))
        yield f"{address}, over", [visitor.screen]
        if visitor.session.page.state.at.can_count:
            yield f"{address}, counting", [visitor.tap("count").screen]
