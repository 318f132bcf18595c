"""The conversation with a browser: messages come in, are checked, and screens go out.

The truth stays here. A message can only name something that the last screen offered.
"""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from cardgames.art import sprite
from cardgames.art.patterns import NEAPOLITAN
from cardgames.core.chance import read_seed
from cardgames.core.errors import InputError
from cardgames.core.game import Game
from cardgames.ui.address import Address
from cardgames.ui.backup import import_history
from cardgames.ui.builder import ScreenBuilder, Tap
from cardgames.ui.frame import frame
from cardgames.ui.game.taught import GameList
from cardgames.ui.history.history import History
from cardgames.ui.houses import (
    house_of,
    is_name_setting,
    keep_linked_names,
    name_from_link,
    name_setting,
)
from cardgames.ui.learner import Learner
from cardgames.ui.links import LONGEST_PAGE, LinkMaker
from cardgames.ui.messages import (
    BrowserMessage,
    TapMessage,
    device_clock,
    device_region,
    held_patterns,
    is_well_formed,
)
from cardgames.ui.names import whole_characters
from cardgames.ui.page import Page, Router, StayingPage, UpdatingPage
from cardgames.ui.preferences import BORROWED, Choices, Preferences
from cardgames.ui.restart_link import import_stored, restart_offer
from cardgames.ui.screen import PageView, Screen
from cardgames.ui.settings import Settings, read_choices
from cardgames.ui.speech import words
from cardgames.ui.spreadsheet import separator_for
from cardgames.ui.steps.saved_problem import ProblemPage
from cardgames.ui.stores import Store

log = logging.getLogger("cardgames")

MOST_VIEWS = 50


class Session:
    """One browser's conversation with the tutor.

    `start` holds the settings that a notebook asked for. They are never stored.
    """

    def __init__(
        self,
        router: Router,
        games: GameList,
        start: Mapping[str, str],
        *,
        alone: Game | None = None,
        home: str = "",
        stores: Iterable[Store] = (),
    ) -> None:
        self.learner = Learner(Preferences(Settings(games)), stores)
        self._router, self._alone, self._home = router, alone, home
        self.learner.preferences.fix(self._read_settings(start.items(), alone))
        self._page: Page | None = None
        self._taps: dict[str, Tap] = {}
        self._screen = self._visit = 0
        self._last_heard: dict[str, int] = {}
        self._held: set[str] = set()
        self._timed: str | None = None
        self._cause = "open"
        self._lender: tuple[str, ...] = ()

    @property
    def page(self) -> Page:
        if self._page is None:
            self._open(())
        assert self._page is not None
        return self._page

    def receive(self, message: object) -> Screen | None:
        """The screen to show, or None for a message that is malformed."""
        if not is_well_formed(message):
            log.warning("Ignored a malformed message from the browser: %.200r", message)
            return None
        view, number = message["view"], message["number"]
        self._held = held_patterns(message)
        if number > self._last_heard.get(view, -1):
            self._last_heard = dict([*self._last_heard.items(), (view, number)][-MOST_VIEWS:])
            self.learner.notice = None
            self._guarded(lambda: self._handle(message))
            self._guarded(self._update)
        return self.screen((view, number))

    def refresh(self) -> Screen:
        """The same page, now that someone else has changed what it shows."""
        self._cause = "background"
        self._guarded(self._update)
        return self.screen(next(reversed(self._last_heard.items()), ("", 0)))

    def _guarded(self, act: Callable[[], object]) -> None:
        try:
            act()
        except InputError as error:
            self.learner.tell(error.message)
        except Exception as error:  # A widget would swallow it, and the page would just go dead.
            log.exception("The tutor failed")
            self.learner.tell(words("failure", cause=f"{type(error).__name__}: {error}"[:300]))

    def _handle(self, message: BrowserMessage) -> None:
        learner, before = self.learner, self.learner.settings
        self._cause = "background" if message["kind"] == "stored" else "open"
        if clock := device_clock(message):
            learner.set_device_clock(*clock)
        if region := device_region(message):
            learner.separator = separator_for(*region)
        learner.receive(message["stored"])
        if learner.settings != before and isinstance(self._page, StayingPage) and self._page.stay():
            before = learner.settings
        is_new = not (learner.kept or learner.kept.unreadable)
        if message["kind"] == "tap":
            # A tap that was aimed at the old rules' cards must not land on the new ones.
            self._follow_rules(before)
            before = learner.settings
            self._guarded(lambda: self._tap(message))
        elif message["kind"] != "stored":
            hello = message["kind"] == "hello"
            if hello:
                learner.links = LinkMaker(str(message.get("page", ""))[:LONGEST_PAGE])
                if learner.classroom:
                    learner.classroom.arrive(learner)
            if not hello or message["address"] or self._page is None:
                learner.returning = bool(message.get("returning", hello))
                # This visit has already heard an old entry's settings, and may have moved on.
                self._go(message["address"] or self._home, hello or not learner.returning, is_new)
                return
        self._follow_rules(before)

    def _follow_rules(self, before: Settings) -> None:
        game, now = self.page.game, self.learner.settings
        # A problem's rulings and slips are made for one deck, so it is set again for another.
        redrawn = now.deck != before.deck and isinstance(self.page, ProblemPage)
        if game and (redrawn or now.rules_for(game) != before.rules_for(game)):
            self.learner.returning = True
            self._open(self.page.path)

    def _update(self) -> None:
        if isinstance(page := self.page, UpdatingPage):
            page.update()

    def _tap(self, message: TapMessage) -> None:
        tap = self._taps.get(message["tap"])
        if tap is None or (message["screen"] != self._screen and not tap.steady):
            return  # It was aimed at a screen that has since changed.
        self._screen += not tap.steady
        self._cause = "background" if message["tap"] == self._timed else "tap"
        tap.act(*[whole_characters(message["typed"])] * tap.typed)

    def _read_settings(self, typed: Iterable[tuple[str, str]], about: Game | None) -> Choices:
        """A seed or some progress among them is taken up at once."""
        learner, choices = self.learner, Choices()
        for name, value in typed:
            try:
                if name == "seed":
                    learner.seed = read_seed(value)
                elif name == "progress":
                    import_history(learner, History.read_code(value), quietly=True)
                elif name == "kept":
                    import_stored(learner, value)
                elif name == BORROWED:
                    learner.preferences.borrow(read_choices(learner.games, "rules", value, about))
                else:
                    choices |= read_choices(learner.games, name, value, about)
            except InputError as error:
                learner.tell(error.message)
        return choices

    def _go(self, fragment: str, with_settings: bool, browser_is_new: bool) -> None:
        learner, address = self.learner, Address.read(whole_characters(fragment))
        # Borrowed rules last within one feature's pages, and in the rulebook that they link to.
        if address.path[:1] != self._lender and address.path[1:2] != ("rules",):
            learner.preferences.give_back()
            self._lender = address.path[:1]
        typed = [each for each in address.settings if with_settings or each[0] == BORROWED]
        about = self._about(address.path)
        choices = self._read_settings((e for e in typed if not is_name_setting(e[0])), about)
        learner.preferences.follow_link(choices, learner.now, browser_is_new=browser_is_new)
        for game in (taught.game for taught in learner.games.values()):
            if game.name in choices and (name := dict(typed).get(name_setting(game, about))):
                self._guarded(partial(name_from_link, learner, game, choices[game.name], name))
                if browser_is_new:
                    keep_linked_names(learner)
        self._open(address.path)

    def _about(self, path: tuple[str, ...]) -> Game | None:
        named = (self.learner.games.get(name.lower()) for name in path[:3])
        return self._alone or next((each.game for each in named if each), None)

    def _open(self, path: tuple[str, ...]) -> None:
        self._screen += 1
        self._visit += 1
        try:
            self._page = self._router(path, self.learner)
        except InputError as error:
            self.learner.tell(error.message)
            self._page = self._router((), self.learner)

    def screen(self, answers: tuple[str, int] = ("", 0)) -> Screen:
        learner, game = self.learner, None
        drawn: PageView = {"title": "", "blocks": []}
        ui = ScreenBuilder(
            learner.settings.lang, learner.links, learner.settings.names == "italian"
        )
        ui.use(learner.settings.usual_look)

        def draw() -> None:
            nonlocal game, drawn
            game = self.page.game
            drawn = self.page.draw(ui)

        self._guarded(draw)
        greeting = None
        if classroom := learner.classroom:
            self._guarded(lambda: classroom.follow(learner, self.page.path, drawn))
            greeting = classroom.greeting(ui, learner, drawn)
        rules = game and house_of(learner, game, learner.settings.rules_for(game)).title
        screen: Screen = {
            "title": "",
            "rules": ui.say(rules) if rules else None,
            "greeting": greeting,
            "way_back": None,
            "answers": answers,
            **frame(ui, game, learner, self._page.path if self._page else ()),
            **drawn,
            "auto": ui.auto,
            "pattern": learner.settings.pattern(),
            "art": {name: sprite(name) for name in sorted(ui.patterns - self._held - {NEAPOLITAN})},
            "cause": self._cause,
            "home": None if self._alone else f"#{self._home}",
            "screen": self._screen,
            "visit": self._visit,
            "address": self._address(),
            "notice": ui.say(learner.notice) if learner.notice else None,
            "store": learner.kept.changes(),
            "download": learner.download,
        }
        if learner.links.host:
            offer = partial(restart_offer, ui, learner, screen["address"])
            self._guarded(lambda: screen.update({"way_back": offer()}))
        self._taps, self._timed, learner.download = ui.taps, ui.auto and ui.auto["tap"], None
        return screen

    def _address(self) -> str:
        """The place and any link's settings. The learner's own never go into the history."""
        path, seed = self._page.path if self._page else (), self.learner.seed
        about = self._about(path)
        named = self.learner.preferences.link_settings(about)
        for key, taught in self.learner.games.items():
            rules = self.learner.preferences.from_link.get(key, "")
            if name := self.learner.linked_names.get((key, rules)):
                named += ((name_setting(taught.game, about), name),)
        return str(Address(path, named + (("seed", str(seed)),) * (seed is not None)))
