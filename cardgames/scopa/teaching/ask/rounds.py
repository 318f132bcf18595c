"""A round against Fox and then the count: its last two hands with a coach, or all of it."""

from collections.abc import Callable
from dataclasses import replace

from cardgames.core.cards import without
from cardgames.core.showing import Row
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import Exercise, Goal, Puzzle, Question, Task, chain, exercise
from cardgames.scopa.bots import choose
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.dealing import deal
from cardgames.scopa.engine.deck import DECK, SETTEBELLO, words
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.scoring import coins_in
from cardgames.scopa.teaching.ask.dealing import dealing_of, ring_of
from cardgames.scopa.teaching.ask.parts import FOX, YOU, in_deck_order
from cardgames.scopa.teaching.ask.scoring import Count, scoring_of
from cardgames.scopa.teaching.prizes import won_by
from cardgames.scopa.teaching.wrong_takes import refused_moves

# Fox's king takes the king, so whichever capture the learner makes first, the other one sweeps.
_HANDS, _TABLE = ("7c 8d 4c", "10c 4s 4b"), "7d 10b 5s 3c"
_REFILL, _LAST_HANDS = "8c 6b 2b 6s", "2c 9d 1s 9b 6c 10d"
_YOUR_PILE = "1d 3d 9c 2s 3s 7s 9s 1b 5b 8b"
_PLAIN_POINTS = (rulebook.CARDS, rulebook.COINS, rulebook.SETTEBELLO)


def _dealt(rules: Rules) -> Position:
    hands, table, refill = tuple(map(DECK.read, _HANDS)), DECK.read(_TABLE), DECK.read(_REFILL)
    stock, yours = DECK.read(_LAST_HANDS), DECK.read(_YOUR_PILE)
    if rules.refill:
        stock = refill + stock
    else:
        yours += refill[:2]
    foxs = without(DECK.cards, sum(hands, table + stock + yours))
    return Position(rules, hands, table, stock, (yours, foxs), ((), ()), YOU, FOX, FOX)


def _sweeps(now: Position, move: Move) -> bool:
    return now.play(move).sweeps[YOU] != now.sweeps[YOU]


def _advised(now: Position) -> Move:
    """The move that the coach has in mind: a scopa, the settebello, or else any capture."""
    usual = choose(now.view(YOU), "medium", 0)
    return max(
        now.moves(),
        key=lambda m: (_sweeps(now, m), SETTEBELLO in won_by(m), bool(m.take), m == usual),
    )


def _coach(now: Position) -> Message:
    if now.over:
        return words("short-game-over")
    if now.turn != YOU:
        return words("short-game-wait")
    move = _advised(now)
    if _sweeps(now, move):
        return words("short-game-sweep")
    if SETTEBELLO in won_by(move):
        return words("short-game-prize", card=SETTEBELLO)
    return words("short-game-take" if move.take else "short-game-lay")


def _with_its_rule(question: Question, rules: Rules) -> Question:
    """Each point is taught as it is counted, with only the cards that it needs."""
    rule, rows = question.ruling.rule, [row for row in question.show if isinstance(row, Row)]
    if rule in _PLAIN_POINTS:
        coins = [replace(row, cards=coins_in(row.cards)) for row in rows]
        shown = tuple(rows[:1] if rule == rulebook.CARDS else coins)
        return replace(question, ask=words("short-game-point", point=rule.id), show=shown)
    if rule == rulebook.SCOPE:
        ask = words("short-game-total", primiera=rules.primiera)
        return replace(question, ask=sentences(rule.text(rules), ask))
    return replace(question, ask=sentences(rule.text(rules), question.ask))


def _scoring(ended: Position) -> list[Question]:
    piles, teams = tuple(map(in_deck_order, ended.piles)), len(ended.piles) < len(ended.hands)
    return scoring_of(Count(ended.rules, piles, tuple(map(len, ended.sweeps)), teams))


def _count(ended: Position) -> Question:
    # Adding up a primiera takes a step of its own, so here the score sheet gives it.
    given = rulebook.PRIMIERA if ended.rules.primiera == "points" else None
    questions = [each for each in _scoring(ended) if each.ruling.rule != given]
    yours, foxs = ended.score().points
    ahead = "you" if yours > foxs else "fox" if foxs > yours else "nobody"
    result, total = words("short-game-result", ahead=ahead, yours=yours, foxs=foxs), questions[-1]
    ruling = replace(total.ruling, message=sentences(total.ruling.message, result))
    questions[-1] = replace(total, ruling=ruling)
    return chain([_with_its_rule(each, ended.rules) for each in questions])


def _to_the_end(ask: Message, seed: int, then: Callable[[Position], Question]) -> Goal:
    return Goal(
        ask,
        lambda start, now: now.over,
        plan=lambda now: [choose(now.view(YOU), "medium", seed)],
        slips=refused_moves,
        opponent=lambda view: choose(view, "easy", seed),
        then=then,
    )


@exercise(GAME)
def short_game(rules: Rules) -> Puzzle:
    """Always the same cards, on which the learner can make a scopa."""
    dealt = _dealt(rules)
    goal = _to_the_end(_coach(dealt), 0, _count)
    return Puzzle(dealt, replace(goal, plan=lambda now: [_advised(now)], coach=_coach))


def _followed_by(question: Question, task: Task) -> Question:
    """The question and all that already follows it, and after a pause this task."""
    if isinstance(question.then, Question):
        return replace(question, then=_followed_by(question.then, task))
    return replace(question, then=task, at_once=False)


def whole_round() -> Exercise:
    """Four play in pairs, which all rules allow, with new cards each time."""

    def build(rules: Rules, seed: int) -> Question:
        dealt = deal(rules, 4, partners=True, seed=seed, dealer=YOU)
        goal = _to_the_end(words("goal-round"), seed, lambda ended: chain(_scoring(ended)))
        puzzle = Puzzle(dealt, replace(goal, look=words("look-for-takes")))
        # A slip in the scoring should not count against the skill of dealing.
        return _followed_by(replace(dealing_of(ring_of(dealt)), skill=None), puzzle)

    return Exercise(GAME, build)
