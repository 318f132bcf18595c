"""`cardgames serve --lessons DIR`: the teacher's folder is vetted before anyone is let in."""

from pathlib import Path

from cardgames.pages.folder import notebooks_in, own_folder


def vetted_folder(given: str | None, rules: str | None, lang: str | None) -> str | None:
    """The folder to tell the kernels of, once the terminal has been told what is in it."""
    folder = Path(given).expanduser().absolute() if given is not None else own_folder()
    if folder is None:
        return None
    notebooks_in(folder)
    return str(folder)
