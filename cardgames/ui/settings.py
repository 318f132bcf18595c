"""What a learner has chosen: rules, language, and how the cards look."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Self

from cardgames.art.patterns import NEAPOLITAN, PATTERNS, folder_of
from cardgames.core.errors import UnreadableError, unknown
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.notation import checked_length, read_choice, split_words
from cardgames.core.speech import LANGUAGES, Words
from cardgames.core.typed_rules import refuse_other_games
from cardgames.ui.builder import CardStyle
from cardgames.ui.game.taught import GameList
from cardgames.ui.speech import words

CHOICES = {
    "lang": LANGUAGES,
    "names": ("usual", "italian"),
    "badges": ("on", "off"),
    "deck": (*PATTERNS, "french"),
    "colours": ("two", "four"),
    "theme": ("auto", "light", "dark"),
    "sound": ("on", "off"),
}


@dataclass(frozen=True)
class Settings:
    """The rules, language and looks in force."""

    games: GameList = field(repr=False, compare=False)
    rules: Mapping[str, HouseRules] = field(default_factory=dict)
    """By game. A game that is not here is played by the standard rules."""
    lang: str = "en"
    names: str = "usual"
    badges: str = "on"
    deck: str = "italian"
    colours: str = "two"
    theme: str = "auto"
    sound: str = "on"

    def rules_for(self, game: Game) -> HouseRules:
        return self.rules.get(game.name) or _standard(game)

    def look(self, game: Game, deck: str = "", bare: bool = False) -> CardStyle:
        """How a game's cards are drawn. A step may insist on one deck, or on no badges."""
        taught = self.games[game.name]
        faces = dict(taught.french_faces) if (deck or self.deck) == "french" else None
        badges, pattern = self.badges == "on" and not bare, self.pattern(deck)
        reworded = _reworded(self.games, pattern)
        return CardStyle(taught.back, faces, taught.worth, badges, pattern, reworded)

    @property
    def usual_look(self) -> CardStyle:
        """For a page, until it takes up one game's look."""
        return CardStyle(pattern=self.pattern(), reworded=_reworded(self.games, self.pattern()))

    def pattern(self, deck: str = "") -> str:
        """That of the Italian cards. A step that insists on `italian` takes the learner's own."""
        named = (each for each in (deck, self.deck) if each in PATTERNS and each != NEAPOLITAN)
        return next(named, NEAPOLITAN)

    def playing(self, game: Game, rules: HouseRules) -> Self:
        return replace(self, rules={**self.rules, game.name: rules})

    def with_rules(self, text: str, about: Game | None = None) -> Self:
        """Rules such as `alley,farm`. Each preset finds its game; `standard` is for the rest.

        On a page `about` one game, the rest is that game alone.
        """
        games = [each.game for each in self.games.values()]
        named: dict[Game, HouseRules] = {}
        standard = []
        for part in filter(str.strip, checked_length(text).split(",")):
            owners = _owners(part, games)
            if len(owners) > 1:
                standard.append(part)
            elif owners[0] in named:
                raise UnreadableError(words("rules-twice", game=owners[0].title))
            else:
                named[owners[0]] = owners[0].rules.read(part)
        rest = [game for game in games if game not in named]
        for part in standard:
            named.update({g: g.rules.read(part) for g in ([about] if about in rest else rest) if g})
        return replace(self, rules={**self.rules, **{g.name: r for g, r in named.items()}})

    def with_choice(self, name: str, value: object, about: Game | None = None) -> Self:
        if name == "rules":
            return self.with_rules(str(value), about)
        if name not in CHOICES:
            raise unknown("unknown-setting", name, ["rules", "seed", *CHOICES])
        return replace(self, **{name: read_choice(value, name, CHOICES[name])})  # type: ignore[arg-type]

    def rules_text(self, about: Game | None = None) -> str:
        """What `with_rules` reads: for one game, or for them all."""
        games = [about] if about else [each.game for each in self.games.values()]
        return ",".join(dict.fromkeys(str(self.rules_for(game)) for game in games))

    def choices(self) -> dict[str, str]:
        """As text by name: each game's rules under the game's name, and then the rest."""
        rules = {name: str(self.rules_for(each.game)) for name, each in self.games.items()}
        return rules | {name: getattr(self, name) for name in CHOICES}

    def with_choices(self, choices: Mapping[str, str]) -> Self:
        """The reverse of `choices`."""
        settings = self
        for name, value in choices.items():
            if taught := self.games.get(name):
                settings = settings.playing(taught.game, taught.game.rules.read(value))
            else:
                settings = settings.with_choice(name, value)
        return settings


def read_choices(games: GameList, name: str, value: object, about: Game | None) -> dict[str, str]:
    """What one typed setting, such as `rules=alley,farm`, chooses."""
    if name in games:
        return {name: str(games[name].game.rules.read(str(value)))}
    read = Settings(games).with_choice(name, value, about)
    return {each: read.choices()[each] for each in (read.rules if name == "rules" else [name])}


def _owners(part: str, games: list[Game]) -> list[Game]:
    """The games that have this preset, narrowed by any options that follow it."""
    first, *rest = split_words(part.lower()) or [part]
    preset, changes = ("standard", [first, *rest]) if "=" in first else (first, rest)
    owners = [game for game in games if preset in game.rules.PRESETS]
    if not owners:
        refuse_other_games(part, [name for game in games for name in game.rules.OTHER_GAMES])
        known = dict.fromkeys(name for game in games for name in game.rules.PRESETS)
        raise unknown("unknown-preset", part.split(maxsplit=1)[0], known)
    if len(owners) == 1 or not changes:
        return owners
    option = changes[0].partition("=")[0].replace("-", "_")
    return [game for game in owners if hasattr(game.rules, option)][:1] or owners[:1]


@cache
def _reworded(games: GameList, pattern: str) -> dict[Words, Words]:
    """The games' own sentences describe the Neapolitan cards. Other patterns replace them."""
    italian = (each.game.words for each in games.values() if each.back == "italian")
    return {own: own.overlaid(folder_of(pattern)) for own in italian if pattern != NEAPOLITAN}


@cache
def _standard(game: Game) -> HouseRules:
    return game.rules.read()
