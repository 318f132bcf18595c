"""The most crowded tables that must still fit, each with a ruling."""

import nbformat

from cardgames.features.library.library import LessonLibrary
from tests.visitor import Visitor, new_session

SCOPA = """puzzle(scopa.position(rules="standard", players=6, hand="7c 2b 10s",
    table="7d 4s 3b 9c 1d 1c 5s 6b 8d 8c 9b 6s"), goal=scopa.takes("7d"))"""
SCALA = """puzzle(scala40.position(
    hands="Kh Kd Kc Ks 2s 5c 7d 9s Js 4h 6d 10h 3c Ad / 8s 9h / 8s Qd / 2c 5d / 7c Jd / 4s 10d",
    melds="Ah 2h 3h / 4h 5h 6h / 7h 8h 9h / 10h Jh Qh / Ad 2d 3d / 4d 5d 6d / 7d 8d 9d"
    " / 10d Jd Qd / Ac 2c 3c / 4c 5c 6c / 7c 8c 9c / 10c Jc Qc / As 2s 3s / 4s 5s JK / 10s Js Qs",
), goal=scala40.opens())"""
WRONG_TRIES = {
    "scopa": (SCOPA, ("hand-7c", "table-4s", "table-3b", "play")),
    "scala40": (SCALA, ("hand-9s", "discard")),
}


def crowded_tables(folder):
    new = nbformat.v4
    for game, (step, _) in WRONG_TRIES.items():
        cells = [
            new.new_markdown_cell("# Crowded\nAs full as a table gets."),
            new.new_code_cell("from cardgames.lesson import puzzle, scala40, scopa"),
            new.new_code_cell(step),
        ]
        (folder / game).mkdir()
        nbformat.write(new.new_notebook(cells=cells), folder / game / "01-crowded.ipynb")
    visitor = Visitor(session=new_session(LessonLibrary(folder)))
    for game, (_, taps) in WRONG_TRIES.items():
        yield f"crowded {game}", [visitor.go(f"{game}/1").screen, visitor.tap(*taps).screen]
