"""Under the referee's count of a hand or of a round: one tap puts it on the pad."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import permutations

from cardgames.core.disputes import Case, Dispute
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message, Who, listed, sentences
from cardgames.features.pad import history_view
from cardgames.features.pad.draft import FROM_REFEREE, RoundDraft
from cardgames.features.pad.pad import ScorePad
from cardgames.features.pad.store import PadStore
from cardgames.features.pad.tally import entry_words, side_entry, tally
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.scorer import PadCount, PadEntry
from cardgames.ui.learner import Learner
from cardgames.ui.names import isolated, named
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block
from cardgames.ui.speech import words

MOST_RESULTS = 6
_STILL_OPEN = f"{FROM_REFEREE}open"
"""The round that was written from the question on show. Any change to the question corrects it."""

Offer = tuple[Message, list[Control]]


class PadOffer:
    """A hand goes into its player's box. A whole round is written down, or corrected.

    A question that is `for_pad` was opened from the pad, and so has the pad's sides.
    """

    def __init__(self, learner: Learner, game: Game, dispute: Dispute, for_pad: bool) -> None:
        self._learner, self._game, self._dispute = learner, game, dispute
        self._for_pad, self._counting = for_pad, GAMES[game.name].scorer.counting
        self._matched: list[int] = []
        """Where among the players each of the referee's first sides has been said to be."""
        if not learner.returning and self._is_counted:
            learner.drafts.drop(_STILL_OPEN)

    @property
    def _is_counted(self) -> bool:
        return self._counting is not None and self._counting.question == self._dispute.id

    def _draft(self, case: Case) -> RoundDraft | None:
        """The round that this question is about, if a pad has got as far as that."""
        pad, drafts = PadStore(self._learner).pad, self._learner.drafts
        if not pad or pad.house.game != self._game:
            return None
        place = len(pad.rounds)
        if self._is_counted and pad.rounds:
            written = drafts.get(_key(case)).partition(" ")[0]
            if written in map(str, range(place)):
                place = int(written)
            elif drafts.get(_STILL_OPEN) == str(place - 1):
                place -= 1
        return None if tally(pad).before(place) is None else RoundDraft(pad, place, drafts)

    def names(self, case: Case) -> list[str]:
        """What the pad calls the referee's sides, if that is known."""
        if not (self._for_pad and self._counting and (draft := self._draft(case))):
            return []
        same = case.facts.get(self._counting.sides) == str(len(draft.playing))
        return [isolated(draft.pad.names[seat]) for seat in draft.playing] * same

    def draw(self, ui: ScreenBuilder, case: Case, given: Case) -> tuple[list[Block], str]:
        """The offer, if a pad is waiting for such an answer, and what a tap on it has done."""
        if not (self._is_counted or self._for_pad) or not (draft := self._draft(case)):
            return [], ""
        if not self._is_counted:
            return self._worked_out(ui, draft.pad, case), ""
        # What the referee only assumed must not change what is on the pad.
        case = replace(case, facts={k: fact for k, fact in case.facts.items() if k in given})
        pad, voice = draft.pad, ui.voice
        if not (count := self._count(case, pad.house.rules)):
            return [], ""
        history_view.use_names(ui, pad)
        parts: list[Block] = []
        done: Message | None = None
        if self._is_written(draft, case, count):
            done = sentences(words("pad-from-written"), tally(pad).sheet.ruling.message)
        else:
            if len(count.entries) == 1:
                asked, ways = words("pad-from-hand"), _hand(ui, draft, count)
                if holding := [Who(seat) for seat in draft.seats if draft.has(seat, count)]:
                    done = words("pad-from-put", who=listed(holding))
            else:
                asked, ways = self._round(ui, draft, case, count.entries, voice.names)
            in_force = self._count(case, self._learner.settings.rules_for(self._game))
            if ways and count != in_force:
                asked = sentences(asked, words("pad-from-other-rules", rules=pad.house.title))
            number = self._game.words("pad-round-number", number=draft.place + 1)
            title = blocks.heading(ui.say("pad-from-title", round=number), 3)
            parts = [title, blocks.text(ui.say(asked)), blocks.buttons(*ways)]
        said = ui.say(done) if done else ""
        parts += [blocks.text(said)] * bool(done)
        ui.voice = voice
        back = blocks.buttons(ui.link("pad-back", "pad", primary=bool(done)))
        return [blocks.section("to-pad", *parts, back)], said

    def _worked_out(self, ui: ScreenBuilder, pad: ScorePad, case: Case) -> list[Block]:
        """The way back to a count at the table, with this answer filled in."""
        if not (pad.scorer.at_table and self.names(case)):
            return []
        choice = pad.scorer.at_table.worked_out(self._dispute.judge(case, pad.house.rules))
        address = f"pad/count/{self._dispute.id}/{choice}" if choice else "pad/count"
        return [blocks.buttons(ui.link("pad-count-on", address, name="count-on", primary=True))]

    def _count(self, case: Case, rules: HouseRules) -> PadCount | None:
        assert self._counting
        return self._counting.count(case, rules, lambda asked: self._dispute.judge(asked, rules))

    def _is_written(self, draft: RoundDraft, case: Case, count: PadCount) -> bool:
        if not draft.old or self._learner.drafts.get(_key(case)) != _note(draft, count.entries):
            return False
        on_pad = [draft.old.entries[seat] for seat in draft.playing]
        return sorted(on_pad, key=str) == sorted(count.entries, key=str)

    def _round(
        self,
        ui: ScreenBuilder,
        draft: RoundDraft,
        case: Case,
        entries: Sequence[PadEntry],
        sides: Sequence[str],
    ) -> Offer:
        """Unless the referee has the pad's names, any of its sides may be anyone."""
        pad, seats, drafts = draft.pad, draft.playing, self._learner.drafts
        store = PadStore(self._learner)

        def write(result: Sequence[PadEntry]) -> None:
            store.put(draft.with_whole(result))
            draft.forget()
            drafts.put(_key(case), _note(draft, entries))
            drafts.put(_STILL_OPEN, str(draft.place))
            self._matched = []

        anew = [ui.button("to-pad-new", "pad-from-new", partial(drafts.drop, _STILL_OPEN))]
        anew *= bool(draft.old) and _key(case) not in drafts
        if len(seats) != len(entries):
            return words("pad-from-other-sides", count=len(seats)), anew
        is_named = bool(self.names(case))
        known = range(len(seats)) if is_named else self._matched
        results = [
            result
            for result in dict.fromkeys(permutations(entries))
            if all(result[n] == e for n, e in zip(known, entries, strict=False) if n < len(seats))
        ]
        if len(results) > MOST_RESULTS:
            side = len(known)
            asked = words("pad-from-who", side=sides[side], entry=entry_words(pad, entries[side]))
            ways = [
                ui.button(f"to-pad-is-{n}", named(pad.names[seat]), partial(self._match, n))
                for n, seat in enumerate(seats)
                if n not in known
            ]
        else:
            asked, ways = words("pad-from-round", one=len(results) == 1), []
            for n, result in enumerate(results):
                label = listed([side_entry(pad, *each) for each in zip(seats, result, strict=True)])
                ways.append(
                    ui.button(f"to-pad-{n}", label, partial(write, result), primary=is_named)
                )
        if self._matched:
            ways.append(ui.button("to-pad-again", "pad-from-again", self._matched.clear))
        if draft.old:
            asked = sentences(words("pad-from-corrects"), asked)
        return asked, [*ways, *anew]

    def _match(self, place: int) -> None:
        self._matched.append(place)


def _key(case: Case) -> str:
    """The same cards are the same deal, whatever else is said of it."""
    cards = sorted((name, sorted(card.code for card in case.cards(name))) for name in case.groups)
    return FROM_REFEREE + sha256(repr(cards).encode()).hexdigest()[:16]


def _note(draft: RoundDraft, entries: Sequence[PadEntry]) -> str:
    return " ".join(map(str, (draft.place, *entries)))


def _hand(ui: ScreenBuilder, draft: RoundDraft, count: PadCount) -> list[Control]:
    entry = count.label or entry_words(draft.pad, count.entries[0])
    return [
        ui.button(
            f"to-pad-{seat}",
            words("pad-entry", who=Who(seat), entry=entry),
            partial(draft.toggle, seat, count),
            pressed=draft.has(seat, count),
        )
        for seat in draft.seats
    ]
