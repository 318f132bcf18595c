"""Notebooks as a teacher might save them."""

import json
from pathlib import Path

IMPORT = "from cardgames.lesson import puzzle, quiz, rule, scala40, scopa"
TAKE = 'puzzle(scopa.position(hand="7c 2b", table="7d 4s 3b"), goal=scopa.takes("7d"))'
MELD = 'quiz(scala40.ask.meld_kind("5h 6h 7h"))'


class Text(str):
    """A Markdown cell. A plain string is code."""


def write(path: Path, *sources: str, ids: bool = True) -> Path:
    """The cells' ids are `c1`, `c2` and so on."""
    cells = [
        {
            "cell_type": "markdown" if isinstance(source, Text) else "code",
            "metadata": {},
            "source": source.splitlines(keepends=True),
            **({"id": f"c{place}"} if ids else {}),
        }
        for place, source in enumerate(sources, start=1)
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5 if ids else 2}
    path.write_text(json.dumps(notebook, indent=1), encoding="utf-8")
    return path
