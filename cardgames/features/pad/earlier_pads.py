"""The pads of earlier matches, and who has won most of them."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

from cardgames.core.errors import InputError
from cardgames.core.game import Game
from cardgames.core.speech import Message, Who
from cardgames.features.pad import history_view
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.store import MOST_EARLIER, PadStore
from cardgames.features.pad.stored_pad import read_pad
from cardgames.features.pad.tally import tally
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control, TotalsView
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


class WinsTable(Block, TotalsView):
    """How many matches each name has won and played."""


@dataclass(frozen=True)
class KeptPad:
    """What the list says of a pad."""

    pad: ScorePad
    winner: int | None
    totals: Message
    sides: int
    """How many had joined when the count stopped."""


@lru_cache(maxsize=MOST_EARLIER + 1)
def _read(text: str) -> KeptPad | Message:
    """Or why it cannot be read."""
    try:
        pad = read_pad(text)
    except InputError as error:
        return error.message
    sheet = tally(pad).sheet
    return KeptPad(pad, sheet.winner, history_view.totals(pad), len(sheet.totals))


def _begun(kept: KeptPad | Message) -> int:
    return kept.pad.begun if isinstance(kept, KeptPad) else -1


class EarlierPads:
    """The list, or one pad from it."""

    def __init__(self, store: PadStore, pad_id: str | None, reopened: Callable[[], None]) -> None:
        self._store, self._id, self._reopened = store, pad_id, reopened
        self._removing = False
        if pad_id and pad_id not in store.earlier:
            store.learner.tell(words("pad-earlier-gone"))

    @property
    def path(self) -> tuple[str, ...]:
        return ("pad", "earlier", *([self._id] if self._id in self._store.earlier else []))

    def draw(self, ui: ScreenBuilder) -> PageView:
        earlier = self._store.earlier
        if self._id in earlier:
            return self._one(ui, self._id, _read(earlier[self._id]))
        pads = {f"pad/earlier/{pad_id}": _read(text) for pad_id, text in reversed(earlier.items())}
        if self._store.pad and self._store.pad.rounds:
            pads = {"pad": _read(self._store.text)} | pads
        latest_first = sorted(pads.items(), key=lambda each: -_begun(each[1]))
        finished = [k for _, k in latest_first if isinstance(k, KeptPad) and k.winner is not None]
        shown: list[Block] = []
        for game in (each.game for each in GAMES.values()):
            if of_game := [kept for kept in finished if kept.pad.house.game == game]:
                shown += _wins(ui, game, of_game)
        shown.append(
            blocks.links([_listed(ui, self._store.learner, *each) for each in latest_first])
        )
        shown.append(blocks.text(ui.say("pad-earlier-none"), "about"))
        return {
            "title": ui.say("pad-earlier-title"),
            "steps": {"back": ui.link("pad-back", "pad")},
            "view": "earlier",
            "blocks": shown,
        }

    def _one(self, ui: ScreenBuilder, pad_id: str, kept: KeptPad | Message) -> PageView:
        page: PageView = {
            "title": ui.say("pad-cannot-be-read"),
            "steps": {"back": ui.link("pad-earlier-title", "pad/earlier")},
            "view": pad_id,
        }
        ways = [ui.button("remove", "pad-remove", self._toggle_removing)]
        if isinstance(kept, KeptPad):
            pad = kept.pad
            history_view.use_names(ui, pad)
            page["title"] = ui.say("pad-title-of", game=pad.house.game.title)
            page["rules"] = ui.say(pad.house.title)
            learner = self._store.learner
            rounds: list[Block] = [
                history_view.rounds(ui, pad),
                history_view.export(ui, pad, learner),
            ]
            if day := history_view.day_begun(ui, pad, learner):
                rounds.insert(0, blocks.text(ui.say("pad-begun", date=day), "about"))
            shown: list[Block] = [history_view.board(ui, pad), blocks.section("panel", *rounds)]
            ways.insert(0, ui.button("reopen", "pad-reopen", partial(self._reopen, pad_id)))
        else:
            shown = [blocks.text(ui.say(kept), "problem")]
        if not self._removing:
            return page | {"blocks": [*shown, blocks.buttons(*ways)]}
        said, remove = ui.say("pad-forget-sure"), partial(self._store.remove, pad_id)
        caution = blocks.caution(
            said,
            ui.button("remove", "pad-remove-no", self._toggle_removing),
            ui.button("remove-yes", "pad-remove-yes", remove, danger=True),
        )
        return page | {"say": said, "blocks": [*shown, caution]}

    def _toggle_removing(self) -> None:
        self._removing = not self._removing

    def _reopen(self, pad_id: str) -> None:
        self._store.reopen(pad_id)
        self._reopened()


def _listed(ui: ScreenBuilder, learner: Learner, address: str, kept: KeptPad | Message) -> Control:
    if not isinstance(kept, KeptPad):
        return ui.link("pad-cannot-be-read", address)
    pad, game = kept.pad, kept.pad.house.game.title
    history_view.use_names(ui, pad)
    note = ui.say(kept.totals)
    if date := history_view.day_begun(ui, pad, learner):
        note = ui.say("pad-dated", date=date, totals=note)
    if kept.winner is None:
        return ui.link(words("pad-unfinished", game=game), address, note=note)
    return ui.link(words("pad-won-by", game=game, who=Who(kept.winner)), address, note=note)


def _wins(ui: ScreenBuilder, game: Game, finished: Iterable[KeptPad]) -> list[Block]:
    """A name is one person whatever its capitals, and is spelt as on the first pad given."""
    spelt: dict[str, str] = {}
    won, played = Counter[str](), Counter[str]()
    for kept in finished:
        for seat, name in enumerate(kept.pad.names[: kept.sides]):
            person = spelt.setdefault(name.casefold(), name)
            played[person] += 1
            won[person] += seat == kept.winner
    ranked = sorted(played, key=lambda name: (-won[name], played[name], name.casefold()))
    table: WinsTable = {
        "kind": "totals",
        "title": ui.say("pad-wins-at", game=game.title),
        "head": [ui.say("pad-wins-won"), ui.say("pad-wins-played")],
        "lines": [{"label": name, "numbers": [won[name], played[name]]} for name in ranked],
    }
    return [blocks.section("panel", blocks.heading(table["title"]), blocks.section("wins", table))]
