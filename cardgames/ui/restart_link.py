"""The link that a browser holds against the day when Binder or a hub stops its server."""

import json
from functools import lru_cache

from cardgames.core.speech import listed
from cardgames.ui import backup
from cardgames.ui.address import Address
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.history.history import WEEKS_IN_A_SHORT_CODE
from cardgames.ui.history.saved import PAGES, SUMMARY
from cardgames.ui.learner import Learner
from cardgames.ui.links import LONGEST_LAUNCH
from cardgames.ui.screen import RestartOffer
from cardgames.ui.settings import CHOICES, Settings
from cardgames.ui.speech import words
from cardgames.ui.stored import LONGEST_STORED, packed, read_stored, unpacked

VERSION = 1


def restart_offer(ui: ScreenBuilder, learner: Learner, address: str) -> RestartOffer:
    """What the page says and offers once the server has gone."""
    links, kept = learner.links, learner.kept
    offer: RestartOffer = {
        "title": ui.say("way-back-hub" if links.host == "hub" else "way-back-binder"),
        "button": ui.say("way-back-button"),
        "aside": ui.say("way-back-offline"),
        "said": [],
        "link": "",
    }
    if links.host == "hub":  # Its host name stays the same, so the browser still has the rest.
        return offer | {"said": [ui.say("way-back-kept")], "link": links.link(address)}

    path, settings, codes = Address.read(address).path, _settings(learner), dict[str, str]()

    def link(**more: str) -> str:
        # Codes are long and need no quoting, so they are put in once the rest has been quoted.
        places = {name: f"~{name}~" for name in codes | more}
        made = links.link(str(Address(path, tuple((settings | places).items()))))
        for name, code in (codes | more).items():
            made = made.replace(places[name], code)
        return made

    def carry(**more: str) -> bool:
        fits = len(link(**more)) <= LONGEST_LAUNCH
        codes.update(more if fits else {})
        return fits

    has_progress = carry(progress=learner.history.short_code)
    behind = [words("store-each-answer")] if kept.of(PAGES) else []
    behind += [words("store-old-weeks")] * (len(learner.progress.weeks) > WEEKS_IN_A_SHORT_CODE)
    behind = behind if has_progress else [SUMMARY.title]
    texts: dict[str, str] = {}
    held = {store: kept.of(store) for store in kept.stores if store.merge and kept.of(store)}
    for store in sorted(held, key=lambda each: sum(map(len, held[each].values()))):
        if store.in_link and carry(kept=_packed(tuple((texts | held[store]).items()))):
            texts |= held[store]
        elif store not in (SUMMARY, PAGES, learner.preferences.store) and store.title not in behind:
            behind.append(store.title)
    said = [ui.say("way-back-carried" if has_progress else "way-back-place-only")]
    if behind:
        said.append(ui.say("way-back-behind", what=listed(behind)))
        offer["file"] = {
            "label": ui.say("backup-save"),
            "name": backup.FILE_NAME,
            "head": backup.HEAD,
        }
    whole = link()
    return offer | {"said": said, "link": whole if len(whole) <= LONGEST_LAUNCH else links.link("")}


def import_stored(learner: Learner, code: str) -> None:
    """Add a link's matches, score pads and so on to what this browser has."""
    texts = read_stored(unpacked(code, "link"), "link", VERSION)
    stores = [each for each in learner.kept.stores if each.in_link]
    backup.import_texts(
        learner, {n: t for n, t in texts.items() if any(s.holds(n) for s in stores)}
    )


@lru_cache(maxsize=16)
def _packed(texts: tuple[tuple[str, str], ...]) -> str:
    text = json.dumps({"version": VERSION, **dict(texts)})
    # A longer text could not be read back, so it is left as it is, and then it does not fit.
    return packed(text) if len(text) <= LONGEST_STORED else text


def _settings(learner: Learner) -> dict[str, str]:
    """Everything chosen, for both games: the next Binder may have another host name."""
    chosen, usual = learner.preferences.unborrowed, Settings(learner.games)
    named = {"lang": chosen.lang, "rules": chosen.rules_text()}
    named |= {n: getattr(chosen, n) for n in CHOICES if getattr(chosen, n) != getattr(usual, n)}
    named |= learner.preferences.borrowed_settings()
    return named if learner.seed is None else named | {"seed": str(learner.seed)}
