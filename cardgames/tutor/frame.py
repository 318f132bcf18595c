"""What surrounds every page: the bar that names the rules in force, and the settings."""

from collections.abc import Callable
from functools import partial

from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.tutor.houses import house_of, kept_for
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.settings import CHOICES

# Said by the browser on its own, when it cannot ask.
_BROWSER_WORDS = (
    *("settings", "close", "home", "lost", "lost-notebook", "reconnect", "cannot-save"),
    *("copied", "copy-by-hand", "file-too-large", "marked", "ruling"),
)


def rules_switch(
    pen: Pen,
    game: Game,
    learner: Learner,
    where: str,
    instead: tuple[HouseRules, Callable[[HouseRules], None]] | None = None,
) -> Json:
    """Standard, house or kept rules in one tap, with a line on the chosen ones.

    It sets the rules in force, unless other rules and their setter are given `instead`.
    """

    def put_in_force(rules: HouseRules) -> None:
        learner.settings = learner.settings.playing(game, rules)

    chosen, choose = instead or (learner.settings.rules_for(game), put_in_force)
    offered = {game.rules.read(name): name for name in ("standard", game.house)}
    about = {"standard": "about-standard", game.house: "about-house"}.get(offered.get(chosen, ""))
    for place, house in enumerate(kept_for(learner, game)):
        offered.setdefault(house.rules, f"kept-{place}")
    offered.setdefault(chosen, "own")
    if where == "front" and len(offered) > 2:
        about = None  # A second row of buttons takes its place, so the page grows no longer.
    return {
        "kind": "rules-switch",
        "label": pen.say("rules-of", game=game.title),
        "buttons": [
            pen.button(
                f"{where}-{game.name}-{name}",
                house_of(learner, game, rules).title,
                partial(choose, rules),
                pressed=rules == chosen,
            )
            for rules, name in offered.items()
        ],
        "link": pen.link("house-ours", f"house/{game.name}", id=f"{where}-{game.name}-ours"),
        "about": pen.say(game.words(about)) if about else None,
    }


def setting_switch(pen: Pen, name: str, learner: Learner, where: str) -> Json:
    def choose(value: str) -> None:
        learner.settings = learner.settings.with_choice(name, value)

    chosen = getattr(learner.settings, name)
    return {
        "kind": "switch",
        "label": pen.say(f"setting-{name}"),
        "buttons": [
            pen.button(
                f"{where}-{name}-{value}",
                f"{name}-{value}",
                partial(choose, value),
                steady=True,
                pressed=value == chosen,
                lang=value if name == "lang" else None,
            )
            for value in CHOICES[name]
        ],
    }


def frame(pen: Pen, game: Game | None, learner: Learner) -> Json:
    settings = learner.settings
    switches = [rules_switch(pen, game, learner, "set")] if game else []
    return {
        "lang": settings.lang,
        "theme": settings.theme,
        "colours": settings.colours,
        "rules": pen.say(house_of(learner, game, settings.rules_for(game)).title) if game else None,
        "settings": switches + [setting_switch(pen, name, learner, "set") for name in CHOICES],
        "words": {key: pen.say(key) for key in _BROWSER_WORDS},
    }
