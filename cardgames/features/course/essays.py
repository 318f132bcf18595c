"""Links to the notebooks in `lessons/explore`, where JupyterLab is there to open them."""

from functools import cache

from cardgames.features.library.cells import read_cells
from cardgames.features.library.folder import lessons_folder
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import Control


def essay_links(ui: ScreenBuilder) -> list[Control]:
    # Voila has this address only inside a Jupyter server, as on Binder. Alone, it has no Lab.
    server, inside, notebook = ui.links.page.partition("voila/render/")
    if not inside or not notebook.endswith("index.ipynb"):
        return []
    folder = f"{server}lab/tree/{notebook.removesuffix('index.ipynb')}explore"
    return [
        {"id": f"essay-{name}", "label": title, "href": f"{folder}/{name}.ipynb"}
        for name, title in _titles().items()
    ]


@cache
def _titles() -> dict[str, str]:
    return {
        path.stem: read_cells(path.read_bytes())[0].source.partition("\n")[0].lstrip("# ")
        for path in sorted((lessons_folder() / "explore").glob("*.ipynb"))
    }
