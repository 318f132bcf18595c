"""What surrounds every page: the bar that names the rules in force, and the settings."""

from collections.abc import Callable
from functools import partial

from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message, listed
from cardgames.ui import blocks
from cardgames.ui.address import Address
from cardgames.ui.blocks import Switch
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import house_of, keep_linked_names, kept_for
from cardgames.ui.learner import Learner
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block, Frame
from cardgames.ui.settings import CHOICES
from cardgames.ui.speech import words

# Said by the browser on its own, when it cannot ask.
_BROWSER_WORDS = (
    *("settings", "close", "home", "lost", "lost-notebook", "reconnect", "cannot-save"),
    "storage-full",
    *("copied", "copy-by-hand", "file-too-large", "marked", "ruling"),
)
_MOST_IN_A_ROW = 3
# The title of each setting, and the name of each of its CHOICES.
SETTING_NAMES = {
    "lang": ("setting-lang", {"en": "lang-en", "it": "lang-it"}),
    "names": ("setting-names", {"usual": "names-usual", "italian": "names-italian"}),
    "badges": ("setting-badges", {"on": "badges-on", "off": "badges-off"}),
    "deck": ("setting-deck", {"italian": "deck-italian", "french": "deck-french"}),
    "colours": ("setting-colours", {"two": "colours-two", "four": "colours-four"}),
    "theme": (
        "setting-theme",
        {"auto": "theme-auto", "light": "theme-light", "dark": "theme-dark"},
    ),
    "sound": ("setting-sound", {"on": "sound-on", "off": "sound-off"}),
}


class RulesSwitch(Switch):
    """The choice of rules, with a link to the house rules' page."""

    link: Control


def rules_on_offer(game: Game, learner: Learner, chosen: HouseRules) -> dict[HouseRules, str]:
    """The standard, house, kept and chosen rules, each with a name for its button."""
    offered = {game.rules.read(name): name for name in ("standard", game.house)}
    for place, house in enumerate(kept_for(learner, game)):
        offered.setdefault(house.rules, f"kept-{place}")
    offered.setdefault(chosen, "own")
    return offered


def rules_switch(
    ui: ScreenBuilder,
    game: Game,
    learner: Learner,
    where: str,
    instead: tuple[HouseRules, Callable[[HouseRules], None]] | None = None,
) -> RulesSwitch:
    """Standard, house or kept rules in one tap, with a line on the chosen ones.

    It sets the rules in force, unless other rules and their setter are given `instead`.
    """
    chosen, choose = instead or (
        learner.settings.rules_for(game),
        partial(learner.choose, game.name),
    )
    offered = rules_on_offer(game, learner, chosen)
    about = {"standard": "about-standard", game.house: "about-house"}.get(offered[chosen])
    return {
        "kind": "rules-switch",
        "label": ui.say("rules-of", game=game.title),
        "buttons": [
            ui.button(
                f"{where}-{game.name}-{name}",
                house_of(learner, game, rules).title,
                partial(choose, rules),
                pressed=rules == chosen,
            )
            for rules, name in offered.items()
        ],
        "link": ui.link("house-ours", f"house/{game.name}", name=f"{where}-{game.name}-ours"),
        "about": ui.say(game.words(about)) if about else None,
    }


def deck_name(deck: str) -> Message:
    """Most patterns go by their Italian name in every language."""
    named = SETTING_NAMES["deck"][1]
    return words(named[deck]) if deck in named else words("as-is", text=deck.capitalize())


def setting_switch(ui: ScreenBuilder, name: str, learner: Learner, where: str) -> Switch:
    chosen = getattr(learner.settings, name)
    title, labels = SETTING_NAMES[name]
    buttons = [
        ui.button(
            f"{where}-{name}-{value}",
            deck_name(value) if name == "deck" else labels[value],
            partial(learner.choose, name, value),
            steady=True,
            pressed=value == chosen,
            lang=value if name == "lang" else None,
        )
        for value in CHOICES[name]
    ]
    switch = blocks.switch(ui.say(title), buttons)
    return {**switch, "kind": "dropdown"} if len(buttons) > _MOST_IN_A_ROW else switch


def frame(ui: ScreenBuilder, game: Game | None, learner: Learner, path: tuple[str, ...]) -> Frame:
    settings = learner.settings
    switches: list[Block] = [rules_switch(ui, game, learner, "set")] if game else []
    share = None
    if game and path[:1] == (game.name,):
        share = ui.link("share-page", str(Address(("share", *path))), name="share-page")
    return {
        "link_bar": _link_bar(ui, learner),
        "lang": settings.lang,
        "theme": settings.theme,
        "colours": settings.colours,
        "sound": settings.sound == "on",
        "settings": switches + [setting_switch(ui, name, learner, "set") for name in CHOICES],
        "share_link": share,
        "words": {key: ui.say(key) for key in _BROWSER_WORDS},
    }


def _link_bar(ui: ScreenBuilder, learner: Learner) -> list[Block] | None:
    preferences, named = learner.preferences, []
    linked = preferences.shown_from_link
    for name, value in linked.items():
        if taught := learner.games.get(name):
            rules = house_of(learner, taught.game, learner.settings.rules_for(taught.game))
            named.append(words("link-rules", rules=rules.title, game=taught.game.title))
        else:
            label, values = SETTING_NAMES[name]
            said = deck_name(value) if name == "deck" else words(values[value])
            named.append(words("link-setting", setting=words(label), value=said))
    if not named:
        return None

    def keep() -> None:
        preferences.choose(linked, learner.now)
        keep_linked_names(learner)

    return [
        blocks.text(ui.say("link-settings", settings=listed(named))),
        blocks.buttons(
            ui.button("link-keep", "link-keep", keep, steady=True),
            ui.button("link-drop", "link-drop", preferences.drop_link, steady=True),
        ),
    ]
