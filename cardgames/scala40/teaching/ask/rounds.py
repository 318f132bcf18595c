"""A round against Fox and then the count: set cards with a coach, or a fresh deal."""

from dataclasses import replace

from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import Exercise, Goal, Puzzle, Question, exercise
from cardgames.scala40 import bots
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.dealing import deal, position
from cardgames.scala40.engine.game import GAME
from cardgames.scala40.engine.moves import Attach, Back, Draw, Lay, Move, Swap, Take
from cardgames.scala40.engine.openings import opening
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.rules import OPENING_POINTS, Rules
from cardgames.scala40.teaching.ask.hands import scoring_of
from cardgames.scala40.teaching.ask.parts import FOX, YOU
from cardgames.scala40.teaching.mistakes.turns import move_slips

_HAND = "9s 10s Js 2c 3c 4c 5h 5d 7d 8d Qc 2h Ad"
_FOXS = "Kd Kc Ks 4h 5h 6h 3d 3s 3c Ah 10c 9h Jd"
# The learner's melds make 38 until their third draw, and their fourth closes. Fox draws every
# other card, and nothing of use. Jokers follow, for a learner who has gone their own way.
_DRAWS = "6s Qh 7h 8c 5s 10h 9d Qd JK 9c JK Jc JK"


def _dealt(rules: Rules) -> Position:
    hands = f"{_HAND} / {_FOXS}"
    return position(rules=rules, hands=hands, stock=_DRAWS, discards="8h", dealer=FOX, turns=0)


def _advised(now: Position, seed: int = 0) -> Move:
    return bots.choose(now.view(YOU), "medium", seed)


def _coach(now: Position) -> Message:
    if now.over:
        return words("short-game-over")
    if now.turn != YOU:
        return words("short-game-wait")
    move = _advised(now)
    if isinstance(move, Draw | Take):
        return words("short-game-draw" if isinstance(move, Draw) else "short-game-take")
    if isinstance(move, Lay):
        return words("short-game-lay", opened=now.is_open, begun=bool(now.so_far.new_melds))
    if isinstance(move, Attach | Swap):
        return words("short-game-attach" if isinstance(move, Attach) else "short-game-swap")
    if isinstance(move, Back):
        return words("advise-back")
    if len(now.hand) == 1:
        return words("short-game-close")
    points = 0 if now.is_open else opening(now.hand, now.rules).points
    if 0 < points < OPENING_POINTS:
        return words("short-game-short", points=points, card=move.card)
    return words("short-game-discard", card=move.card)


def _count(ended: Position) -> Question:
    question = scoring_of(ended)
    taught = words("short-game-count"), rulebook.PENALTY.text(ended.rules)
    return replace(question, ask=sentences(*taught, question.ask))


def _to_the_end(ask: Message, seed: int) -> Goal:
    return Goal(
        ask,
        lambda start, now: bool(now.over),
        plan=lambda now: [_advised(now, seed)],
        slips=move_slips,
        opponent=lambda view: bots.choose(view, "easy", seed),
        then=scoring_of,
    )


@exercise(GAME)
def short_game(rules: Rules) -> Puzzle:
    """Always the same cards, from the deal: the learner opens in three turns and closes in four."""
    dealt = _dealt(rules)
    return Puzzle(dealt, replace(_to_the_end(_coach(dealt), 0), coach=_coach, then=_count))


def whole_hand() -> Exercise:
    """A fresh deal against Fox. The hints are a better player's moves, from the learner's view."""

    def build(rules: Rules, seed: int) -> Puzzle:
        dealt = deal(rules, 2, seed=seed, dealer=FOX)
        return Puzzle(dealt, _to_the_end(words("goal-whole-hand"), seed))

    return Exercise(GAME, build)
