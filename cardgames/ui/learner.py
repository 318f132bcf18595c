"""One learner's visit: what they have chosen and done, shared by every page they open."""

import time
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime, timedelta
from typing import Protocol

from cardgames.core.chance import read_seed
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message, sentences
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.taught import GameList
from cardgames.ui.history import saved
from cardgames.ui.history.entry import Entry, EntryId, EntryKind, Result, first_try
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from cardgames.ui.links import LinkMaker
from cardgames.ui.preferences import Preferences
from cardgames.ui.screen import Block, Download, PageView
from cardgames.ui.settings import Settings, read_choices
from cardgames.ui.speech import words
from cardgames.ui.stored_texts import StoredTexts, texts_store
from cardgames.ui.stores import Kept, Store

DRAFTS = texts_store("drafts", 1, words("store-unfinished"))
PROBLEMS = texts_store("problems", 2, words("store-unfinished"), is_progress=True)
_HISTORY = (saved.SUMMARY, saved.PAGES, saved.TRIED)
_LEFT_OFF = "place/last"


class Learner:
    """The state that all of a visit's pages share. `stores` are those that features declare."""

    def __init__(self, preferences: Preferences, stores: Iterable[Store] = ()) -> None:
        self.preferences = preferences
        self.kept = Kept([preferences.store, *_HISTORY, saved.DEVICE, DRAFTS, PROBLEMS, *stores])
        preferences.keep_in(self.kept)
        self.history = History()
        self.drafts = StoredTexts(self.kept, DRAFTS)
        """What has been typed in a form and not yet used."""
        self.problems = StoredTexts(self.kept, PROBLEMS, 60)
        """The latest problems, each as it was left."""
        self.returning = True
        """This page was reached by Back, Forward or a reload, and not by a link."""
        self.seed: int | None = None
        """The seed that a link asked for. Without one, every deal is fresh."""
        self.notice: Message | None = None
        """Something to tell them on the next screen, such as a bad address."""
        self.links = LinkMaker()
        self.linked_names: dict[tuple[str, str], str] = {}
        """What this visit's links have called some rules, by game and line of rules."""
        self.separator = ","
        """What a spreadsheet on their device expects between the cells of a CSV file."""
        self.download: Download | None = None
        """A file for the browser to save, sent with the next screen alone."""
        self.classroom: ClassConnection | None = None
        self.clock: Callable[[], float] = time.time
        self._ahead, self._zone = 0, timedelta()

    @property
    def settings(self) -> Settings:
        return self.preferences.in_force

    @property
    def games(self) -> GameList:
        return self.settings.games

    def choose(self, name: str, value: object) -> None:
        """Choose a setting, or under a game's name its rules."""
        self.preferences.choose({name: str(value)}, self.now)

    def serve(self, typed: Mapping[str, str], since: int) -> None:
        """Take settings from the command line or from a teacher, such as `rules=alley,farm`."""
        for name, value in typed.items():
            self.preferences.serve(read_choices(self.games, name, value, None), since)

    def receive(self, stored: Mapping[str, str]) -> None:
        """Take what the browser stores: all of it at first, and then other tabs' changes."""
        for cause in self.kept.receive(stored):
            self.tell(words("stored-kept", cause=cause))
        self.read_again(stored)

    def read_again(self, names: Iterable[str]) -> None:
        """Catch up with texts in `kept` that have been replaced from outside."""
        changed = {self.kept.store_of(name) for name in names}
        if self.preferences.store in changed:
            self.preferences.load()
        upgraded = changed & {saved.TRIED, DRAFTS} and saved.take_in_released(
            self.kept, self.drafts
        )
        if upgraded or changed & {*_HISTORY}:
            self.history = saved.load(self.kept)

    def erase(self, *, everything: bool = False) -> None:
        """Erase their progress, or with `everything` all but the settings."""
        stores = (each for each in self.kept.stores if everything or each.is_progress)
        self.kept.erase(each for each in stores if each is not self.preferences.store)
        self.history = History()
        self.drafts.drop("place/")
        self.drafts.drop("sitting/")

    @property
    def now(self) -> int:
        """The host's time, which a whole class shares."""
        return int(self.clock())

    def set_device_clock(self, seconds: int, minutes_east: int) -> None:
        self._ahead, self._zone = seconds - self.now, timedelta(minutes=minutes_east)

    @property
    def device_now(self) -> int:
        """The time on the learner's own device, by which their history goes."""
        return self.now + self._ahead

    def local_time(self, seconds: int) -> datetime:
        """Return a moment as the clock and the calendar of the learner's device show it."""
        return datetime(1970, 1, 1) + timedelta(seconds=seconds) + self._zone

    @property
    def today(self) -> date:
        return self.local_time(self.device_now).date()

    @property
    def progress(self) -> Progress:
        return self.history.progress

    @property
    def place(self) -> str:
        """The address of the step at which they left off, if there is one."""
        return self.drafts.get(_LEFT_OFF, self.history.summary.place)

    @place.setter
    def place(self, address: str) -> None:
        self.drafts.put(_LEFT_OFF, address)

    def new_id(self) -> EntryId:
        return saved.new_id(self.kept)

    def entry(self, game: Game, rules: HouseRules, known_as: EntryId | None = None) -> Entry:
        """Start an entry at this moment, for the caller to fill in and `record`."""
        device, number = known_as or self.new_id()
        return Entry(self.device_now, device, number, str(self.today), game.name, str(rules))

    def record(self, entry: Entry) -> None:
        """Add an entry to the history. One that is recorded again still counts once."""
        before, self.history = self.history, self.history.with_entry(entry)
        if self.history is not before:
            saved.save(self.kept, before, self.history, entry)
            if self.classroom:
                self.classroom.record(self.history.find(entry) or entry)

    def record_slip(self, game: Game, rules: HouseRules, mistake: str) -> None:
        """Record a named mistake that was made outside any problem."""
        kind: EntryKind = "slip"
        self.record(self.entry(game, rules)._replace(kind=kind, slipped=(mistake,)))

    def record_play(
        self,
        game: Game,
        rules: HouseRules,
        name: str,
        *,
        whole_match: bool,
        opponent: str,
        result: Result,
        helped: bool,
    ) -> None:
        """Record a round or a match that has just ended. Only the first ending of `name` counts."""
        if self.history.named(name) is None:
            entry = self.entry(game, rules)._replace(
                kind="match" if whole_match else "round", name=name, occasion="match", done=True
            )
            outcome = first_try(missed=False, hinted=helped)
            self.record(entry._replace(outcome=outcome, opponent=opponent, result=result))

    def record_review(self, name: str, thrown: float) -> None:
        """Add the points that a review found thrown away to a round that has been recorded."""
        if (entry := self.history.named(name)) and entry.thrown is None:
            self.record(entry._replace(thrown=round(max(thrown, 0), 1)))

    def add_history(self, brought: History) -> None:
        before, self.history = self.history, self.history.merged(brought)
        saved.save(self.kept, before, self.history)

    def fresh_seed(self) -> int:
        return read_seed(self.seed)

    def tell(self, message: Message) -> None:
        if message != self.notice:
            self.notice = sentences(self.notice, message) if self.notice else message

    def hand_over(self, name: str, media_type: str, content: bytes) -> None:
        self.download = {"name": name, "type": media_type, "base64": b64encode(content).decode()}


class ClassConnection(Protocol):
    """Sends a pupil's work to the class that they sit in."""

    @property
    def nickname(self) -> str: ...
    @property
    def is_teacher(self) -> bool: ...

    def arrive(self, learner: Learner) -> None: ...
    def record(self, entry: Entry) -> None: ...

    def follow(self, learner: Learner, path: tuple[str, ...], drawn: PageView) -> None:
        """Told of each screen, once it is drawn."""

    def greeting(self, ui: ScreenBuilder, learner: Learner, drawn: PageView) -> list[Block] | None:
        """Blocks to show above the page."""
