"""`#house` and `#house/scopa`: the rules that are kept, and where to start on new ones."""

from cardgames.core.errors import InputError
from cardgames.core.game import Game
from cardgames.core.speech import sentences
from cardgames.pages import blocks
from cardgames.pages.houses import wording
from cardgames.tutor.at_home import QUESTIONS
from cardgames.tutor.houses import House, all_kept, house_of, kept_for
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words


class GamesPage:
    game = None
    path = ("house",)

    def __init__(self, learner: Learner) -> None:
        self._learner, self._trouble = learner, _Trouble(learner)

    def draw(self, pen: Pen) -> Json:
        games = [self._game(pen, game) for game in QUESTIONS]
        return {
            "title": pen.say("house-title"),
            "wide": True,
            "say": self._trouble.said(pen),
            "blocks": [
                *self._trouble.draw(pen),
                blocks.text(pen.say("house-pitch"), "pitch"),
                blocks.section("games", *games),
            ],
        }

    def _game(self, pen: Pen, game: Game) -> Json:
        ours = _ours(pen, game, self._learner)
        return blocks.section(
            "game",
            blocks.section(
                "banner",
                blocks.emblem(game),
                blocks.heading(pen.say(game.title)),
                blocks.text(pen.say(game.words("house-pitch"))),
            ),
            *([blocks.links(ours)] if ours else []),
            blocks.buttons(
                pen.link(words("house-find", game=game.title), f"house/{game.name}", primary=True)
            ),
        )


class StartPage:
    def __init__(self, game: Game, learner: Learner) -> None:
        self.game, self.path = game, ("house", game.name)
        self._learner, self._trouble = learner, _Trouble(learner)

    def draw(self, pen: Pen) -> Json:
        ours = _ours(pen, self.game, self._learner)
        presets = [self._preset(pen, name) for name in self.game.rules.PRESETS]
        return {
            "title": pen.say("house-title-of", game=self.game.title),
            "steps": {"back": pen.link("house-title", "house")},
            "say": self._trouble.said(pen),
            "blocks": [
                *self._trouble.draw(pen),
                *([blocks.heading(pen.say("house-yours")), blocks.links(ours)] if ours else []),
                blocks.heading(pen.say("house-nearest")),
                blocks.text(pen.say("house-nearest-about", count=len(QUESTIONS[self.game].MAIN))),
                blocks.links(presets),
            ],
        }

    def _preset(self, pen: Pen, name: str) -> Json:
        game = self.game
        house, standard = House(game, game.rules.read(name)), game.rules.read()
        if house.rules == standard or name == game.house:
            note = game.words("about-house" if name == game.house else "about-standard")
        else:
            note = sentences(*wording.statements(game, house.rules, standard))
        address = f"{house.address}/{wording.slug(QUESTIONS[game].MAIN[0])}"
        return pen.link(house.title, address, id=f"from-{name}", note=pen.say(note))


def _ours(pen: Pen, game: Game, learner: Learner) -> list[Json]:
    """The kept rules, and the ones in force if they are the family's own but have no name yet."""
    houses = kept_for(learner, game)
    in_force = house_of(learner, game, learner.settings.rules_for(game))
    if in_force.rules.changes and not in_force.name:
        houses.append(in_force)
    return [
        pen.link(
            house.title,
            house.address,
            id=f"kept-{game.name}-{place}",
            note=pen.say(game.rules_name(house.rules) if house.name else "house-not-kept"),
            state=pen.say("house-in-use") if house == in_force else None,
            good=True,
        )
        for place, house in enumerate(houses)
    ]


class _Trouble:
    """Says why the kept rules cannot be read, and erases them only when asked twice."""

    def __init__(self, learner: Learner) -> None:
        self._learner, self._sure = learner, False

    def said(self, pen: Pen) -> str | None:
        try:
            all_kept(self._learner)
        except InputError as error:
            return pen.say("house-erase-sure" if self._sure else error.message)
        return None

    def draw(self, pen: Pen) -> list[Json]:
        if (said := self.said(pen)) is None:
            return []
        ways = [pen.button("erase", "house-no" if self._sure else "house-erase", self._toggle)]
        if self._sure:
            text = self._learner.kept["houses"]
            ways.append(
                pen.button("erase-yes", "house-erase-yes", lambda: self._erase(text), danger=True)
            )
        return [blocks.section("caution", blocks.text(said), blocks.buttons(*ways))]

    def _toggle(self) -> None:
        self._sure = not self._sure

    def _erase(self, text: str) -> None:
        if self._learner.kept["houses"] == text:  # Or another tab has mended it meanwhile.
            self._learner.kept["houses"] = ""
        self._sure = False
