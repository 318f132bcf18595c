"""A show as plain data: the cloth with its hands up or down, the options, and the ruling."""

from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from cardgames.core.cards import Cards
from cardgames.core.showing import Row
from cardgames.core.speech import Who
from cardgames.core.tasks import CANNOT
from cardgames.tutor.answering import Answering
from cardgames.tutor.attempt import Remark
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.playing import YOU, Playing
from cardgames.tutor.present.ballot import Option
from cardgames.tutor.present.show import Show
from cardgames.tutor.speech import words

_HAND_ROWS = ("hand-of", "row-your-card", "row-your-cards")
_MISTAKES_NAMED = 2


@dataclass
class Switches:
    """How the teacher has set things. They last from step to step."""

    ask: bool = False
    hide: bool = False
    """The hand in play is face down."""
    others: bool = False
    """The other players' cards are face up."""


class Slide:
    """`known` are the seats whose cards were chosen. Elsewhere they are only made up."""

    def __init__(self, show: Show, switches: Switches, known: tuple[int, ...] = ()) -> None:
        self.show, self._switches, self._known = show, switches, known
        self._queried: tuple[object, Option, Remark | None] | None = None
        """The option whose own ruling the teacher asked for, and in which beat."""

    @property
    def _hand_rows(self) -> list[int]:
        go = self.show.now.go
        if isinstance(go, Playing):
            return []
        shown = go.question.after if go.done and go.question.after else go.question.show
        return [
            number
            for number, row in enumerate(each for each in shown if isinstance(each, Row))
            if row.label.key in _HAND_ROWS and not row.face_down
        ]

    @property
    def has_hand(self) -> bool:
        go = self.show.now.go
        if isinstance(go, Playing):
            return True
        return bool(self._hand_rows) or any(hasattr(each, "hands") for each in go.question.show)

    @property
    def other_hands(self) -> dict[int, Cards]:
        go = self.show.now.go
        if not isinstance(go, Playing):
            return {}
        hands = go.position.hands
        known = range(len(hands)) if go.puzzle.goal.opponent else self._known
        return {seat: tuple(sorted(hands[seat])) for seat in known if seat != YOU}

    @property
    def _hidden(self) -> bool:
        return self._switches.hide and self.has_hand

    def draw(self, pen: Pen) -> Json:
        show = self.show
        show.settle()
        go, remark = show.now.go, self._remark()
        pen.marks = list(remark.cards if remark else ())
        scene = self._scene(pen)
        pen.auto = None  # Nobody moves until the teacher says so.
        lead = words(f"lead-{remark.tone}", rung=go.rung) if remark else None
        return {
            "serial": show.now.part,
            "task": pen.say(go.ask),
            "remark": remark.draw(pen, [], lead) if remark else None,
            "tone": remark.tone if remark else None,
            "scene": scene | {"title": pen.say("table")},
            "ballot": self._ballot(pen),
            "buttons": self._buttons(pen),
        }

    def _remark(self) -> Remark | None:
        now = self.show.now
        remark = now.go.remark
        if self._queried and self._queried[0] is remark and now.revealed:
            remark = self._queried[2]
        # A hint or a refusal would name cards that are still in the hand.
        return None if self._hidden and remark and remark.tone in ("hint", "wrong") else remark

    def _scene(self, pen: Pen) -> Json:
        go = self.show.now.go
        if self._hidden and isinstance(go, Playing):
            go.table.clear()
        scene: Json = go.scene(pen) | {"tools": None}
        if self._hidden:
            rows = [scene["rows"][number] for number in self._hand_rows]
            for zone in [*rows, *filter(None, [scene.get("hand")])]:
                zone["cards"] = pen.face_down(zone["id"], len(zone["cards"]))
        if self._switches.others and (hands := self.other_hands):
            zones = {
                f"seat-{seat}": pen.zone(
                    f"other{seat}",
                    words("present-hand-of", who=Who(seat)),
                    pen.cards(f"other{seat}", cards),
                )
                for seat, cards in hands.items()
            }
            scene["others"] = [zones.get(seat["id"]) for seat in scene["seats"]]
        if isinstance(go, Answering):
            if self._options:
                scene |= {"choices": None, "number": None}
            if go.done and go.question.form == "count":
                scene |= {"number": None, "answer": str(go.given)}
        return scene

    @property
    def _options(self) -> tuple[Option, ...]:
        ballot = self.show.now.ballot
        return ballot.options if ballot and not self._hidden else ()

    def _ballot(self, pen: Pen) -> Json | None:
        now, options = self.show.now, self._options
        if now.ballot is None or (isinstance(now.go, Playing) and now.go.waiting and not options):
            return None
        if not options:
            key = "present-hand-is-down" if now.ballot.options else "present-think"
            return None if now.revealed else {"prompt": pen.say(key), "options": []}
        goal = now.go.puzzle.goal if isinstance(now.go, Playing) else None
        if now.revealed:
            prompt = "present-more-right" if now.ballot.more_are_right else "present-answer"
        else:
            prompt = "present-which" if goal and (goal.every or goal.opponent) else "present-vote"
        drawn = [self._option(pen, *each) for each in zip(ascii_uppercase, options, strict=False)]
        return {"prompt": pen.say(prompt), "options": drawn}

    def _option(self, pen: Pen, letter: str, option: Option) -> Json:
        drawn = pen.button(f"option-{letter}", option.label, partial(self._query, option))
        drawn |= {"letter": letter}
        if not self.show.now.revealed:
            return drawn
        titles = [mistake.title for mistake in option.mistakes[:_MISTAKES_NAMED]]
        if not (titles or option.right) and isinstance(self.show.now.go, Playing):
            titles = [words("present-can" if option.answer == CANNOT else "present-not-asked")]
        queried = self._queried and self._queried[0] is self.show.now.go.remark
        return drawn | {
            "verdict": option.right,
            "mistake": " · ".join(map(pen.say, titles)) or None,
            "spoken": pen.say("lead-right" if option.right else "lead-wrong"),
            "queried": bool(queried and self._queried and self._queried[1] is option),
        }

    def _query(self, option: Option) -> None:
        """Reveal the answer, with the engine's ruling on this option."""
        if not self.show.now.revealed:
            self.show.forward()
        remark = self.show.now.go.remark
        self._queried = None if option.right else (remark, option, self.show.ruling_on(option))

    def _buttons(self, pen: Pen) -> list[Json]:
        show, go = self.show, self.show.now.go
        buttons = []
        if not (go.done or self._hidden or self._options):
            buttons = go.buttons(pen)
            if not show.asking:
                buttons.insert(0, pen.button("hint", "hint", go.climb, icon="hint", rung=go.rung))
        elif not (go.done or self._hidden or show.now.revealed):
            # The options already hold every number, and "It can't be done".
            buttons = [b for b in go.buttons(pen) if b["id"] != CANNOT and not b.get("typed")]
        if show.is_long:
            buttons.append(pen.button("play-out", "present-play-out", show.play_out))
        return [button | {"primary": False} for button in buttons]
