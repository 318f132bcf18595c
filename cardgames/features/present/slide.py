"""A presented step as a screen: the cloth with hands up or down, the options, and the ruling."""

from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase
from typing import NotRequired, TypedDict

from cardgames.core.cards import Cards
from cardgames.core.showing import Row
from cardgames.core.speech import Who
from cardgames.core.tasks import CANNOT
from cardgames.features.present.poll import PollOption
from cardgames.features.present.step import PresentedStep
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import Control, Scene
from cardgames.ui.screen import StageView
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import Remark
from cardgames.ui.steps.puzzle_attempt import YOU, PuzzleAttempt
from cardgames.ui.steps.question_attempt import QuestionAttempt

_HAND_ROWS = ("hand-of", "row-your-card", "row-your-cards")
_MISTAKES_NAMED = 2


@dataclass
class PresenterSwitches:
    """How the teacher has set things. They last from step to step."""

    ask: bool = False
    hide: bool = False
    """The hand in play is face down."""
    others: bool = False
    """The other players' cards are face up."""

    @classmethod
    def read(cls, path: tuple[str, ...], least: int) -> tuple["PresenterSwitches", tuple[str, ...]]:
        """Those named at the end of an address, and at least `least` parts before them."""
        switches, parts = cls(), list(path)
        while parts[least:] and parts[-1] in vars(switches):
            setattr(switches, parts.pop(), True)
        return switches, tuple(parts)


@dataclass(frozen=True)
class Turnout:
    """How a class has voted from its phones."""

    counts: tuple[int, ...]
    """For each option."""
    voters: int
    """Those who have voted, and those here who have not."""


class OptionButton(Control):
    """One answer for the class to vote on."""

    letter: str


class VoteBar(TypedDict):
    """How many chose an option, and how long that makes its bar, from 0 to 1."""

    count: int
    share: float
    label: str


class RevealedOption(OptionButton):
    """The same, once the answer is shown."""

    mistake: str | None
    spoken: str | None
    queried: bool
    votes: VoteBar | None


class PollView(TypedDict):
    """What the class is asked, and the answers on offer."""

    prompt: str
    answered: NotRequired[str]
    options: list[OptionButton]


class SlideView(StageView):
    """A stage as the projector shows it."""

    ballot: PollView | None


class Slide:
    """Draws a presented step. `known` are the seats whose cards were chosen, not made up."""

    def __init__(
        self, show: PresentedStep, switches: PresenterSwitches, known: tuple[int, ...] = ()
    ) -> None:
        self.show, self._switches, self._known = show, switches, known
        self._queried: tuple[object, PollOption, Remark | None] | None = None
        """The option whose own ruling the teacher asked for, and after which press."""

    @property
    def _hand_rows(self) -> list[int]:
        attempt = self.show.now.attempt
        if isinstance(attempt, PuzzleAttempt):
            return []
        return [
            number
            for number, row in enumerate(each for each in attempt.shown if isinstance(each, Row))
            if row.label.key in _HAND_ROWS and not row.face_down
        ]

    @property
    def has_hand(self) -> bool:
        attempt = self.show.now.attempt
        if isinstance(attempt, PuzzleAttempt):
            return True
        return bool(self._hand_rows) or any(
            hasattr(each, "hands") for each in attempt.question.show
        )

    @property
    def other_hands(self) -> dict[int, Cards]:
        attempt = self.show.now.attempt
        if not isinstance(attempt, PuzzleAttempt):
            return {}
        hands = attempt.position.hands
        known = range(len(hands)) if attempt.puzzle.goal.opponent else self._known
        return {seat: tuple(sorted(hands[seat])) for seat in known if seat != YOU}

    @property
    def _hidden(self) -> bool:
        return self._switches.hide and self.has_hand

    def update(self) -> None:
        self.show.update()
        attempt = self.show.now.attempt
        if self._hidden and isinstance(attempt, PuzzleAttempt):
            attempt.table.clear()

    def draw(self, ui: ScreenBuilder, turnout: Turnout | None = None) -> SlideView:
        show = self.show
        attempt, remark = show.now.attempt, self._remark()
        ui.marks = list(remark.cards if remark else ())
        scene = self._scene(ui)
        ui.auto = None  # Nobody moves until the teacher says so.
        return {
            "serial": show.now.part,
            "asides": [],
            "task": ui.say(attempt.ask),
            "remark": remark.draw(ui, [], remark.lead(attempt.rung)) if remark else None,
            "tone": remark.tone if remark else None,
            "scene": scene | {"title": ui.say("table")},
            "ballot": self._poll(ui, turnout),
            "buttons": self._buttons(ui),
        }

    def _remark(self) -> Remark | None:
        now = self.show.now
        remark = now.attempt.remark
        if self._queried and self._queried[0] is remark and now.revealed:
            remark = self._queried[2]
        # A hint or a refusal would name cards that are still in the hand.
        return None if self._hidden and remark and remark.tone in ("hint", "wrong") else remark

    def _scene(self, ui: ScreenBuilder) -> Scene:
        attempt = self.show.now.attempt
        scene = attempt.scene(ui) | {"tools": None}
        scene.pop("plan", None)
        if self._hidden:
            scene["arrow"] = None
            rows = [scene["rows"][number] for number in self._hand_rows]
            for zone in [*rows, *filter(None, [scene.get("hand")])]:
                zone["cards"] = ui.face_down(zone["id"], len(zone["cards"]))
        if self._switches.others and (hands := self.other_hands):
            zones = {
                f"seat-{seat}": ui.zone(
                    f"other{seat}",
                    words("present-hand-of", who=Who(seat)),
                    ui.cards(f"other{seat}", cards),
                )
                for seat, cards in hands.items()
            }
            scene["others"] = [zones.get(seat["id"]) for seat in scene["seats"]]
        if isinstance(attempt, QuestionAttempt):
            if self.options:
                scene |= {"choices": None, "number": None}
            if attempt.done and attempt.question.form == "count":
                scene |= {"choices": None, "number": None, "answer": str(attempt.given)}
        return scene

    @property
    def options(self) -> tuple[PollOption, ...]:
        poll = self.show.now.poll
        return poll.options if poll and not self._hidden else ()

    def _poll(self, ui: ScreenBuilder, turnout: Turnout | None) -> PollView | None:
        now, options = self.show.now, self.options
        if now.poll is None or (
            isinstance(now.attempt, PuzzleAttempt) and now.attempt.waiting and not options
        ):
            return None
        if not options:
            key = "present-hand-is-down" if now.poll.options else "present-think"
            return None if now.revealed else {"prompt": ui.say(key), "options": []}
        goal = now.attempt.puzzle.goal if isinstance(now.attempt, PuzzleAttempt) else None
        if now.revealed:
            prompt = "present-more-right" if now.poll.more_are_right else "present-answer"
        elif goal and (goal.every or goal.opponent):
            prompt = "present-which-phones" if turnout else "present-which"
        else:
            prompt = "present-vote-phones" if turnout else "present-vote"
        drawn = [self._option(ui, number, turnout) for number in range(len(options))]
        view: PollView = {"prompt": ui.say(prompt), "options": drawn}
        if turnout and not now.revealed:
            answered = sum(turnout.counts)
            view["answered"] = ui.say("present-answered", count=answered, all=turnout.voters)
        return view

    def _option(self, ui: ScreenBuilder, number: int, turnout: Turnout | None) -> OptionButton:
        letter, option = ascii_uppercase[number], self.options[number]
        button = ui.button(f"option-{letter}", option.label, partial(self._query, option))
        drawn: OptionButton = {**button, "letter": letter}
        if not self.show.now.revealed:
            return drawn
        titles = [mistake.title for mistake in option.mistakes[:_MISTAKES_NAMED]]
        if not (titles or option.right) and isinstance(self.show.now.attempt, PuzzleAttempt):
            titles = [words("present-can" if option.answer == CANNOT else "present-not-asked")]
        queried = self._queried and self._queried[0] is self.show.now.attempt.remark
        revealed: RevealedOption = {
            **drawn,
            "verdict": option.right,
            "mistake": " · ".join(map(ui.say, titles)) or None,
            "spoken": ui.say("lead-right" if option.right else "lead-wrong"),
            "queried": bool(queried and self._queried and self._queried[1] is option),
            "votes": _bar(ui, turnout.counts, number) if turnout else None,
        }
        return revealed

    def _query(self, option: PollOption) -> None:
        """Reveal the answer, with the engine's ruling on this option."""
        if not self.show.now.revealed:
            self.show.forward()
        remark = self.show.now.attempt.remark
        self._queried = None if option.right else (remark, option, self.show.ruling_on(option))

    def _buttons(self, ui: ScreenBuilder) -> list[Control]:
        show, attempt = self.show, self.show.now.attempt
        buttons = []
        if not (attempt.done or self._hidden or self.options):
            buttons = attempt.buttons(ui)
            if not show.asking:
                buttons.insert(0, attempt.hint_button(ui))
        elif not (attempt.done or self._hidden or show.now.revealed):
            # The options already hold every number, and "It can't be done".
            counts = isinstance(attempt, QuestionAttempt) and attempt.question.form == "count"
            held = [CANNOT, *["check"] * counts]
            buttons = [b for b in attempt.buttons(ui) if b["id"] not in held]
        if show.is_long:
            buttons.append(ui.button("play-out", "present-play-out", show.play_out))
        return [button | {"primary": False} for button in buttons]


def _bar(ui: ScreenBuilder, counts: tuple[int, ...], number: int) -> VoteBar | None:
    if not any(counts):
        return None
    count = counts[number]
    label = ui.say("present-votes", count=count)
    return {"count": count, "share": count / sum(counts), "label": label}
