"""The packs of files that a browser downloads. web/packs.js reads them.

They are compressed here, so that they are as small on a host that compresses nothing.
"""

import gzip
import json
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from cardgames.core.errors import ImpossibleError
from cardgames.hosts.browser import sources
from cardgames.hosts.browser.sources import Files
from cardgames.ui.speech import words

TEACHER_FOLDER = "/teacher"
LATER_STDLIB = "/stdlib.zip"
PYTHON_PACKS = ("pyodide", "stdlib", "libraries", "tutor")
"""In the order in which the worker needs them. Any other pack is fetched when it is asked for."""
_HERE = Path(__file__).parent
_NODE_PATIENCE = 900  # Seconds.


def json_pack(name: str, text: bytes) -> Files:
    """A pack that the page reads with `downloads.json(name)`."""
    return {name: pack({name: text})}


def python_packs(pyodide: Files, teachers: Files, environment: Mapping[str, str]) -> Files:
    """By name. Only `tutor` changes from one version of a site to the next."""
    trees = {
        "stdlib": sources.standard_library(pyodide["python_stdlib.zip"]),
        "libraries": sources.libraries(),
        "tutor": sources.tutor(),
        "teacher": teachers,
    }
    later: Files = {}
    if node := shutil.which("node"):
        trimmed = pyodide | {"python_stdlib.zip": _zip(trees["stdlib"])}
        trees, at_start = _compiled(node, trees | {"pyodide": trimmed}, environment)
        # Python starts on the few modules that it needs, while the others are on their way.
        unneeded = [name for name in trees["stdlib"] if _package(name) not in at_start]
        later = {name: trees["stdlib"].pop(name) for name in unneeded}
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    runtime = {name: content for name, content in pyodide.items() if name != "python_stdlib.zip"}
    return {
        "pyodide": pack(runtime | {"pyodide-lock.json": json.dumps(lock).encode()}),
        "stdlib": pack({"python_stdlib.zip": _zip(trees["stdlib"])}),
        "libraries": pack({LATER_STDLIB: _zip(later)} | _at("/libraries", trees["libraries"])),
        "tutor": pack(_at("/tutor", trees["tutor"]) | _at(TEACHER_FOLDER, trees["teacher"])),
    }


def _compiled(
    node: str, trees: dict[str, Files], environment: Mapping[str, str]
) -> tuple[dict[str, Files], set[str]]:
    """Return the trees as bytecode, and the packages that Python imports as it starts.

    Bytecode starts three times as fast, and only the browser's own Python can make it.
    """
    with tempfile.TemporaryDirectory() as scratch:
        for tree, files in trees.items():
            Path(scratch, tree).mkdir()
            for name, content in files.items():
                path = Path(scratch, tree, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        Path(scratch, "environment.json").write_text(json.dumps(environment))
        command = [node, str(_HERE / "compile.mjs"), scratch]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=_NODE_PATIENCE)
        except subprocess.CalledProcessError as error:
            cause = error.stderr.decode(errors="replace").strip()[-1000:]
            raise ImpossibleError(words("site-trial-failed", cause=cause)) from error
        except subprocess.TimeoutExpired as error:
            raise ImpossibleError(words("site-trial-failed", cause=str(error))) from error
        at_start = Path(scratch, "at-start.txt").read_text("utf-8").split()
        compiled = {
            tree: {
                name: path.read_bytes()
                for name, path in sources.files_under(Path(scratch, tree)).items()
                if path.suffix != ".py"
            }
            for tree in trees
        }
        return compiled, set(map(_package, at_start))


def _package(name: str) -> str:
    """The first part of a module's name, or of its file's."""
    return name.partition("/")[0].partition(".")[0]


def _at(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _zip(files: Files) -> bytes:
    with ZipFile(made := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])  # With no date, so that builds repeat.
    return made.getvalue()


def pack(files: Files) -> bytes:
    """A line of JSON with each name and size, and then the contents."""
    names = sorted(files, key=lambda name: (name.rpartition(".")[2], name))
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), mtime=0)
