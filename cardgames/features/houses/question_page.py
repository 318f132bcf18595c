"""One question at a time, each answer shown on the same cards, and then the result."""

from dataclasses import replace
from functools import partial

from cardgames.core.errors import InputError, unknown
from cardgames.core.game import Game
from cardgames.core.showing import Row
from cardgames.core.speech import Message, sentences
from cardgames.features.houses import wording
from cardgames.features.houses.answers_so_far import note_answer
from cardgames.features.houses.result_view import HouseResultView
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.counts import LONGEST_COUNT, read_count
from cardgames.ui.houses import NamedRules
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, PageView
from cardgames.ui.speech import words


class HouseAnswer(Control):
    """One answer, with what the rules then make of the example's cards."""

    ruled: str
    refused: str | None


class HouseAnswers(Block):
    label: str
    answers: list[HouseAnswer]


class HouseQuestionPage:
    """Asks about one house rule, or shows the result."""

    def __init__(self, house: NamedRules, question: str, learner: Learner) -> None:
        self._questions, self._learner = GAMES[house.game.name].house_questions, learner
        options = {wording.slug(o): o for o in (*self._questions.main, *self._questions.more)}
        if question and question.lower() not in options:
            raise unknown("unknown-choice", question, options)
        self._open(house, options.get(question.lower()))

    def _open(self, house: NamedRules, option: str | None) -> None:
        self._house, self._option = house, option
        self._result = HouseResultView(house, self._learner)
        self._refused: tuple[object, Message] | None = None

    @property
    def game(self) -> Game:
        return self._house.game

    @property
    def path(self) -> tuple[str, ...]:
        if self._option is None:
            return self._result.house.path
        return (*self._house.path, wording.slug(self._option))

    @property
    def _group(self) -> list[str]:
        questions = self._questions
        if self._option in questions.main:
            return list(questions.main)
        return [o for o in questions.more if o == self._option or self._house.rules.matters(o)]

    def _neighbour(self, option: str, step: int) -> str | None:
        place = self._group.index(option) + step
        return self._group[place] if 0 <= place < len(self._group) else None

    def _address(self, option: str | None) -> str:
        return self._house.address + (f"/{wording.slug(option)}" if option else "")

    def draw(self, ui: ScreenBuilder) -> PageView:
        option, game, group = self._option, self.game, self._group
        if option is None:
            return self._result.draw(ui)
        ui.use(self._learner.settings.look(game))
        place, asked = group.index(option), ui.say(wording.question(game, option))
        first = option == self._questions.main[0]
        back = f"house/{game.name}" if first else self._address(self._neighbour(option, -1))
        scene = ui.say(wording.scene(game, option))
        return {
            "title": ui.say("house-title"),
            "rules": ui.say(game.title),
            "steps": {
                "back": ui.link("house-back", back),
                "skip": ui.link("house-skip", self._address(self._neighbour(option, 1))),
                "count": f"{place + 1}/{len(group)}",
                "label": ui.say("house-question-of", number=place + 1, count=len(group)),
                "done": [n < place for n in range(len(group))],
                "at": place,
            },
            "say": ui.say(self._refused[1]) if self._refused else f"{asked} {scene}",
            "blocks": [
                blocks.heading(wording.unbroken(asked)),
                *self._examples(ui, option, scene),
                *self._any_number(ui, option),
                self._onward(ui, option),
            ],
        }

    def _onward(self, ui: ScreenBuilder, option: str) -> Block:
        following = self._neighbour(option, 1)
        allowed, _ = self.game.rules.allowed(option)

        def way(name: str, label: str, to: str | None) -> Control:
            if not allowed:
                return ui.link(label, self._address(to), name, primary=to == following)
            # A link could be followed before the last key that was typed has been heard.
            return ui.button(
                name, label, partial(self._go_on, option, allowed, to), primary=to == following
            )

        finish = way("result", "house-see", None)
        return blocks.buttons(
            *[way("next-question", "house-next", following)] * bool(following), finish
        )

    def _values(self, option: str) -> list[object]:
        numbers, named = self.game.rules.allowed(option)
        if not numbers:
            return list(named)
        offered = {*self._questions.usual[option], getattr(self._house.rules, option)}
        return [*sorted(offered - set(named)), *named]

    def _example(self, option: str, value: object) -> tuple[tuple[Row, ...], Message]:
        try:
            rules = self._questions.answered(self._house.rules, option, value)
        except InputError:
            # It clashes with another answer, and a tap says how. It still deserves its example.
            rules = self._questions.answered(self.game.rules.read(), option, value)
        return self._questions.example(option, rules)

    def _examples(self, ui: ScreenBuilder, option: str, scene: str) -> list[Block]:
        """The cards that every answer shares lie on the cloth, and the rest go with the answer."""
        examples = {value: self._example(option, value) for value in self._values(option)}
        shown = [rows for rows, _ in examples.values()]
        shared = [row for row in shown[0] if all(row in rows for rows in shown)]
        answers: list[HouseAnswer] = []
        for value, (rows, ruled) in examples.items():
            name = f"answer-{('no', 'yes')[value] if isinstance(value, bool) else value}"
            extra = tuple(card for row in rows if row not in shared for card in row.cards)
            refused = self._refused and self._refused[0] == value and self._refused[1]
            button = ui.button(
                name,
                wording.statement(self.game, option, value),
                partial(self._answer, option, value),
                pressed=value == getattr(self._house.rules, option),
                cards=ui.cards(name, extra),
            )
            answers.append(
                {**button, "ruled": ui.say(ruled), "refused": ui.say(refused) if refused else None}
            )
        laid = [blocks.cards(ui, f"row{n}", row.label, row.cards) for n, row in enumerate(shared)]
        return [
            blocks.section("example", blocks.text(wording.unbroken(scene)), *laid),
            HouseAnswers(kind="answers", label=ui.say("house-answers"), answers=answers),
        ]

    def _any_number(self, ui: ScreenBuilder, option: str) -> list[Block]:
        if not self.game.rules.allowed(option)[0]:
            return []

        typed = self._learner.drafts.get(self._draft(option))
        keep = partial(self._type, option)
        box = blocks.live_box(ui, "typed-number", ui.say("house-other"), "", typed, keep)
        return [blocks.live_boxes("next-question" if self._neighbour(option, 1) else "result", box)]

    def _draft(self, option: str) -> str:
        return f"house/number/{self.game.name}/{option}"

    def _type(self, option: str, typed: str) -> None:
        self._learner.drafts.put(self._draft(option), typed[: LONGEST_COUNT + 1])

    def _go_on(self, option: str, allowed: range, to: str | None) -> None:
        """With the number that was typed, if any."""
        if not (typed := self._learner.drafts.get(self._draft(option)).strip()):
            self._open(self._house, to)
        elif (number := _number(typed, allowed)) is None:
            self._learner.tell(words("house-number-between", low=allowed[0], high=allowed[-1]))
        else:
            self._answer(option, number, onward=to is not None)

    def _answer(self, option: str, value: object, onward: bool = True) -> None:
        before = self._house.rules
        try:
            rules = self._questions.answered(before, option, value)
        except InputError as error:
            self._refused = value, words("house-refused", cause=error.message)
            return
        along = [each for each in wording.differing(self.game, rules, before) if each != option]
        if along:
            said = (wording.statement(self.game, each, getattr(rules, each)) for each in along)
            self._learner.tell(words("house-comes-along", changes=sentences(*said)))
        self._learner.drafts.drop(self._draft(option))
        note_answer(self._learner, self._house, rules)
        self._house = replace(self._house, rules=rules)  # The answer may open a further question.
        self._open(self._house, self._neighbour(option, 1) if onward else None)


def _number(typed: str, allowed: range) -> int | None:
    try:
        number = read_count(typed, allowed[-1])
    except InputError:
        return None  # Whatever is wrong with it, the advice is the same.
    return number if number in allowed else None
