"""The widget that carries a session's messages to the browser and back."""

import logging
import sys
from pathlib import Path

import anywidget
import ipywidgets
import traitlets

from cardgames.ui.assets import assets
from cardgames.ui.session import Session
from cardgames.ui.speech import words

_HERE = Path(__file__).parent

log = logging.getLogger("cardgames")
# A kernel's own stderr goes nowhere during a callback. The real one reaches the server's log.
log.addHandler(logging.StreamHandler(sys.__stderr__))
log.propagate = False


class MessageLine(ipywidgets.Widget):  # type: ignore[misc]
    """A plain widget with nothing to show, which carries a `TutorWidget`'s messages.

    anywidget drops every message to a widget whose script took over two seconds to load, as it
    may on a busy machine. A plain widget has no such limit.
    """

    whole_page = traitlets.Bool().tag(sync=True)


class TutorWidget(anywidget.AnyWidget):
    """The Jupyter widget. No state is synced, so a browser cannot write to the game."""

    # Only this loader is sent with every widget. The rest is asked for once a page.
    _esm = (_HERE / "loader.js").read_text(encoding="utf-8")
    line = traitlets.Instance(MessageLine).tag(sync=True, **ipywidgets.widget_serialization)
    waiting = traitlets.Unicode().tag(sync=True)

    def __init__(self, session: Session, description: str, *, whole_page: bool) -> None:
        waiting = words("waiting-for-python").say(session.learner.settings.lang)
        super().__init__(line=MessageLine(whole_page=whole_page), waiting=waiting)
        self.session, self._description = session, description
        self.line.on_msg(self._receive)

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        if message == {"kind": "assets"}:
            self.line.send({"kind": "assets", **assets()})
        elif message == {"kind": "ping"}:
            self.line.send({"kind": "pong"})
        else:
            self._answer(message)

    def _answer(self, message: object) -> None:
        try:
            if screen := self.session.receive(message):
                self.line.send({"kind": "screen", **screen})
        except Exception as error:  # Not even a screen that says so could be made.
            log.exception("The tutor failed")
            self.line.send({"kind": "failure", "text": ascii(error)})

    def __repr__(self) -> str:
        return self._description
