"""What surrounds every page: the bar that names the rules in force, and the settings."""

from collections.abc import Callable
from functools import partial

from cardgames.core.game import Game
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.settings import CHOICES

# Said by the browser on its own, when it cannot ask.
_BROWSER_WORDS = (
    *("settings", "close", "home", "lost", "lost-notebook", "reconnect", "cannot-save"),
    *("copied", "copy-by-hand", "file-too-large", "marked", "ruling"),
)


def rules_switch(pen: Pen, game: Game, learner: Learner, where: str) -> Json:
    """Standard or house rules in one tap, with a line on the ones in force."""
    in_force = learner.settings.rules_for(game)
    offered = {name: game.rules.read(name) for name in ("standard", game.house)}
    if in_force not in offered.values():
        offered["own"] = in_force

    def chooser(name: str) -> Callable[[], None]:
        return lambda: setattr(learner, "settings", learner.settings.playing(game, offered[name]))

    about = "about-house" if in_force == offered[game.house] else "about-standard"
    return {
        "kind": "switch",
        "label": pen.say("rules-of", game=game.title),
        "buttons": [
            pen.button(
                f"{where}-{game.name}-{name}",
                game.rules_name(rules),
                chooser(name),
                pressed=rules == in_force,
            )
            for name, rules in offered.items()
        ],
        "about": None if "own" in offered else pen.say(game.words(about)),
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
        "rules": pen.say(game.rules_name(settings.rules_for(game))) if game else None,
        "settings": switches + [setting_switch(pen, name, learner, "set") for name in CHOICES],
        "words": {key: pen.say(key) for key in _BROWSER_WORDS},
    }
