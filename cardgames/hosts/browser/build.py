"""Every file of a static site, and writing them to a folder."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from cardgames.core.errors import ImpossibleError
from cardgames.features.library.folder import TEACHER_FOLDER_VARIABLE
from cardgames.features.library.teacher.folder import TeacherFolder
from cardgames.features.printing.ready import READY_FOLDER, every_ready_file
from cardgames.hosts.browser.first_page import WEB, first_page, manifest
from cardgames.hosts.browser.licences import licences
from cardgames.hosts.browser.packs import (
    LATER_STDLIB,
    PYTHON_PACKS,
    TEACHER_FOLDER,
    json_pack,
    python_packs,
)
from cardgames.hosts.browser.sources import Files, teachers_lessons
from cardgames.ui.assets import assets
from cardgames.ui.built_site import BUILT_SITE_VARIABLE, BuiltSite
from cardgames.ui.speech import words

SERVICE_WORKER = "service-worker.js"
_APP = "app"
"""The folder in which a name stands for one content, for good."""
_PIECE = 400_000
"""Bytes. A download resumes at a whole piece, which asks nothing of the host."""
_MARK = "const RELEASE = "
_ENTRIES = (
    *(_APP, READY_FOLDER, "index.html", "manifest.json", "licences.txt", "icon.png", "share.png"),
    SERVICE_WORKER,
)


def tutor_files(
    pyodide: Files, teachers: TeacherFolder | None, rules: str = "", lang: str = "", url: str = ""
) -> Files:
    """All but the PDFs."""
    lessons = teachers_lessons(teachers) if teachers else {}
    reports = (
        {n: asdict(r) for n, r in teachers.reports.items() if n in lessons} if teachers else {}
    )
    environment = {
        BUILT_SITE_VARIABLE: BuiltSite(rules, lang, reports).write(),
        TEACHER_FOLDER_VARIABLE: TEACHER_FOLDER if lessons else "",
        "PYTHONPATH": f"/tutor:/libraries:{LATER_STDLIB}",
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    with ThreadPoolExecutor() as beside:
        recording = beside.submit(_recording, environment[BUILT_SITE_VARIABLE])
        packs = python_packs(pyodide, lessons, environment)
    packs |= json_pack("recording", recording.result())
    packs |= json_pack("shell", json.dumps(assets()).encode())
    starts = json.loads(recording.result())["starts"]
    recorded = sorted({start.partition(" ")[2].partition("?")[0] for start in starts})
    return files_around(packs, {"environment": environment, "recorded": recorded}, lang, url)


def _recording(built_site: str) -> bytes:
    """In a process of its own, where the tutor takes itself for the site."""
    others = {name: text for name, text in os.environ.items() if not name.startswith("CARDGAMES_")}
    done = subprocess.run(
        [sys.executable, "-P", "-m", "cardgames.hosts.browser.recorder"],
        env=others | {BUILT_SITE_VARIABLE: built_site},
        capture_output=True,
        check=False,
    )
    if done.returncode or b"Traceback" in done.stderr:
        cause = done.stderr.decode(errors="replace").strip()[-1000:]
        raise ImpossibleError(words("site-trial-failed", cause=cause))
    return done.stdout


def files_around(packs: Files, settings: Mapping[str, object], lang: str, url: str) -> Files:
    """The packs, in pieces named for their contents, with the page and the scripts that load them.

    Every pack is kept for offline use, whether or not the page has asked for it.
    """
    scripts = {f"browser/web/{path.name}": path.read_bytes() for path in sorted(WEB.glob("*.js"))}
    worker = scripts.pop(f"browser/web/{SERVICE_WORKER}")
    scripts["jupyter/loader.js"] = (WEB.parents[1] / "jupyter/loader.js").read_bytes()
    code = f"{_APP}/page-{_digest(scripts)}"
    scripts = {f"{code}/{name}": content for name, content in scripts.items()}
    pieces = {name: _pieces(name, content) for name, content in packs.items()}
    app = scripts | {path: piece for each in pieces.values() for path, piece in each.items()}
    checks = {name: _integrity(content) for name, content in app.items()}
    snapshot = f"{_APP}/snapshot-{_digest(app | {'': json.dumps(settings).encode()})}"
    config = {
        **settings,
        "snapshot": snapshot,
        "code": code,
        "scripts": list(scripts),
        "lang": lang,
        "python": PYTHON_PACKS,
        "packs": {
            name: [{"url": n, "size": len(each[n]), "integrity": checks[n]} for n in each]
            for name, each in pieces.items()
        },
    }
    page = first_page(lang or "en", url, config).encode()
    version = _digest({"page": page, "worker": worker})
    release = json.dumps({"version": version, "files": checks, "snapshot": snapshot})
    return app | {
        "index.html": page + f"<!-- {version} -->\n".encode(),
        "manifest.json": manifest(lang or "en").encode(),
        "licences.txt": licences().encode("utf-8-sig"),  # The mark tells a browser the encoding.
        **{path.name: path.read_bytes() for path in WEB.glob("*.png")},
        SERVICE_WORKER: f"{_MARK}{release};\n".encode() + worker,
    }


def printed_files(rules: str) -> Files:
    return {f"{READY_FOLDER}/{each.file_name}": each.pdf() for each in every_ready_file(rules)}


def check_folder(folder: Path) -> None:
    """An earlier site may be replaced, and nothing else."""
    worker = folder / SERVICE_WORKER
    if worker.is_file() and worker.read_bytes().startswith(_MARK.encode()):
        return
    if taken := [name for name in _ENTRIES if (folder / name).exists()]:
        raise ImpossibleError(words("site-folder-taken", folder=str(folder), name=taken[0]))


def write_site(folder: Path, files: Files) -> None:
    """In an order that lets a folder be served while it is written."""
    for name in sorted(files, key=lambda name: (name == SERVICE_WORKER, name == "index.html")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    wanted = {"/".join(name.split("/")[:2]) for name in files}
    for path in [*folder.glob(f"{_APP}/*"), *folder.glob(f"{READY_FOLDER}/*.pdf")]:
        if path.relative_to(folder).as_posix() not in wanted:
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _pieces(name: str, pack: bytes) -> Files:
    stem, starts = f"{_APP}/{name}-{_digest({name: pack})}", range(0, len(pack), _PIECE)
    return {f"{stem}-{n}.bin": pack[start : start + _PIECE] for n, start in enumerate(starts)}


def _digest(files: Files) -> str:
    listed = sorted((name, _integrity(content)) for name, content in files.items())
    return hashlib.sha256(repr(listed).encode()).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"
