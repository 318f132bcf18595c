"""What a Scopa puzzle can ask for. Each goal is one turn of the learner's."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from cardgames.core.cards import Card, Cards, missing, without
from cardgames.core.notation import CardsText, read_choice
from cardgames.core.rulings import Ruling
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import Goal
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.deck import DECK, total, words, working
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.sweeps import sweepers
from cardgames.scopa.teaching.ask.parts import unseen
from cardgames.scopa.teaching.ask.sweeping import marking
from cardgames.scopa.teaching.prizes import by_merit, prizes, wanted, won_by, worth
from cardgames.scopa.teaching.wrong_takes import refused_moves

Test = Callable[[Position, Position], bool]


def _goal(ask: Message, met: Test, skill: str | None, look: str = "look-for-takes") -> Goal:
    def plan(start: Position) -> tuple[Move] | None:
        moves = by_merit(start, start.moves())
        return next(((move,) for move in moves if met(start, start.play(move))), None)

    return Goal(ask, met, skill, look=words(look), plan=plan, slips=refused_moves)


def _played(start: Position, now: Position) -> Card:
    return missing(start.hands[0], now.hands[0])[0]


def _won(start: Position, now: Position) -> Cards:
    """The cards of the learner's capture, without any leftovers that came after it."""
    move = now.events[0]
    return move.ruling.cards if move.kind == "capture" else ()


def _took_nothing(start: Position, now: Position) -> Message | None:
    return None if _won(start, now) else words("but-takes-nothing", card=_played(start, now))


def plays(card: str | Card = "", *, skill: str = "captures") -> Goal:
    """Make any legal move, where the learner may try to pass, or any move with this card."""
    if not card:
        goal = _goal(words("goal-plays"), lambda start, now: True, skill)
        return replace(goal, cannot=lambda start: rulebook.LAY.refuses("no-passing", start.hand))
    named = DECK.read_one(card)

    def explain(start: Position, now: Position) -> Message | None:
        return None if _played(start, now) == named else words("but-other-card", card=named)

    goal = _goal(words("goal-plays-card", card=named), lambda a, b: not explain(a, b), skill)
    return replace(goal, explain=explain, look=words("look-with-card", card=named))


def captures_any(*, skill: str = "captures") -> Goal:
    """Take anything."""
    goal = _goal(words("goal-captures"), lambda start, now: bool(_won(start, now)), skill)
    return replace(goal, explain=_took_nothing)


def takes(cards: CardsText, *, skill: str = "captures") -> Goal:
    """Capture these cards, with any card and along with any others."""
    named = DECK.read(cards)

    def explain(start: Position, now: Position) -> Message | None:
        left = missing(named, _won(start, now))
        return words("but-leaves", cards=left) if left else None

    goal = _goal(words("goal-takes", cards=named), lambda a, b: not explain(a, b), skill)
    return replace(goal, explain=explain, look=words("look-at-prize", cards=named))


def lays_down(*, skill: str = "choices") -> Goal:
    """Play a card that takes nothing."""

    def explain(start: Position, now: Position) -> Message | None:
        return words("but-takes", card=_played(start, now)) if _won(start, now) else None

    goal = _goal(words("goal-lays-down"), lambda start, now: not _won(start, now), skill)
    return replace(goal, explain=explain, rule=rulebook.MUST_TAKE)


def finds_every_move() -> Goal:
    """Show each legal move in turn."""
    goal = _goal(words("goal-every-move"), lambda start, now: True, "choices", "look-at-each-card")
    return replace(goal, every=True, rule=rulebook.CHOICE)


def sweeps(*, mark: bool = False, or_cannot: bool = False) -> Goal:
    """Make a scopa and, with `mark`, turn a card up for it. With `or_cannot` there may be none."""

    def met(start: Position, now: Position) -> bool:
        return len(now.sweeps[0]) > len(start.sweeps[0])

    def explain(start: Position, now: Position) -> Message | None:
        if met(start, now):
            return None
        if left := missing(start.table, _won(start, now)):
            return words("but-leaves", cards=left)
        return now.events[1].ruling.message

    def sweeping(start: Position) -> tuple[Move] | None:
        legal = filter(start.check, (Move(card, start.table) for card in start.hand))
        return next(((m,) for m in by_merit(start, legal) if met(start, start.play(m))), None)

    def cannot(start: Position) -> Ruling:
        facts = {"sum": working(start.table), "total": total(start.table)}
        if plan := sweeping(start):
            (found,) = plan
            return rulebook.SCOPA.refuses("can-sweep", won_by(found), card=found.card, **facts)
        return rulebook.SCOPA.allows("cannot-sweep", start.table, **facts)

    ask = words("goal-sweeps-or-cannot" if or_cannot else "goal-sweeps")
    return replace(
        _goal(ask, met, "sweeps", "look-at-total"),
        explain=explain,
        plan=sweeping,
        cannot=cannot if or_cannot else None,
        then=marking if mark else None,
    )


def takes_most(prize: str, *, skill: str = "tactics") -> Goal:
    """Win as many "cards", "coins" or "sevens" as any move can."""
    name = read_choice(prize, "prize", ("cards", "coins", "sevens"))
    goal = _best_by(words("goal-most", prize=name), lambda rules: (name,), skill)
    return replace(goal, rule=rulebook.CHOICE)


def takes_best() -> Goal:
    """Prefer the settebello, then sevens where there is a primiera, then coins, then cards."""
    goal = _best_by(words("goal-best"), wanted, "tactics")
    return replace(goal, look=words("look-for-prizes"), rule=rulebook.CHOICE)


def _best_by(ask: Message, order: Callable[[Rules], tuple[str, ...]], skill: str) -> Goal:
    def best(start: Position) -> Cards:
        return won_by(_best_move(start, order(start.rules)))

    def plan(start: Position) -> tuple[Move] | None:
        move = _best_move(start, order(start.rules))
        return (move,) if move.take else None

    def behind_on(start: Position, now: Position) -> str | None:
        got, most = prizes(_won(start, now)), prizes(best(start))
        return next((name for name in order(start.rules) if got[name] != most[name]), None)

    def met(start: Position, now: Position) -> bool:
        return bool(_won(start, now)) and not behind_on(start, now)

    def explain(start: Position, now: Position) -> Message:
        if nothing := _took_nothing(start, now):
            return nothing
        if prize := behind_on(start, now):
            got, most = prizes(_won(start, now))[prize], prizes(best(start))[prize]
            return words("but-wins-less", prize=prize, got=got, most=most)
        return words("wins-most")

    return replace(_goal(ask, met, skill, "look-at-each-card"), explain=explain, plan=plan)


@lru_cache(maxsize=8)
def _best_move(start: Position, order: tuple[str, ...]) -> Move:
    """Any capture comes before a card laid down, even one that wins none of the prizes."""
    moves = by_merit(start, start.moves())
    return max(moves, key=lambda move: (worth(won_by(move), order), bool(move.take)))


def leaves_no_sweep() -> Goal:
    """Leave a table that no card still unseen can sweep."""

    def left(start: Position, now: Position) -> Cards:
        won = _won(start, now)
        return without(start.table, won[1:]) if won else (*start.table, _played(start, now))

    def risks(start: Position, now: Position) -> Cards:
        return sweepers(left(start, now), unseen(start), start.rules)

    def explain(start: Position, now: Position) -> Message | None:
        table, risky = left(start, now), risks(start, now)
        if not table:
            return None
        said = words("leaves-total", sum=working(table), total=total(table), cards=len(table))
        if risky:
            return sentences(said, words("but-risks", card=risky[0]))
        return sentences(said, words("no-risk"))

    goal = _goal(
        words("goal-safe"), lambda a, b: not risks(a, b), "tactics", "look-at-what-is-left"
    )
    return replace(goal, explain=explain, rule=rulebook.SCOPA)
