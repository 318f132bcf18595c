"""One question at a time, each answer shown on the same cards, and then the result."""

from dataclasses import replace
from functools import partial

from cardgames.core.errors import InputError, unknown
from cardgames.core.game import Game
from cardgames.core.showing import Row
from cardgames.core.speech import Message, sentences
from cardgames.pages import blocks
from cardgames.pages.houses import wording
from cardgames.pages.houses.result import Result
from cardgames.tutor.at_home import QUESTIONS
from cardgames.tutor.houses import House
from cardgames.tutor.learner import Learner
from cardgames.tutor.pad_draft import read_count
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words


class AskingPage:
    def __init__(self, house: House, question: str, learner: Learner) -> None:
        self._questions, self._learner = QUESTIONS[house.game], learner
        options = {wording.slug(o): o for o in (*self._questions.MAIN, *self._questions.MORE)}
        if question and question.lower() not in options:
            raise unknown("choice", question, options)
        self._open(house, options.get(question.lower()))

    def _open(self, house: House, option: str | None) -> None:
        self._house, self._option = house, option
        self._result = Result(house, self._learner)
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
        return list(questions.MAIN if self._option in questions.MAIN else questions.MORE)

    def _neighbour(self, option: str, step: int) -> str | None:
        place = self._group.index(option) + step
        return self._group[place] if 0 <= place < len(self._group) else None

    def _address(self, option: str | None) -> str:
        return self._house.address + (f"/{wording.slug(option)}" if option else "")

    def draw(self, pen: Pen) -> Json:
        option, game, group = self._option, self.game, self._group
        if option is None:
            return self._result.draw(pen)
        pen.use(self._learner.settings.look(game))
        place, asked = group.index(option), pen.say(wording.question(game, option))
        first = option == self._questions.MAIN[0]
        back = f"house/{game.name}" if first else self._address(self._neighbour(option, -1))
        scene = pen.say(wording.scene(game, option))
        return {
            "title": pen.say("house-title"),
            "rules": pen.say(game.title),
            "steps": {
                "back": pen.link("house-back", back),
                "skip": pen.link("house-skip", self._address(self._neighbour(option, 1))),
                "count": f"{place + 1}/{len(group)}",
                "label": pen.say("house-question-of", number=place + 1, count=len(group)),
                "done": [n < place for n in range(len(group))],
                "at": place,
            },
            "say": pen.say(self._refused[1]) if self._refused else f"{asked} {scene}",
            "blocks": [
                blocks.heading(wording.unbroken(asked)),
                *self._examples(pen, option, scene),
                *self._any_number(pen, option),
                self._onward(pen, option),
            ],
        }

    def _onward(self, pen: Pen, option: str) -> Json:
        following = self._neighbour(option, 1)
        finish = pen.link("house-see", self._address(None), id="result", primary=not following)
        if following is None:
            return blocks.buttons(finish)
        onward = pen.link("house-next", self._address(following), id="next-question", primary=True)
        return blocks.buttons(onward, finish)

    def _values(self, option: str) -> list[object]:
        allowed = self.game.rules.CHOICES.get(option, (True, False))
        if not isinstance(allowed, range):
            return list(allowed)
        return sorted({*self._questions.USUAL[option], getattr(self._house.rules, option)})

    def _example(self, option: str, value: object) -> tuple[tuple[Row, ...], Message]:
        try:
            rules = self._questions.answered(self._house.rules, option, value)
        except InputError:
            # It clashes with another answer, and a tap says how. It still deserves its example.
            rules = self._questions.answered(self.game.rules.read(), option, value)
        return self._questions.example(option, rules)

    def _examples(self, pen: Pen, option: str, scene: str) -> list[Json]:
        """The cards that every answer shares lie on the cloth, and the rest go with the answer."""
        examples = {value: self._example(option, value) for value in self._values(option)}
        shown = [rows for rows, _ in examples.values()]
        shared = [row for row in shown[0] if all(row in rows for rows in shown)]
        answers = []
        for value, (rows, ruled) in examples.items():
            name = f"answer-{('no', 'yes')[value] if isinstance(value, bool) else value}"
            own = tuple(card for row in rows if row not in shared for card in row.cards)
            refused = self._refused and self._refused[0] == value and self._refused[1]
            answers.append(
                pen.button(
                    name,
                    wording.statement(self.game, option, value),
                    partial(self._answer, option, value),
                    pressed=value == getattr(self._house.rules, option),
                    ruled=pen.say(ruled),
                    cards=pen.cards(name, own),
                    refused=pen.say(refused) if refused else None,
                )
            )
        laid = [blocks.cards(pen, f"row{n}", row.label, row.cards) for n, row in enumerate(shared)]
        return [
            blocks.section("example", blocks.text(wording.unbroken(scene)), *laid),
            {"kind": "answers", "label": pen.say("house-answers"), "answers": answers},
        ]

    def _any_number(self, pen: Pen, option: str) -> list[Json]:
        allowed = self.game.rules.CHOICES.get(option)
        if not isinstance(allowed, range):
            return []

        def answer(typed: str) -> None:
            if (number := _number(typed, allowed)) is None:
                self._learner.tell(words("house-number-between", low=allowed[0], high=allowed[-1]))
            else:
                self._answer(option, number)

        field = {"kind": "field", "id": "number", "tap": pen.tap("number", answer, typed=True)}
        return [field | {"label": pen.say("house-other"), "button": pen.say("house-other-use")}]

    def _answer(self, option: str, value: object) -> None:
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
        self._open(replace(self._house, rules=rules), self._neighbour(option, 1))


def _number(typed: str, allowed: range) -> int | None:
    try:
        number = read_count(typed, allowed[-1])
    except InputError:
        return None  # Whatever is wrong with it, the advice is the same.
    return number if number in allowed else None
