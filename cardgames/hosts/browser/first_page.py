"""index.html: a front page that is true for anyone, shown while the tutor is on its way."""

import json
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from cardgames.art import card_svg
from cardgames.core.speech import LANGUAGES, Message
from cardgames.games import GAMES
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.speech import words

WEB = Path(__file__).parent / "web"
_MORE = {"progress": "progress", "front-referee": "referee", "front-pad": "pad"}
_OF_THE_WORKER = ("/worker.js", "/python.js", "/snapshot.js")
_STATES = (
    *("site-downloading", "site-starting", "site-waiting", "site-broken", "site-too-old"),
    *("site-noted", "site-try-again", "site-needs-script", "site-tap-kept"),
    *("site-newer", "site-newer-now", "site-newer-later"),
)


def first_page(lang: str, url: str, config: Mapping[str, Any]) -> str:
    """`url` is the site's address, if it is known: a chat wants the whole of its picture's."""
    early = (name for name in config["scripts"] if not name.endswith(_OF_THE_WORKER))
    return Template((WEB / "index.html").read_text("utf-8")).substitute(
        {key.replace("-", "_"): _said(words(key)) for key in _STATES},
        lang=lang,
        name=escape(words("site-name").say(lang)),
        about=escape(words("site-about").say(lang)),
        url=escape(url),
        title=_said(words("front-title")),
        daily=_link(words("daily-button"), "daily"),
        games="".join(map(_game, GAMES.values())),
        more="".join(_link(words(key), address) for key, address in _MORE.items()),
        style=(WEB / "first-page.css").read_text("utf-8"),
        code=config["code"],
        preloads="".join(f'<link rel="modulepreload" href="{name}">' for name in early),
        config=json.dumps(config).replace("<", "\\u003c"),
    )


def manifest(lang: str) -> str:
    """What a home screen needs."""
    icon = {"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
    return json.dumps(
        {
            "name": words("site-name").say(lang),
            "short_name": words("site-short-name").say(lang),
            "description": words("site-about").say(lang),
            "lang": lang,
            "start_url": "./",
            "display": "standalone",
            "background_color": "#f6f1e7",
            "theme_color": "#1f5a43",
            "icons": [icon],
        }
    )


def _game(taught: TaughtGame) -> str:
    game = taught.game
    pictures = (b64encode(card_svg(card).encode()).decode() for card in taught.emblem)
    image = '<img alt="" loading="lazy" src="data:image/svg+xml;base64,{}">'
    fan = "".join(map(image.format, pictures))
    learn = _link(words("front-lessons"), game.name)
    play = _link(words("play-a-match"), f"play/{game.name}")
    return f"<section><div>{fan}</div><h2>{_said(game.title)}</h2><p>{learn}{play}</p></section>"


def _link(label: Message, address: str) -> str:
    return f'<a href="#{address}">{_said(label)}</a>'


def _said(message: Message) -> str:
    """In every language. The page shows one, since only the browser knows which."""
    return "".join(f'<span lang="{lang}">{escape(message.say(lang))}</span>' for lang in LANGUAGES)
