"""A set as a lesson notebook.

The teacher's words go only into Markdown cells, escaped. The code is written from cards that have
been read and from the game's own goals, so no text from a file or a link ever reaches it.
"""

import json
from collections.abc import Mapping

from cardgames.core.house import HouseRules
from cardgames.features.exercises.sets import ExerciseSet, OwnExercise
from cardgames.features.library.starter import code_cell, text_cell, written_notebook
from cardgames.features.library.teacher.prose import literal


def lesson_notebook(exercises: ExerciseSet, rules: HouseRules, lang: str) -> str:
    """It holds the exercises that fit these rules."""
    cells = [
        text_cell("title", f"# {literal(exercises.heading.say(lang))}"),
        code_cell("setup", f"from cardgames.lesson import puzzle, {exercises.game.name}"),
    ]
    for item in exercises.fitting(rules).values():
        if item.words:
            cells.append(text_cell(f"words-{item.id}", literal(item.words)))
        cells.append(code_cell(f"exercise-{item.id}", _step(item, rules)))
    return written_notebook(cells)


def _step(item: OwnExercise, rules: HouseRules) -> str:
    name, position = item.game.name, item.position
    setup, case = position.setup, position.case
    own_rules = {} if rules == item.game.rules.read() else {"rules": str(rules)}
    cards = _arguments({**setup.keywords(case, rules), **own_rules})
    goal = setup.goals(case, item.posed(rules)[1].position)[position.task]
    return (
        f"puzzle(\n    {name}.position({cards}),\n"
        f"    {name}.{goal.func.__name__}({_arguments(goal.keywords)}),\n)"
    )


def _arguments(keywords: Mapping[str, object]) -> str:
    return ", ".join(
        f"{name}={json.dumps(value) if isinstance(value, str) else value}"
        for name, value in keywords.items()
    )
