"""`#teach/online`: the link and QR code that open a step on the site, Binder or a hub."""

from dataclasses import replace
from functools import partial
from urllib.parse import quote, unquote

from cardgames.core.errors import InputError
from cardgames.features.library.library import LessonLibrary
from cardgames.features.online import landing
from cardgames.features.online.repository import Repository
from cardgames.games import GAMES
from cardgames.ui import blocks
from cardgames.ui.address import Address
from cardgames.ui.blocks import teachers_page
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import built_site
from cardgames.ui.frame import SETTING_NAMES, rules_switch, setting_switch
from cardgames.ui.houses import every_games_rules_in_link, house_of, rules_in_link
from cardgames.ui.learner import Learner
from cardgames.ui.links import Link, binder_link, public_site
from cardgames.ui.page import Page, Router
from cardgames.ui.qr import qr_code
from cardgames.ui.screen import Block, PageView

_NO_REPOSITORY = "-"
_PANEL = "panel.online"
_GOOD_TO_KNOW = ("online-code", "online-idle", "online-results")


def route(
    path: tuple[str, ...], library: LessonLibrary, learner: Learner, router: Router
) -> Page | None:
    """The choices are in the address, as `REPOSITORY/PLACE`, so a bookmark keeps them."""
    if len(path) > 2:
        return None
    page = OnlinePage(library, learner, router)
    for part, take in zip(path, (page.use_repository, page.use_link), strict=False):
        try:
            if part != _NO_REPOSITORY:
                take(unquote(part))
        except InputError as error:
            learner.tell(error.message)
    return page


class OnlinePage:
    """Makes a link for pupils who are not in a class server's room."""

    game = None

    def __init__(self, library: LessonLibrary, learner: Learner, router: Router) -> None:
        self._library, self._learner, self._router = library, learner, router
        self._repository: Repository | None = None
        self._address = Address()
        self._binder_asked_for = False

    @property
    def path(self) -> tuple[str, ...]:
        parts = [str(self._repository or _NO_REPOSITORY), str(self._address)]
        chosen = parts if self._address.path else parts[: bool(self._repository)]
        return ("teach", "online", *(quote(part, safe="") for part in chosen))

    def use_repository(self, typed: str) -> None:
        self._repository = Repository.read(typed)

    def use_link(self, typed: str) -> None:
        address = landing.read_link(typed)
        landing.check(address, self._router, self._learner.settings)
        self._address = address

    def _choose(self, place: landing.Place) -> None:
        self._address = Address(place)

    def draw(self, ui: ScreenBuilder) -> PageView:
        address = str(self._for_pupils())
        on_hub = [self._on_hub(ui, address)] if ui.links.host == "hub" else []
        on_site = [self._on_site(ui, address)] if built_site() or public_site() else []
        on_binder = self._on_binder(ui, address)
        has_a_link = on_site or on_hub or ui.links.in_class
        if has_a_link and not (self._binder_asked_for or self._repository):
            ask = partial(setattr, self, "_binder_asked_for", True)
            on_binder = blocks.buttons(ui.button("binder", "online-on-binder", ask))
        in_class = [self._in_class(ui, address)] if ui.links.in_class else []
        handing_out = [
            *on_site,
            *on_hub,
            *in_class,
            on_binder,
            blocks.section(
                _PANEL,
                blocks.heading(ui.say("online-know")),
                *(blocks.text(ui.say(fact)) for fact in _GOOD_TO_KNOW),
                blocks.buttons(ui.link("teach-homework", "teach/homework")),
            ),
        ]
        about = blocks.text(ui.say("online-about"), "pitch")
        page = teachers_page(ui, "teach-online", about, self._where(ui), *handing_out, wide=False)
        # A choice changes the address, but the teacher stays where they are on the page.
        return page | {"view": "online"}

    def _for_pupils(self) -> Address:
        """It names the rules and language even when they are the usual ones, to beat a pupil's."""
        address, learner = self._address, self._learner
        settings = landing.settings_at(address, learner.settings)
        if game := landing.game_of(address.path):
            rules = rules_in_link(learner, game, settings.rules_for(game))
        else:
            rules = every_games_rules_in_link(learner, settings)
        usual = {"lang": settings.lang, **dict(rules)}
        return replace(address, settings=tuple((usual | dict(address.settings)).items()))

    def _where(self, ui: ScreenBuilder) -> Block:
        learner, address = self._learner, self._address
        game = landing.game_of(address.path)
        games = [game] if game else [taught.game for taught in GAMES.values()]
        named, settings = dict(address.settings), landing.settings_at(address, learner.settings)
        switches = landing.switches(ui, self._library, settings, address.path, self._choose)
        rows = landing.or_pasted(ui, switches, address.path)
        if "rules" in named:
            houses = (house_of(learner, each, settings.rules_for(each)).title for each in games)
            said = ui.say("online-link-rules", value=", ".join(map(ui.say, houses)))
            rows.append(blocks.text(said))
        else:
            rows += [rules_switch(ui, each, learner, "online") for each in games]
        if "lang" in named:
            said = ui.say("online-link-lang", value=ui.say(SETTING_NAMES["lang"][1][settings.lang]))
            rows.append(blocks.text(said))
        else:
            rows.append(setting_switch(ui, "lang", learner, "online"))
        paste = blocks.field(ui, "place", "online-paste", "online-use", self.use_link)
        return blocks.section(_PANEL, blocks.heading(ui.say("online-where")), *rows, paste)

    def _on_site(self, ui: ScreenBuilder, address: str) -> Block:
        copy = blocks.link_to_copy(ui, "online-site-link", address) | {"id": "site-link"}
        heading = blocks.heading(ui.say("online-on-site"))
        about = blocks.text(ui.say("online-site-about"), "about")
        return blocks.section(_PANEL, heading, copy, qr_code(ui, copy["link"]), about)

    def _in_class(self, ui: ScreenBuilder, address: str) -> Block:
        copy = blocks.link_to_copy(ui, "online-site-link", ui.links.here(address))
        copy["id"] = "class-link"
        heading = blocks.heading(ui.say("online-in-class"))
        return blocks.section(_PANEL, heading, copy, qr_code(ui, copy["link"]))

    def _on_hub(self, ui: ScreenBuilder, address: str) -> Block:
        copy = blocks.link_to_copy(ui, "online-hub-link", ui.links.here(address))
        copy["id"] = "hub-link"
        heading = blocks.heading(ui.say("online-on-hub"))
        return blocks.section(_PANEL, heading, copy, qr_code(ui, copy["link"]))

    def _on_binder(self, ui: ScreenBuilder, address: str) -> Block:
        parts = [
            blocks.heading(ui.say("online-on-binder")),
            blocks.text(ui.say("online-binder-about")),
            blocks.field(ui, "repository", "online-repository", "online-make", self.use_repository),
        ]
        if found := self._repository:
            link = Link(binder_link(found.launch, address))
            key = "online-from-branch" if found.branch else "online-from"
            said = ui.say(key, name=f"{found.owner}/{found.name}", branch=found.branch)
            about = f"{said} {ui.say('online-try-first')}"
        elif ui.links.host == "binder":
            link, about = ui.links.here(address), ui.say("online-from-here")
        else:
            return blocks.section(_PANEL, *parts)
        copy = blocks.link_to_copy(ui, "online-binder-link", link)
        return blocks.section(
            _PANEL, *parts, copy, qr_code(ui, copy["link"]), blocks.text(about, "about")
        )
