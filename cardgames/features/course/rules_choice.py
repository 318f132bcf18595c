"""The front page's choice of rules, with each one described for a stranger."""

from functools import partial

from cardgames.core.game import Game
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_on_offer
from cardgames.ui.houses import house_of
from cardgames.ui.learner import Learner
from cardgames.ui.screen import Block
from cardgames.ui.speech import words


def rules_choice(ui: ScreenBuilder, game: Game, learner: Learner) -> list[Block]:
    chosen = learner.settings.rules_for(game)
    about = {"standard": game.words("about-standard"), game.house: game.words("about-house")}
    described = [
        (
            ui.button(
                f"front-{game.name}-{name}",
                house_of(learner, game, rules).title,
                partial(learner.choose, game.name, rules),
                pressed=rules == chosen,
            ),
            about.get(name, words("front-rules-other")),
        )
        for rules, name in rules_on_offer(game, learner, chosen).items()
    ]
    ours = ui.link("house-ours", f"house/{game.name}", name=f"front-{game.name}-ours")
    return [
        blocks.text(ui.say("front-rules-about")),
        *(
            blocks.section("described", blocks.buttons(control), blocks.text(ui.say(said)))
            for control, said in [*described, (ours, words("front-rules-ours"))]
        ),
    ]
