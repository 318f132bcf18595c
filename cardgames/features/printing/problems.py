"""The engine's problems, set for pen and paper, each with all that its key says."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cardgames.core.cards import Cards
from cardgames.core.chance import LARGEST_SEED, Chance
from cardgames.core.showing import Ring, Row, Shown, Totals
from cardgames.core.speech import Message, listed, sentences
from cardgames.core.speech import words as core_words
from cardgames.core.tasks import NO, YES, Mistake, Puzzle, Question, Task, traps_in
from cardgames.features.printing.order import PrintOrder
from cardgames.ui.game.print_kit import WorksheetSlot
from cardgames.ui.speech import words
from cardgames.ui.steps.drill import Drill

_MOST_DRAWS = 400
_MOST_ANSWERS = 2  # With more, a problem is slow to mark.
_WARNINGS = 2


@dataclass(frozen=True)
class WorksheetProblem:
    """A task as it is printed, with its answers."""

    task: Task
    ask: Message
    show: tuple[Row | Ring | Totals, ...]
    answers: tuple[Message, ...]
    """Every right answer."""
    why: Message
    warnings: tuple[Message, ...] = ()
    ticks: tuple[Message, ...] = ()
    """Boxes to tick."""
    blanks: int = 0
    """Boxes to write a number in."""
    working: bool = False
    """A line to write on."""

    @property
    def circled(self) -> bool:
        """The answer is some of the cards, unless it is the one box to tick."""
        return len(self.ticks) == 1

    @property
    def cards(self) -> Cards:
        return tuple(card for row in self.show if isinstance(row, Row) for card in row.cards)


def worksheet(order: PrintOrder, version: int) -> list[list[WorksheetProblem]]:
    """The problems on each side. Language, paper and the number of versions change none."""
    chance, used = Chance("worksheet", order.seed, version), list[WorksheetProblem]()
    sides = (order.unit_lesson or order.kit).sides
    return [list(_drawn(order, slots, chance, used)) for slots in sides]


def examples(order: PrintOrder) -> list[WorksheetProblem]:
    return list(_drawn(order, order.kit.examples, Chance("examples", order.seed), []))


def _drawn(
    order: PrintOrder, slots: Sequence[WorksheetSlot], chance: Chance, used: list[WorksheetProblem]
) -> Iterator[WorksheetProblem]:
    for slot in slots:
        if order.rules.has(slot.when):
            used.append(_fill(order, slot, chance.below(LARGEST_SEED), used))
            yield used[-1]


def _fill(
    order: PrintOrder, slot: WorksheetSlot, seed: int, used: Sequence[WorksheetProblem]
) -> WorksheetProblem:
    skill, rules = order.taught.skills[slot.skill], order.rules
    drill, chance = Drill(order.taught, skill, rules, seed), Chance("plain", seed)
    for _ in range(_MOST_DRAWS):
        # Were every problem a trap, some questions would always have the same answer.
        if chance.below(2):
            task = skill.problem(chance, slot.level, rules, None).build(rules, 0)
        else:
            task = drill.next(slot.level)[1]
        if task and task.ask.key in slot.asks.split():
            problem = (
                _question(order, task.in_pattern(order.pattern))
                if isinstance(task, Question)
                else puzzle_on_paper(order, task)
            )
            fresh = all(other.show != problem.show for other in used)
            if fresh and len(problem.answers) <= _MOST_ANSWERS:
                return problem
    raise LookupError(f"No {slot.skill} problem came up for {slot.asks} under {order.rules}.")


def _on_paper(message: Message) -> Message:
    """Words that speak of tapping, or ask for more than a pen can do, have a form for paper."""
    key = f"paper-{message.key}"
    return replace(message, key=key) if key in message.words else message


def _question(order: PrintOrder, question: Question) -> WorksheetProblem:
    # Any other follow-up is left out, since it would give this answer away.
    if question.then and question.then.ask == question.ask:
        return _several(order, question)
    labels = {choice.key: choice.label for choice in question.choices}

    def said(answer: object) -> Message:
        if isinstance(answer, tuple):
            return words("these-cards", cards=answer) if answer else words("takes-nothing")
        return labels[answer] if isinstance(answer, str) else core_words("just", item=answer)

    blamed: dict[object, list[Mistake]] = {}
    for slip in traps_in(question):
        blamed.setdefault(slip.answer, []).append(slip.mistake)
    warnings = {
        mistakes[0]: words("suggests", answer=said(answer), mistake=mistakes[0].title)
        for answer, mistakes in blamed.items()
        if len(set(mistakes)) == 1
    }
    explained = (question.explain(each) for each in question.accepted if question.explain)
    rulings = [ruling for ruling in explained if ruling is not None] or [question.ruling]
    return WorksheetProblem(
        question,
        _on_paper(question.ask),
        tuple(_laid_out(order, question, shown) for shown in question.show),
        tuple(map(said, question.accepted)),
        sentences(*(ruling.message for ruling in rulings)),
        tuple(warnings.values())[:_WARNINGS],
        _ticks(order, question) or tuple(labels.values()),
        blanks=int(question.form == "count"),
    )


def _ticks(order: PrintOrder, task: Task) -> tuple[Message, ...]:
    tick = order.kit.ticks.get(task.ask.key)
    return (tick,) if tick else ()


def _laid_out(order: PrintOrder, question: Question, shown: Shown) -> Row | Ring | Totals:
    assert isinstance(shown, Row | Ring | Totals), "no slot asks a question about a position"
    if isinstance(shown, Ring) and (label := order.kit.seatless.get(question.ask.key)):
        return Row(label, shown.face_up)
    return shown


def _several(order: PrintOrder, first: Question) -> WorksheetProblem:
    """A chain of counts, each about one card, as a single row with a box for each."""
    asked = [first]
    while isinstance(asked[-1].then, Question):
        asked.append(asked[-1].then)
    parts = [_question(order, replace(question, then=None)) for question in asked]
    return WorksheetProblem(
        first,
        parts[0].ask,
        (Row(words("your-cards"), tuple(card for part in parts for card in part.cards)),),
        (listed([part.answers[0] for part in parts]),),
        sentences(*(part.why for part in parts)),
        _watch_for(slip.mistake for question in asked for slip in traps_in(question)),
        blanks=len(parts),
    )


def puzzle_on_paper(order: PrintOrder, puzzle: Puzzle) -> WorksheetProblem:
    start, goal = puzzle.position, puzzle.goal
    table = order.taught.table()
    ways: list[Sequence[object]]
    yes_or_no = bool(goal.cannot) and not order.kit.one_move
    ways = [] if yes_or_no else [[move] for move in start.moves() if puzzle.met(start.play(move))]
    circled = bool(ways)
    if not ways and (plan := puzzle.plan(start)):
        ways = [plan]
    steps, told = list[Message](), list[Message]()
    for way in ways:
        position = start
        for move in way:
            after = position.play(move)
            if len(way) > 1 and after.turn != start.turn and not after.over:
                break  # The discard that ends the turn is no part of the answer.
            steps.append(_on_paper(table.advise(position.view(0), move, True)[0]))
            told.append(position.check(move).message)
            position = after
        if order.kit.one_move and goal.explain and (more := goal.explain(start, position)):
            told.append(more)
    if goal.cannot and not ways:
        told = [goal.cannot(start).message]
    elif not (yes_or_no or order.kit.one_move) and goal.rule:
        told = [goal.rule.text(start.rules)]  # Each of a dozen discards has the same reason.
    if goal.every:
        steps = [words("every-one-of", steps=sentences(*steps))]
    problem = WorksheetProblem(
        puzzle,
        _on_paper(puzzle.ask),
        tuple(order.kit.rows(start)),
        tuple(steps) or (words("no-way"),),
        sentences(*told),
        _watch_for(slip.mistake for slip in puzzle.slips if slip.mistake.skill == puzzle.skill),
        ticks=_ticks(order, puzzle),
        working=goal.every or not (order.kit.one_move or circled),
    )
    if not yes_or_no:
        return problem
    return replace(
        problem,
        answers=(words("one-way", steps=sentences(*steps)) if ways else NO.label,),
        ticks=(YES.label, NO.label),
        working=True,
    )


def _watch_for(mistakes: Iterable[Mistake]) -> tuple[Message, ...]:
    titles = [words("quoted", item=mistake.title) for mistake in dict.fromkeys(mistakes)]
    return (words("watch-for", mistakes=listed(titles[:_WARNINGS])),) if titles else ()
