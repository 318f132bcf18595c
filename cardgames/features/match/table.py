"""A round at the table: whose cards show, what has just happened, and the coach's ladder."""

from dataclasses import replace
from typing import Any

from cardgames.core.coaching import Advice
from cardgames.core.game import Position
from cardgames.core.rulings import Event
from cardgames.core.speech import Message, sentences
from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.features.match.store import MatchStore
from cardgames.ui.game.plan import Plan
from cardgames.ui.game.table import Table, TableActions
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words
from cardgames.ui.steps.attempt import LAST_RUNG, Remark, marks_of, narrated, refusal, suspects_of

MOST_TOLD = 6


class MatchTable:
    """The round in play, as the person who holds the device sees it."""

    def __init__(self, store: MatchStore, learner: Learner) -> None:
        self._store, self._learner = store, learner
        self._taught = store.seated.taught
        people = store.seated.people
        self._tables = {seat: self._taught.table() for seat in people}
        for seat, table in self._tables.items():
            if arrangement := store.hands.get(str(seat)):
                table.arrange(arrangement)
        self.viewer = people[0]
        self.shows_hand = len(people) == 1
        self.events: tuple[Event, ...] = ()
        self.moved()

    @property
    def seated(self) -> SeatedMatch:
        return self._store.seated

    @property
    def position(self) -> Position:
        return self.seated.match.position

    @property
    def table(self) -> Table[Any]:
        return self._tables[self.viewer]

    @property
    def persons_turn(self) -> bool:
        return not self.position.over and self.seated.seats[self.position.turn] == PERSON

    @property
    def covered(self) -> bool:
        """The device must change hands before any hand shows."""
        return self.persons_turn and not (self.shows_hand and self.viewer == self.position.turn)

    @property
    def actions(self) -> TableActions | None:
        if not self.persons_turn:
            return None
        lit = self.plan.moves[0] if self.plan else None
        return TableActions(self.attempt, self._remind, True, self.position.check, lit)

    @property
    def view(self) -> Any:
        """What is on the screen: the viewer's view, with no hand while that is covered."""
        view = self.position.view(self.viewer)
        return view if self.shows_hand else replace(view, hand=())

    def update(self) -> None:
        if self.covered or not self.shows_hand:
            return
        self.table.follow(self.view)
        self.table.in_play = not self.position.over
        store, seat = self._store, str(self.viewer)
        if self.table.arrangement != store.hands.get(seat, ""):
            store.hands[seat] = self.table.arrangement
            store.keep(store.seated)

    @property
    def can_count(self) -> bool:
        """Whether the round is over, and the viewer has a score of their own to work out."""
        played = self.position.over and self.viewer not in self.seated.match.out_at_deal
        return played and self.table.count_it(self.position, self.viewer) is not None

    def uncover(self) -> None:
        self.viewer, self.shows_hand = self.position.turn, True
        self.moved()

    def _remind(self, message: Message) -> None:
        self.remark, self.events = Remark("note", message), ()

    def moved(self) -> None:
        """Say what has just happened."""
        self.events = self.position.events
        self.rung = 0
        self.skill: str | None = None
        """Where to practise what the last refused move got wrong."""
        self._advice: Advice | None = None
        self.plan: Plan | None = None
        """The coach's moves, from when it gives them until the turn ends or takes another way."""
        self.showing = False
        """Whether the plan is playing itself."""
        self.doubted: Any = None
        """The move that the coach has just asked about. It asks once for each position."""
        self._has_asked = False
        own_turn = self.persons_turn and not self.covered
        trail = self.seated.trail if own_turn and self._mid_turn() else self.seated.open_moves()
        mover = trail[-2].position.turn if trail[1:] else None
        start = len(trail) - 1
        # Another player's whole turn stays on the screen, however quickly it went by.
        while mover != self.viewer and start > 1 and trail[start - 2].position.turn == mover:
            start -= 1
        told = [event for each in trail[start:] for event in each.position.events]
        you = self.viewer if len(self._tables) == 1 else None
        obvious = [e for e in told if self.table.is_obvious(e, e.seat == self.viewer)]
        notable = [event for event in told if event not in obvious]
        self.remark = Remark("note", narrated(notable[-MOST_TOLD:], you), marks_of(self.events))
        self.spoken_only = narrated(obvious[-MOST_TOLD:], you)
        """The obvious moves, for someone who cannot see the cloth."""

    def _mid_turn(self) -> bool:
        return [each.position.turn for each in self.seated.trail[-2:-1]] == [self.viewer]

    def play(self, move: object) -> None:
        self._store.keep(self.seated.play(move))
        self.moved()

    def opponent_moves(self) -> None:
        self.play(self.seated.opponents_move())

    def attempt(self, move: Any) -> None:
        position, learner, game = self.position, self._learner, self._taught.game
        ruling = position.check(move)
        self.table.clear()
        self.showing, self.doubted = False, None
        if ruling:
            if not self._doubts(move):
                self._follow_plan(move)
            return
        suspects = suspects_of(move, self._taught.slips(position))
        self.remark, self.events = refusal(ruling, move, suspects), ()
        alike = [each for each in self._taught.mistakes.values() if each.rule == ruling.rule]
        self.skill = next((each.skill for each in (*suspects, *alike)), None)
        if len(suspects) == 1:
            learner.record_slip(game, position.rules, suspects[0].id)

    def _doubts(self, move: Any) -> bool:
        """Ask before a move that clearly throws away a point."""
        coach = self._taught.coach
        if not (coach and self.seated.warns) or self._has_asked:
            return False
        if self.plan and move in self.plan.moves:
            return False
        fault = coach.warn(self.position.view(self.viewer), move)
        if fault is None:
            return False
        self._store.helped()
        cards = fault.cards or self.table.advise(self.view, move, brief=True)[1]
        self.doubted, self._has_asked, self.events = move, True, ()
        self.remark = Remark("hint", sentences(fault.message, words("doubt-ask")), cards)
        return True

    def think_again(self) -> None:
        self.doubted = None
        self._remind(words("doubt-dropped"))

    def _follow_plan(self, move: Any) -> None:
        plan, why = self.plan, self.remark
        self.play(move)
        if not (plan and self.persons_turn) or self.covered:
            return
        if rest := plan.after(move, self.position, self.table):
            self.plan, self.rung = rest, LAST_RUNG
            self.remark = why if why.tone == "hint" else self.remark
        elif plan.moves == (move,) and self.table.can_take_back(move):
            self.table.follow(self.view)
            self._give_plan()  # A discard was taken on the coach's word, so it says what for.

    def show_me(self) -> None:
        """Make the plan's next move. The rest then follow by themselves."""
        assert self.plan is not None, "offered only with a plan"
        self._follow_plan(self.plan.moves[0])
        self.showing = bool(self.plan and self.plan.done)

    def take_back(self) -> None:
        self._store.keep(self.seated.taken_back())
        self._store.helped()
        self.table.clear()
        self.moved()
        self.remark, self.events = Remark("note", words("taken-back-to-your-move")), ()

    @property
    def advice(self) -> Advice:
        """For the person whose turn it is. It is worked out once."""
        self._advice = self._advice or self.seated.coach.advise(self.position.view(self.viewer))
        return self._advice

    def coach(self) -> None:
        """What to notice, then the principle, then the move."""
        advice = self.advice
        self._store.helped()
        self.rung = LAST_RUNG if advice.forced else self.rung % LAST_RUNG + 1
        self.plan, self.showing, self.doubted = None, False, None
        if self.rung == 1:
            self.remark = Remark("hint", advice.notice.message, advice.notice.cards)
        elif self.rung == 2:
            self.remark = Remark("hint", advice.principle)
        else:
            self._give_plan()

    def _give_plan(self) -> None:
        """The cards show the moves, and the words give one reason."""
        advice = self.advice
        self.plan, self.rung = Plan(self.position, advice.moves), LAST_RUNG
        self.remark = Remark("hint", advice.reasons[0].message)
        self.table.clear()
        self.table.gather(advice.moves)
