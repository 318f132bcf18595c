"""Wrap the faces and backs as a page's sprite or as stand-alone documents."""

from functools import cache

from cardgames.art import french
from cardgames.art.layout import Size, centred
from cardgames.art.parts import INKS, needed_by, tiled, use
from cardgames.art.patterns import NEAPOLITAN, folder_of, pattern_named
from cardgames.core.cards import ITALIAN_SUITS, Card, rank_alone

ITALIAN_CARDS = tuple(Card(rank, suit) for suit in ITALIAN_SUITS for rank in range(1, 11))

_NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"'
_EDGE = "#9a9a9a"

# Parts inherit this pen. It also shields them from a page's own fill and stroke.
_PEN = (
    f'fill="none" stroke="{INKS["black"]}" stroke-width="2.2" '
    'stroke-linejoin="round" stroke-linecap="round"'
)


def symbol_id(card: Card, pattern: str = NEAPOLITAN) -> str:
    """The id of a card's symbol, such as `cg-coins-7` or `cg-coins-7-trevisane`."""
    is_italian = not (card.is_french or card.is_joker)
    return f"cg-{card.suit}-{card.rank}{_ending(pattern) if is_italian else ''}"


def back_id(back: str, pattern: str = NEAPOLITAN) -> str:
    """The id of the `italian`, `red` or `blue` back."""
    return f"cg-back-{back}{_ending(pattern) if back == 'italian' else ''}"


def size_of(card: Card, pattern: str = NEAPOLITAN) -> Size:
    """A card's width and height, in the units of its drawing."""
    return french.SIZE if card.is_french or card.is_joker else pattern_named(pattern).SIZE


@cache
def sprite(pattern: str = NEAPOLITAN) -> str:
    """An invisible `<svg>` with a `<symbol>` for each card and back.

    A page gets the Neapolitan one, which holds the French deck too, before its first screen. Any
    other adds to that one, and leaves out the parts that the page has already.
    """
    symbols, held = _symbols(pattern), {} if pattern == NEAPOLITAN else _parts(NEAPOLITAN)
    parts = "".join(part for name, part in _parts(pattern).items() if name not in held)
    return (
        f'<svg {_NAMESPACE} width="0" height="0" style="position:absolute" aria-hidden="true">'
        f"<defs>{parts}{symbols}</defs></svg>"
    )


def card_svg(card: Card, width: int = 80, pattern: str = NEAPOLITAN) -> str:
    """A document that draws one card `width` pixels wide, with an edge so it shows on white."""
    if width <= 0:
        raise ValueError(f"A card's width must be positive, not {width}")
    face, size = _face(card, pattern), size_of(card, pattern)
    across, down = size
    pixel = across / width
    edge = (
        f'<rect x="{pixel / 2:g}" y="{pixel / 2:g}" width="{across - pixel:g}" '
        f'height="{down - pixel:g}" rx="{_radius(size)}" fill="none" stroke="{_EDGE}" '
        f'stroke-width="{pixel:g}"/>'
    )
    parts = "".join(needed_by(face, folder_of(pattern)).values())
    return (
        f'<svg {_NAMESPACE} viewBox="0 0 {across} {down}" width="{width}" '
        f'height="{round(down / pixel)}"><defs>{parts}</defs>{_printed(size, face)}{edge}</svg>'
    )


def _ending(pattern: str) -> str:
    return "" if pattern == NEAPOLITAN else f"-{pattern}"


def _parts(pattern: str) -> dict[str, str]:
    return needed_by(_symbols(pattern), folder_of(pattern))


@cache
def _symbols(pattern: str) -> str:
    cards = ITALIAN_CARDS + (french.CARDS if pattern == NEAPOLITAN else ())
    drawn = {card: _face(card, pattern) for card in cards}
    ranks = (rank_alone(card) for card in cards if not card.is_joker)
    drawn |= {card: _rank_only(card, size_of(card, pattern)) for card in ranks}
    symbols = [_symbol(symbol_id(c, pattern), size_of(c, pattern), drawn[c]) for c in drawn]
    chosen = pattern_named(pattern)
    symbols.append(
        _symbol(back_id("italian", pattern), chosen.SIZE, _back(chosen.SIZE, chosen.BACK))
    )
    if pattern == NEAPOLITAN:
        symbols.append(_symbol(back_id("red"), french.SIZE, french.back("red")))
        symbols.append(_symbol(back_id("blue"), french.SIZE, french.back("navy")))
    return "".join(symbols)


def _face(card: Card, pattern: str) -> str:
    if card in ITALIAN_CARDS:
        return pattern_named(pattern).face(card)
    if card in french.CARDS:
        return french.face(card)
    raise ValueError(f"Neither deck has a card of rank {card.rank} and suit {card.suit!r}")


def _back(size: Size, ink: str) -> str:
    """An Italian back, with as many rows of tiles as the card has room for."""
    across, down = size
    reach = 18 * ((down - 74) // 36)
    tiles = tiled("tile-italian", range(-85, 86, 34), range(-reach, reach + 1, 36))
    studs = tiled("stud", range(-68, 69, 34), range(18 - reach, reach, 36))
    ground = (
        f'<rect x="12" y="12" width="{across - 24}" height="{down - 24}" rx="9" '
        f'fill="currentColor" stroke="none"/><rect x="20" y="20" width="{across - 40}" '
        f'height="{down - 40}" rx="4" stroke="{INKS["gold"]}" stroke-width="2.5"/>'
    )
    return f'<g color="{INKS[ink]}">{ground}{centred(size, tiles + studs + use("rosette"))}</g>'


def _rank_only(card: Card, size: Size) -> str:
    """A card whose suit was not given. French cards are fanned, so they need a corner too."""
    rank = f"rank-{card.rank}"
    marks = use(rank, 37, 49) + use(rank, 160, 195, 1.7) if card.is_french else ""
    return f'<g color="{INKS["navy"]}">{marks or use(rank, size[0] / 2, size[1] / 2, 2.2)}</g>'


def _radius(size: Size) -> int:
    return round(size[0] * 0.07)


def _printed(size: Size, drawing: str) -> str:
    return (
        f'<rect width="{size[0]}" height="{size[1]}" rx="{_radius(size)}" fill="#fff" '
        f'stroke="none"/><g {_PEN}>{drawing}</g>'
    )


def _symbol(name: str, size: Size, drawing: str) -> str:
    box = f"0 0 {size[0]} {size[1]}"
    return f'<symbol id="{name}" viewBox="{box}">{_printed(size, drawing)}</symbol>'
