"""`#pad`: a score pad for real cards, its players, the earlier pads or the start of a new one."""

from cardgames.core.notation import read_number
from cardgames.features.library.library import LessonLibrary
from cardgames.features.pad.count_view import CountView
from cardgames.features.pad.draft import CORRECTION
from cardgames.features.pad.earlier_pads import EarlierPads
from cardgames.features.pad.new_pad_form import NewPadForm
from cardgames.features.pad.pad import MOST_ROUNDS, ScorePad
from cardgames.features.pad.players_form import PlayersForm
from cardgames.features.pad.score_view import ScoreView
from cardgames.features.pad.store import PadStore
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.screen import PageView


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    """The page for what follows the first part of the address, if there is one."""
    store = PadStore(learner)
    page = PadPage(store)
    match [part.lower() for part in path]:
        case []:
            pass
        case ["new"]:
            page.aside = NewPadForm(store, None, page.close_aside)
        case ["new", name]:
            page.aside = NewPadForm(store, GAMES.named(name).game, page.close_aside)
        case ["players"]:
            page.aside = PlayersForm(store, page.close_aside)
        case ["count"]:
            page.aside = CountView(store, page.write)
        case ["count", question, choice]:
            page.aside = CountView(store, page.write)
            if not learner.returning:
                page.aside.take_answer(question, choice)
        case ["earlier"]:
            page.aside = EarlierPads(store, None, page.close_aside)
        case ["earlier", pad_id]:
            page.aside = EarlierPads(store, pad_id, page.close_aside)
        case ["round", number]:
            page.scoring.correcting = read_number(number, "round", 1, MOST_ROUNDS) - 1
            if not learner.returning:
                learner.drafts.drop(CORRECTION)
        case [name]:
            wanted = GAMES.named(name).game
            if not store.text or (store.pad and store.pad.house.game != wanted):
                page.aside = NewPadForm(store, wanted, page.close_aside)
        case _:
            return None
    return page


class PadPage:
    """The pad under way, or a page that leads back to it."""

    game = None  # A pad keeps the rules that it started with, whichever are in force.

    def __init__(self, store: PadStore) -> None:
        self._store, self.scoring = store, ScoreView(store)
        self.aside: NewPadForm | PlayersForm | EarlierPads | CountView | None = None

    @property
    def path(self) -> tuple[str, ...]:
        if self.aside:
            return self.aside.path
        place = self.scoring.correcting
        return ("pad",) if place is None else ("pad", "round", str(place + 1))

    def close_aside(self) -> None:
        self.aside, self.scoring = None, ScoreView(self._store)

    def write(self, pad: ScorePad) -> None:
        self.close_aside()
        self.scoring.write(pad)

    def update(self) -> None:
        store = self._store
        store.refresh()
        if isinstance(self.aside, PlayersForm) and not store.pad:
            self.aside = None
        if isinstance(self.aside, CountView) and not self.aside.count:
            self.aside = None
        if not store.text and self.aside is None:
            self.aside = NewPadForm(store, None, self.close_aside)
        if store.pad and not self.aside:
            self.scoring.follow(store.pad)

    def draw(self, ui: ScreenBuilder) -> PageView:
        store = self._store
        if self.aside:
            return self.aside.draw(ui)
        if store.pad:
            return self.scoring.draw(ui, store.pad)
        assert store.trouble, "a stored text is a pad, or has something wrong with it"
        said, new = ui.say(store.trouble), ui.link("pad-new", "pad/new")
        return {"title": ui.say("pad-title"), "say": said, "blocks": [blocks.caution(said, new)]}
