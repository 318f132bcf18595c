"""The Python and the lessons that go to the browser. Ours are taken by the folder."""

import json
import pickle
import re
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from cardgames.core.speech import LANGUAGES
from cardgames.features.library.cells import read_cells
from cardgames.features.library.folder import lessons_folder
from cardgames.features.library.teacher.cell_runner import plain_python
from cardgames.features.library.teacher.folder import TeacherFolder
from cardgames.features.library.translation import catalogue_path
from cardgames.ui.speech import PACKAGE

Files = dict[str, bytes]
"""Contents, by a path with forward slashes."""

LIBRARIES = (
    *("attrs", "babel", "fluent.runtime", "fluent.syntax", "mistune", "platformdirs", "pytz"),
    *("segno", "typing_extensions"),
)
_OF_HOSTS = ("hosts/__init__.py", "hosts/browser/bridge.py")
_LOCALES = {f"{name}.dat" for name in ("root", *LANGUAGES)}
_UNUSED_NAMES = re.compile(r"currency_names|unit_|_zones|territories|languages|scripts")
# What needs a terminal, a network, a second process or another system, or stands in for C.
_UNUSED = re.compile(
    r"""(_pydatetime|_pyio|_pyrepl|bdb|cProfile|cmd|compileall|configparser|ctypes|doctest
    |fileinput|ftplib|getpass|http/(server|cookie\w+)|imaplib|mailbox|modulefinder|multiprocessing
    |optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pyclbr|pydoc|smtplib|socketserver
    |symtable|tabnanny|tarfile|tomllib|trace|tracemalloc|unittest|wave|wsgiref|xml/dom|xmlrpc
    |asyncio/(proactor_events|windows_\w+)|encodings/(?!__init__|aliases|ascii|cp437|latin|u)\w+
    |babel/messages/(extract|frontend|jslexer|setuptools_frontend)|segno/(cli|helpers)
    |platformdirs/(android|macos|windows))[/.]""",
    re.VERBOSE,
)


def standard_library(archive: bytes) -> Files:
    with ZipFile(BytesIO(archive)) as whole:
        names = (name for name in whole.namelist() if not name.endswith("/"))
        return {name: whole.read(name) for name in names if not _UNUSED.match(name)}


def libraries() -> Files:
    """As they are installed here. All are pure Python."""
    files = {}
    for path in (path for name in LIBRARIES for path in distribution(name).files or ()):
        name = path.as_posix()
        if path.name in _LOCALES:
            # Babel's own files. Names of currencies, units and countries are most of their size.
            data = pickle.loads(path.read_binary())
            data |= {key: {} for key in data if _UNUSED_NAMES.search(key)}
            files[name] = pickle.dumps(data, protocol=4)
        elif name.endswith((".py", "/global.dat")) and not (_UNUSED.match(name) or ".." in name):
            files[name] = path.read_binary()
    return files


def tutor() -> Files:
    """The package and our lessons, without what only a server or the page itself uses."""
    files = {}
    for name, path in files_under(PACKAGE).items():
        elsewhere = name.startswith(("app/", "explore/", "hosts/", "lessons/"))
        if name in _OF_HOSTS or not (elsewhere or path.suffix in (".js", ".css")):
            files[f"cardgames/{name}"] = path.read_bytes()
    for name, path in files_under(lessons_folder()).items():
        if not name.startswith("explore/"):
            content = path.read_bytes()
            files[f"cardgames/lessons/{name}"] = (
                bare(content) if path.suffix == ".ipynb" else content
            )
    return files


def teachers_lessons(folder: TeacherFolder) -> Files:
    """Only the notebooks that passed their check, and their translations: a site is public."""
    files = {}
    for source in (lesson.source for lesson in folder.lessons):
        files[source.name] = bare(source.content)
        for lang, catalogue in source.catalogues.items():
            files[catalogue_path(Path(source.name), lang).as_posix()] = catalogue
    return files


def bare(notebook: bytes) -> bytes:
    """With no saved outputs, and no syntax that needs IPython."""
    cells = [
        {
            "id": cell.saved_id,
            "cell_type": cell.kind,
            "metadata": {"tags": cell.tags},
            "source": plain_python(cell.source) if cell.kind == "code" else cell.source,
        }
        for cell in read_cells(notebook)
    ]
    return json.dumps({"cells": cells}).encode()


def files_under(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path
        for name, path in found.items()
        if path.is_file()
        and not any(part.startswith((".", "__pycache__")) for part in PurePosixPath(name).parts)
    }
