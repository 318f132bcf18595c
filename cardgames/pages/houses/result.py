"""A family's rules as a whole: to name, keep, play by, share and compare with standard."""

from dataclasses import replace
from functools import partial

from cardgames.core.errors import InputError
from cardgames.core.speech import Message, listed
from cardgames.pages import blocks
from cardgames.pages.houses import wording
from cardgames.tutor import houses
from cardgames.tutor.at_home import QUESTIONS
from cardgames.tutor.houses import House
from cardgames.tutor.learner import Learner
from cardgames.tutor.names import LONGEST_NAME, read_name
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words


class Result:
    def __init__(self, house: House, learner: Learner) -> None:
        self.house, self._learner = house, learner
        self._typed = house.name or houses.house_of(learner, house.game, house.rules).name
        self._more = self._deleting = self._then_play = False
        self._replacing: list[House] = []
        self._problem: Message | None = None

    def _as_typed(self) -> House:
        return replace(self.house, name=read_name(self._typed))

    def _shown(self) -> House:
        """With the name in the box, unless that is too long to be one."""
        try:
            return self._as_typed()
        except InputError:
            return self.house

    def draw(self, pen: Pen) -> Json:
        house, asking = self._shown(), self._problem or self._question()
        share = blocks.link_to_copy(pen, "house-link", house.address)
        naming = blocks.section(
            "panel",
            blocks.heading(pen.say(house.title)),
            {
                "kind": "boxes",
                "enter": "keep",
                "boxes": [
                    {
                        "id": "name",
                        "label": pen.say("house-name"),
                        "value": self._typed,
                        "hint": pen.say("house-name-hint"),
                        "tap": pen.tap("name", self._type, steady=True, typed=True),
                    }
                ],
            },
            *self._actions(pen, house),
            share,
        )
        return {
            "title": pen.say("house-title-of", game=house.game.title),
            "wide": True,
            "steps": {"back": pen.link("house-back", f"house/{house.game.name}")},
            "say": pen.say(asking) if asking else None,
            "blocks": [
                blocks.section(
                    "halves",
                    blocks.section("half", naming, self._compared(pen)),
                    self._questions(pen, house),
                )
            ],
        }

    def _question(self) -> Message | None:
        if self._replacing:
            return words("house-replace-sure", names=listed([h.title for h in self._replacing]))
        return words("house-delete-sure", name=self._shown().title) if self._deleting else None

    def _actions(self, pen: Pen, house: House) -> list[Json]:
        if question := self._question():
            key, act = ("delete", self._delete) if self._deleting else ("replace", self._replace)
            ways = blocks.buttons(
                pen.button("delete" if self._deleting else "keep", "house-no", self._settle),
                pen.button(f"{key}-yes", f"house-{key}-yes", act, danger=True),
            )
            return [blocks.section("caution", blocks.text(pen.say(question)), ways)]
        game = house.game
        kept = house in houses.kept_for(self._learner, game)
        if in_force := self._learner.settings.rules_for(game) == house.rules:
            play = pen.button("play", "house-in-use", None, verdict=True)
        else:
            play = pen.button("play", "house-play", partial(self._keep, True), primary=True)
        keep = pen.button("keep", "house-keep", partial(self._keep, False))
        delete = pen.button("delete", "house-delete", self._ask_to_delete)
        onward = blocks.buttons(
            pen.link("all-lessons", game.name), pen.link("pad-title", f"pad/new/{game.name}")
        )
        return [
            blocks.buttons(play, delete if kept else keep),
            *([blocks.text(pen.say(self._problem), "problem")] if self._problem else []),
            *([onward] if in_force else []),
        ]

    def _compared(self, pen: Pen) -> Json:
        game, rules = self.house.game, self.house.rules
        standard = game.rules.read()
        pairs = [
            {"ours": pen.say(ours), "theirs": pen.say("house-standard-says", rule=theirs)}
            for ours, theirs in zip(
                wording.statements(game, rules, standard),
                wording.statements(game, standard, rules),
                strict=True,
            )
        ]
        return blocks.section(
            "panel",
            blocks.heading(pen.say("house-compared")),
            {"kind": "compared", "pairs": pairs} if pairs else blocks.text(pen.say("house-same")),
        )

    def _questions(self, pen: Pen, house: House) -> Json:
        game, questions = house.game, QUESTIONS[house.game]

        def link(option: str) -> Json:
            return pen.link(
                wording.question(game, option),
                f"{house.address}/{wording.slug(option)}",
                id=f"ask-{wording.slug(option)}",
                note=pen.say(wording.statement(game, option, getattr(house.rules, option))),
            )

        label = words("house-fewer" if self._more else "house-more", count=len(questions.MORE))
        return blocks.section(
            "panel",
            blocks.heading(pen.say("house-change")),
            blocks.links([link(option) for option in questions.MAIN]),
            blocks.buttons(pen.button("more", label, self._toggle_more)),
            *([blocks.links([link(option) for option in questions.MORE])] if self._more else []),
        )

    def _toggle_more(self) -> None:
        self._more = not self._more

    def _settle(self) -> None:
        self._replacing, self._deleting, self._problem = [], False, None

    def _type(self, typed: str) -> None:
        self._settle()
        self._typed = typed[: 10 * LONGEST_NAME]

    def _keep(self, play: bool, agreed: tuple[House, ...] = ()) -> None:
        """Rules can be played by with no name, but a name that was typed is never dropped."""
        self._settle()
        learner, self._then_play = self._learner, play
        try:
            house = self._as_typed()
            if house.name or not play:
                others = [h for h in houses.all_kept(learner) if h != house and h.clashes(house)]
                if house.name and not set(others) <= set(agreed):
                    self._replacing = others
                    return
                houses.keep(learner, house)
        except InputError as error:
            self._problem = error.message
            return
        self.house = house
        # Whoever plays by rules that they have just changed means to play by the change.
        if play or any(old.rules == learner.settings.rules_for(house.game) for old in agreed):
            learner.settings = learner.settings.playing(house.game, house.rules)
            learner.tell(words("house-now-playing", name=house.title, kept=bool(house.name)))
        else:
            learner.tell(words("house-now-kept", name=house.title))

    def _replace(self) -> None:
        self._keep(self._then_play, tuple(self._replacing))

    def _ask_to_delete(self) -> None:
        self._deleting = True

    def _delete(self) -> None:
        self._settle()
        house = self._as_typed()
        houses.forget(self._learner, house)
        self._learner.tell(words("house-deleted", name=house.title))
