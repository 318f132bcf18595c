"""`#teach/online`: the link and QR code that open a step on Binder, or on the school's hub."""

from dataclasses import replace
from urllib.parse import quote, unquote

from cardgames.core.errors import InputError
from cardgames.pages import blocks
from cardgames.pages.library import Library
from cardgames.pages.sharing import qr_code
from cardgames.pages.teach import landing
from cardgames.pages.teach.home import teachers_page
from cardgames.pages.teach.repository import Repository
from cardgames.tutor.address import Address
from cardgames.tutor.frame import rules_switch, setting_switch
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.houses import house_of
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.session import Page
from cardgames.tutor.way_in import binder_link

_NO_REPOSITORY = "-"
_PANEL = "panel.online"


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    """The choices are in the address, as `REPOSITORY/PLACE`, so a bookmark keeps them."""
    if len(path) > 2:
        return None
    page = OnlinePage(library, learner)
    for part, take in zip(path, (page.use_repository, page.use_link), strict=False):
        try:
            if part != _NO_REPOSITORY:
                take(unquote(part))
        except InputError as error:
            learner.tell(error.message)
    return page


class OnlinePage:
    game = None

    def __init__(self, library: Library, learner: Learner) -> None:
        self._library, self._learner = library, learner
        self._repository: Repository | None = None
        self._address = Address()

    @property
    def path(self) -> tuple[str, ...]:
        parts = [str(self._repository or _NO_REPOSITORY), str(self._address)]
        chosen = parts if self._address.path else parts[: bool(self._repository)]
        return ("teach", "online", *(quote(part, safe="") for part in chosen))

    def use_repository(self, typed: str) -> None:
        self._repository = Repository.read(typed)

    def use_link(self, typed: str) -> None:
        address = landing.read_link(typed)
        landing.check(address, self._library, self._learner.settings)
        self._address = address

    def _choose(self, place: landing.Place) -> None:
        self._address = Address(place)

    def draw(self, pen: Pen) -> Json:
        address = str(self._for_pupils())
        on_hub = [self._on_hub(pen, address)] if pen.way_in.host == "hub" else []
        handing_out = [
            *on_hub,
            self._on_binder(pen, address),
            blocks.section(
                _PANEL,
                blocks.heading(pen.say("online-know")),
                *(blocks.text(pen.say(f"online-{fact}")) for fact in ("code", "idle", "results")),
                blocks.buttons(pen.link("teach-class", "teach/class")),
            ),
        ]
        about = blocks.text(pen.say("online-about"), "pitch")
        page = teachers_page(pen, "teach-online", about, self._where(pen), *handing_out, wide=False)
        # A choice changes the address, but the teacher stays where they are on the page.
        return page | {"view": "online"}

    def _for_pupils(self) -> Address:
        """It names the rules and language even when they are the usual ones, to beat a pupil's."""
        address, settings = self._address, self._learner.settings
        usual = {"lang": settings.lang, "rules": settings.rules_text(landing.game_of(address.path))}
        return replace(address, settings=tuple((usual | dict(address.settings)).items()))

    def _where(self, pen: Pen) -> Json:
        learner, address = self._learner, self._address
        game = landing.game_of(address.path)
        games = [game] if game else [subject.game for subject in SUBJECTS.values()]
        named, settings = dict(address.settings), landing.settings_at(address, learner.settings)
        rows = landing.switches(pen, self._library, settings, address.path, self._choose)
        if "rules" in named:
            houses = (house_of(learner, each, settings.rules_for(each)).title for each in games)
            said = pen.say("online-link-rules", value=", ".join(map(pen.say, houses)))
            rows.append(blocks.text(said))
        else:
            rows += [rules_switch(pen, each, learner, "online") for each in games]
        if "lang" in named:
            said = pen.say("online-link-lang", value=pen.say(f"lang-{settings.lang}"))
            rows.append(blocks.text(said))
        else:
            rows.append(setting_switch(pen, "lang", learner, "online"))
        paste = blocks.field(pen, "place", "online-paste", "online-use", self.use_link)
        return blocks.section(_PANEL, blocks.heading(pen.say("online-where")), *rows, paste)

    def _on_hub(self, pen: Pen, address: str) -> Json:
        copy = blocks.link_to_copy(pen, "online-hub-link", address) | {"id": "hub-link"}
        heading = blocks.heading(pen.say("online-on-hub"))
        return blocks.section(_PANEL, heading, copy, qr_code(pen, copy["link"]))

    def _on_binder(self, pen: Pen, address: str) -> Json:
        parts = [
            blocks.heading(pen.say("online-on-binder")),
            blocks.text(pen.say("online-binder-about")),
            blocks.field(
                pen, "repository", "online-repository", "online-make", self.use_repository
            ),
        ]
        copy = blocks.link_to_copy(pen, "online-binder-link", address)
        if found := self._repository:
            copy["link"] = binder_link(found.launch, address)
            key = "online-from-branch" if found.branch else "online-from"
            said = pen.say(key, name=f"{found.owner}/{found.name}", branch=found.branch)
            about = f"{said} {pen.say('online-try-first')}"
        elif pen.way_in.host == "binder":
            about = pen.say("online-from-here")
        else:
            return blocks.section(_PANEL, *parts)
        return blocks.section(
            _PANEL, *parts, copy, qr_code(pen, copy["link"]), blocks.text(about, "about")
        )
