"""The notebook that `cardgames new-lesson` writes."""

from typing import Any

from cardgames.tutor.speech import words

_HAND = "Kh Kd Kc 4s 5s 6s 2h 9h 3d 7d Jd 2c 8c Qs"

# For each game and step: the rule that is stated first, and the exercise.
STARTERS = {
    "scopa": {
        "take": (
            "equal",
            'puzzle(scopa.position(hand="7c 2b", table="7d 4s 3b"), goal=scopa.takes("7d"))',
        ),
        "sum": ("sum", 'quiz(scopa.ask.what_it_takes("9c", table="4s 5b 7d"))'),
        "sweep": (
            "scopa",
            'puzzle(scopa.position(hand="6d 10s", table="1c 2s 3b"), goal=scopa.sweeps())',
        ),
    },
    "scala40": {
        "kind": ("meld", 'quiz(scala40.ask.meld_kind("5h 6h 7h"))'),
        "worth": ("values", 'quiz(scala40.ask.worth("Kh Kd Kc / 4s 5s 6s"))'),
        "open": ("opening", f'puzzle(scala40.your_turn("{_HAND}"), goal=scala40.opens())'),
    },
}


def starter(game: str, title: str, lang: str) -> dict[str, Any]:
    def say(key: str) -> str:
        return words(f"starter-{key}").say(lang)

    setup = f"from cardgames.lesson import puzzle, quiz, rule, {', '.join(sorted(STARTERS))}"
    cells = [
        _text("title", f"# {title}\n{say('about')}"),
        _code("setup", f"# {say('comment')}\n# {say(f'{game}-cards')}\n{setup}"),
    ]
    for name, (rule, exercise) in STARTERS[game].items():
        cells += [
            _text(f"{name}-text", say(f"{game}-{name}")),
            _code(f"{name}-rule", f'rule({game}, "{rule}")'),
            _code(name, exercise),
        ]
    return {
        "cells": [*cells, _text("ending", say("end"))],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _text(name: str, source: str) -> dict[str, Any]:
    lines = source.splitlines(keepends=True)
    return {"cell_type": "markdown", "id": name, "metadata": {}, "source": lines}


def _code(name: str, source: str) -> dict[str, Any]:
    return _text(name, source) | {"cell_type": "code", "execution_count": None, "outputs": []}
