"""What the session needs from a page."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from cardgames.core.game import Game
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.screen import PageView


class Page(Protocol):
    """What one address shows. Only taps and `update` change it; drawing never does."""

    @property
    def game(self) -> Game | None: ...
    @property
    def path(self) -> tuple[str, ...]: ...

    def draw(self, ui: ScreenBuilder) -> PageView: ...


@runtime_checkable
class UpdatingPage(Protocol):
    """A page that has something to catch up with after a tap, or after another tab's change."""

    def update(self) -> None:
        """Called once for each message, before the page is drawn."""


Router = Callable[[tuple[str, ...], Learner], Page]


@runtime_checkable
class StayingPage(Protocol):
    """A page that may stay as it is when other rules are chosen in another tab."""

    def stay(self) -> bool:
        """Take note of the rules now in force. False if it should be opened again under them."""
