"""Both decks as SVG: one sprite for a page, or one stand-alone picture for a card."""

from cardgames.art.svg import card_svg, sprite, symbol_id

__all__ = ["card_svg", "sprite", "symbol_id"]
