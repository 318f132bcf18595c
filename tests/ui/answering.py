"""Answering whatever problem a visitor is at: rightly, after a hint, or after a wrong try."""

from cardgames.core.tasks import CANNOT, Question


def give(visitor, answer):
    attempt = visitor.runner.attempt
    if isinstance(visitor.runner.task, Question):
        attempt.answer(answer)
    elif answer == CANNOT:
        attempt.give_up()
    else:
        attempt.attempt(answer)
    assert attempt.remark.tone != "right"
    attempt.remark = None  # It has been read, and may not pass for a second refusal.
    return visitor.send(kind="stored")


def wrong_answer(runner):
    """One that is refused or misses the aim, if there is a simple one."""
    task = runner.task
    if isinstance(task, Question):
        offered = [*(choice.key for choice in task.choices), *task.numbers] or [999]
        wrong = [each for each in offered if each not in task.accepted]
        return wrong[0] if wrong and task.form != "pick" else None
    start = runner.attempt.position
    if task.goal.opponent or start != task.position:
        return None
    missing = (
        move
        for move in start.moves()
        if task.turn_is_over(after := start.play(move)) and not task.met(after)
    )
    return next(missing, CANNOT if task.goal.cannot and task.plan(start) else None)


def answer(visitor, outcome):
    """Solve the problem so that its first try goes this way. Returns the way that it did go."""
    if outcome == "wrong" and (wrong := wrong_answer(visitor.runner)) is not None:
        give(visitor, wrong).follow_hints()
        return "wrong"
    if outcome == "helped":
        visitor.runner.attempt.climb()
    visitor.follow_hints()
    return "helped" if outcome == "helped" else "unaided"
