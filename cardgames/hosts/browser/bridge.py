"""Runs in the browser's worker, and carries a session's messages as JSON."""

import gc
import json
import logging
from functools import cache

from cardgames.features.library.folder import chosen_teacher_folder, lessons_folder
from cardgames.features.library.library import LessonLibrary
from cardgames.features.router import session_over
from cardgames.ui.built_site import BuiltSite, built_site
from cardgames.ui.session import Session

log = logging.getLogger("cardgames")


@cache
def _library() -> LessonLibrary:
    return LessonLibrary(lessons_folder(), chosen_teacher_folder())


def warm_up(lang: str) -> None:
    """Load what nearly every page needs, so that it is in the snapshot that worker.js takes."""
    site_session(lang).screen()


def site_session(lang: str) -> Session:
    """`lang` is the language of a visitor who has chosen none."""
    usual = {"lang": lang, "rules": (built_site() or BuiltSite()).rules}
    session = session_over(_library())
    session.learner.serve({name: value for name, value in usual.items() if value}, 0)
    return session


class Bridge:
    """One page's session."""

    def __init__(self, lang: str) -> None:
        self._session = site_session(lang)

    def answer(self, sent: str) -> str | None:
        try:
            screen = self._session.receive(json.loads(sent))
            if not gc.isenabled():  # worker.js turned it off for the start.
                gc.freeze()
                gc.enable()
            return json.dumps({"kind": "screen", **screen}) if screen else None
        except Exception as error:  # Not even a screen that says so could be made.
            log.exception("The tutor failed")
            return json.dumps({"kind": "failure", "text": ascii(error)})
