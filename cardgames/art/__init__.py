"""The decks as SVG: sprites for a page, or one stand-alone picture for a card."""

from cardgames.art.svg import ITALIAN_CARDS, back_id, card_svg, size_of, sprite, symbol_id

__all__ = ["ITALIAN_CARDS", "back_id", "card_svg", "size_of", "sprite", "symbol_id"]
