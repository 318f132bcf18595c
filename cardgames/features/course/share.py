"""`#share/scopa/4`: a link to a page of the course that carries the rules in force."""

from cardgames.core.game import Game
from cardgames.ui import blocks
from cardgames.ui.address import Address
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.houses import house_of, rules_in_link
from cardgames.ui.learner import Learner
from cardgames.ui.qr import qr_code
from cardgames.ui.screen import PageView


class SharePage:
    """Even the standard rules are named in the link, since the friend may have chosen others."""

    def __init__(self, game: Game, shared: tuple[str, ...], learner: Learner) -> None:
        self.game, self.path, self._learner = game, ("share", *shared), learner

    def draw(self, ui: ScreenBuilder) -> PageView:
        rules, shared = self._learner.settings.rules_for(self.game), self.path[1:]
        link = ui.links.shared(str(Address(shared, rules_in_link(self._learner, self.game, rules))))
        about = ui.say("share-about", rules=house_of(self._learner, self.game, rules).title)
        back = ui.link("share-back", str(Address(shared)), name="back", primary=True)
        shown = (
            blocks.text(about),
            blocks.link_to_copy(ui, "share-link", link),
            qr_code(ui, link.url),
        )
        return {
            "title": ui.say("share-page"),
            "blocks": [blocks.section("panel", *shown, blocks.buttons(back))],
        }
