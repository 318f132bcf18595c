"""Run the essays and save their outputs: `python -m scripts.refresh_essays [NOTEBOOK ...]`.

The folded answers are run too, after the essay, so that a broken one is noticed.
"""

import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from cardgames.features.library.folder import lessons_folder

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
WIDGET = "application/vnd.jupyter.widget-view+json"
LIVE_ONLY = "<p><i>The table appears here when you run the notebook.</i></p>"


def essays() -> list[Path]:
    return sorted((lessons_folder() / "explore").glob("[!.]*.ipynb"))


def answers(notebook: NotebookNode) -> list[str]:
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    return re.findall(r"(?s)```python\n(.*?)```", prose)


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    length = len(notebook.cells)
    notebook.cells += map(new_code_cell, answers(notebook))
    tidy = {"record_timing": False, "store_widget_state": False, "coalesce_streams": True}
    NotebookClient(notebook, **tidy).execute()
    del notebook.cells[length:]
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if output.get("data", {}).pop(WIDGET, None):
                output.data["text/html"] = LIVE_ONLY
            if "image/png" in output.get("data", {}):
                output.metadata["image/png"] = {"alt": cell.metadata["alt"]}
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for each in [Path(name) for name in sys.argv[1:]] or essays():
        refresh(each)
