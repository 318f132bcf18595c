"""The notebook that `cardgames new-lesson` writes, and the cells of any other."""

import json
from typing import Any

from cardgames.games import GAMES
from cardgames.ui.game.taught import StarterLesson
from cardgames.ui.speech import words


def starter(game: str, lesson: StarterLesson, title: str, lang: str) -> str:
    def say(key: str) -> str:
        return words(key).say(lang)

    setup = f"from cardgames.lesson import puzzle, quiz, rule, {', '.join(sorted(GAMES))}"
    comments = f"# {say('starter-comment')}\n# {lesson.how_to_write_cards.say(lang)}"
    cells = [
        text_cell("title", f"# {title}\n{say('starter-about')}"),
        code_cell("setup", f"{comments}\n{setup}"),
    ]
    for name, (prose, rule, exercise) in lesson.steps.items():
        cells += [
            text_cell(f"{name}-text", prose.say(lang)),
            code_cell(f"{name}-rule", f'rule({game}, "{rule}")'),
            code_cell(name, exercise),
        ]
    return written_notebook([*cells, text_cell("ending", say("starter-end"))])


def written_notebook(cells: list[dict[str, Any]]) -> str:
    notebook = {
        "cells": cells,
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def text_cell(name: str, source: str) -> dict[str, Any]:
    lines = source.splitlines(keepends=True)
    return {"cell_type": "markdown", "id": name, "metadata": {}, "source": lines}


def code_cell(name: str, source: str) -> dict[str, Any]:
    return text_cell(name, source) | {"cell_type": "code", "execution_count": None, "outputs": []}
