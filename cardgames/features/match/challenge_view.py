"""A challenge on the page: sending it, two results side by side, and where the plays parted."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cardgames.core.errors import InputError
from cardgames.core.speech import Message, sentences
from cardgames.features.match.beside import beside
from cardgames.features.match.challenge import LONGEST_CODE, Challenge, PlayedRound
from cardgames.features.match.replay import Replay
from cardgames.features.match.seated_match import SeatedMatch
from cardgames.features.match.so_far import TotalsBlock, side_name
from cardgames.features.match.turns import Turn
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.names import LONGEST_NAME, named, read_name
from cardgames.ui.scene import Control, TotalsLine
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import marks_of

_NICKNAME = "challenge/nickname"


class ShareLink(blocks.LinkToCopy):
    """A link to copy and, on a device with a share sheet, a button that opens it."""

    share: str
    text: str


def sending(ui: ScreenBuilder, learner: Learner, seated: SeatedMatch) -> Block:
    """The link to this round or, if it answers a challenge, the link to send back."""
    reply, typed = bool(seated.challenge), learner.drafts.get(_NICKNAME)

    def keep(text: str) -> None:
        learner.drafts.put(_NICKNAME, text[: 4 * LONGEST_NAME])

    way: Block
    try:
        address = with_my_play(seated, read_name(typed)).address()
    except InputError as error:
        way = blocks.text(ui.say(error.message))
    else:
        link = blocks.link_to_copy(ui, "challenge-link", address)
        text = ui.say("challenge-text", game=seated.taught.game.title, reply=reply)
        share = ui.say("challenge-share", reply=reply)
        shared: ShareLink = {**link, "kind": "share", "share": share, "text": text}
        way = shared if len(address) <= LONGEST_CODE else blocks.text(ui.say("challenge-too-long"))
    name = blocks.live_box(ui, "nickname", ui.say("challenge-nickname"), "", typed, keep)
    return blocks.section(
        "panel",
        blocks.heading(ui.say("challenge-heading", reply=reply), 3),
        blocks.text(ui.say("challenge-about", reply=reply)),
        blocks.live_boxes("nickname-done", name),
        way,
    )


def with_my_play(seated: SeatedMatch, name: str = "") -> Challenge:
    earlier = Challenge.read(seated.taught, seated.challenge).plays if seated.challenge else ()
    return Challenge((*earlier[:1], PlayedRound(seated.this_round(), name)))


class Comparison:
    """Two plays of one round. With `mine`, the second was played in this browser."""

    def __init__(self, challenge: Challenge, mine: bool) -> None:
        self._plays, self._mine = [each.seated for each in challenge.plays], mine
        unnamed = words("first-player"), words("second-player")
        if mine:
            unnamed = words("your-friend"), words("seat-you")
        given = [each.name for each in challenge.plays]
        self._names = [
            named(name) if name and given.count(name) == 1 else otherwise
            for name, otherwise in zip(given, unnamed, strict=True)
        ]
        self._taught, (self._seat,) = self._plays[0].taught, self._plays[0].people
        self.replays = [Replay(self._taught, p.positions, self._seat, False) for p in self._plays]
        pairs = zip(*(replay.turns for replay in self.replays), strict=False)
        self.parted = next((n for n, (a, b) in enumerate(pairs) if _left(a) != _left(b)), None)
        self._shown = 1
        self.replays[1].go_to(self.parted or 0)

    def results(self, ui: ScreenBuilder) -> list[Block]:
        ui.sit(self._seat if self._mine else None)
        first = self._plays[0]
        sides = [
            s for s in range(len(first.match.sheet.totals)) if s not in first.match.out_at_deal
        ]
        own = self._seat % len(first.match.sheet.totals)
        points = [each.match.position.score().points for each in self._plays]
        leads = [each.round_lead(own) for each in self._plays]
        rows = [(ui.say("challenge-own-points"), own)]
        rows += [(side_name(ui, first, side), side) for side in sides if side != own]
        lines: list[TotalsLine] = [
            {"label": label, "numbers": [each[side] for each in points]} for label, side in rows
        ]
        lines.append({"label": ui.say("challenge-lead"), "numbers": leads})
        head = [ui.say(name) for name in self._names]
        table = TotalsBlock(kind="totals", title=ui.say("score"), head=head, lines=lines)
        best = leads.index(max(leads))
        verdict = (
            words("challenge-level") if len({*leads}) == 1 else self._about("challenge-won", best)
        )
        helped = [
            self._about("challenge-helped", n) for n, p in enumerate(self._plays) if p.is_helped
        ]
        about = words("challenge-lead-about", fewer=self._taught.game.points_are_penalties)
        notes = sentences(about, *(helped or [words("challenge-unhelped")]))
        return [blocks.heading(ui.say(verdict)), table, blocks.text(ui.say(notes))]

    def _about(self, key: str, play: int) -> Message:
        return words(key, name=self._names[play], mine=self._mine and play == 1)

    @property
    def replay_label(self) -> Message:
        return words("challenge-replay", same=self.parted is None)

    def update(self) -> None:
        self.replays[self._shown].update()

    def _switch(self, play: int) -> None:
        before, now = self.replays[self._shown], self.replays[play]
        self._shown, now.open_hands = play, before.open_hands
        now.go_to(before.at)

    def draw(self, ui: ScreenBuilder, close: Control) -> PageView:
        replay, yours = self.replays[self._shown], self._mine and self._shown == 1
        if not yours:
            ui.names |= {self._seat: ui.say(self._names[self._shown])}
        ui.sit(self._seat if yours else None)
        shown: list[Block] = [replay.timeline(ui)]
        if replay.at == self.parted:
            one, other = ((self._names[n], "", self._moves(n, replay.at)) for n in (0, 1))
            said = ui.say("challenge-parted")
            shown += [
                blocks.text(said, "brief"),
                beside(ui, self._taught, replay.position, one, other)[0],
            ]
        else:
            said = ui.say(replay.told(ui.voice.you))
            shown.append(blocks.text(said))
        whose = [
            ui.button(f"play-{n}", name, partial(self._switch, n), pressed=n == self._shown)
            for n, name in enumerate(self._names)
        ]
        return {"view": "versus", "stage": replay.stage(ui, shown, whose, [close]), "say": said}

    def _moves(self, play: int, turn: int) -> Sequence[Any]:
        decisions = self._plays[play].decisions(self.replays[play].turns[turn].seat)
        return [move for each in decisions if each.turn == turn for move in each.moves]


def _left(turn: Turn) -> object:
    """What a turn left behind. The order in which its melds were laid makes no difference."""
    return sorted(turn.after.hands[turn.seat]), sorted(marks_of(turn.positions[-1].events))


class ReplyPage:
    """A link that was sent back: both results, and their replays. It stores nothing."""

    game = None  # It was played under its own rules.

    def __init__(self, challenge: Challenge, learner: Learner, replaying: bool) -> None:
        self._seated, self._learner, self._replaying = challenge.plays[0].seated, learner, replaying
        self._path = tuple(challenge.address().split("/"))
        self.comparison = Comparison(challenge, mine=False)

    @property
    def path(self) -> tuple[str, ...]:
        return (*self._path, "versus") if self._replaying else self._path

    def _turn_over(self) -> None:
        self._replaying = not self._replaying

    def update(self) -> None:
        self.comparison.update()

    def draw(self, ui: ScreenBuilder) -> PageView:
        game, comparison = self._seated.taught.game, self.comparison
        ui.use(self._learner.settings.look(game))
        page: PageView = {
            "title": ui.say("challenge-title", game=game.title),
            "rules": ui.say(house_of(self._learner, game, self._seated.rules).title),
            "view": "results",
        }
        if self._replaying:
            close = ui.button("score", "back-to-score", self._turn_over, icon="wrong-mark")
            return page | comparison.draw(ui, close)
        ways = blocks.buttons(
            ui.button("versus", comparison.replay_label, self._turn_over, primary=True),
            ui.link("play-a-match", f"play/{game.name}"),
        )
        return page | {"blocks": [blocks.section("ending", *comparison.results(ui), ways)]}
