"""Curved swords, woven over and under each other where they cross above and below."""

from math import acos, cos, degrees, radians, sin

from cardgames.art.layout import mirrored
from cardgames.art.parts import INKS, use

# A sword that bulges to the right is an arc about a point this far to the left.
_CENTRE = 168
_RADII = {1: (246,), 2: (232, 260), 3: (220, 244, 268)}
_REACH = 57  # Degrees above and below the middle.
_WIDTH = 16


def curved_swords(pairs: int) -> str:
    radii = _RADII[pairs]
    swords = "".join(map(_sword, radii))
    weave = "".join(
        _blade(over, side * _crossing(over, under) - 3.2, side * _crossing(over, under) + 3.2)
        for row, over in enumerate(radii)
        for column, under in enumerate(radii)
        for side in (-1, 1)
        if (row + column + (side > 0)) % 2
    )
    return swords + mirrored(swords) + weave


def _sword(radius: int) -> str:
    x, y = _point(radius, _REACH)
    half = _WIDTH / 2
    tip = (
        f'<path transform="translate({x:g} {-y:g})rotate({-_REACH})" fill="{INKS["blue"]}" '
        f'd="M{-half:g} 1Q{-half:g}-20-5-38Q{half:g}-20 {half:g} 1"/>'
    )
    collars = "".join(
        _arc(radius, middle - reach - 0.4, middle + reach + 0.4, "black", _WIDTH + 2)
        + _arc(radius, middle - reach, middle + reach, ink, _WIDTH - 2)
        for middle, reach, ink in ((0, 6, "gold"), (0, 2, "red"), (-24, 2, "red"), (24, 2, "red"))
    )
    return _blade(radius, -_REACH, _REACH) + tip + collars + use("tre-hilt", x, y, 1.1, _REACH)


def _blade(radius: int, start: float, end: float) -> str:
    # The inner strokes run a little further, so that no seam shows where a piece is laid over.
    inks = (("black", _WIDTH + 2.2), ("blue", _WIDTH - 2.2), ("lightblue", 3.5))
    return "".join(
        _arc(radius, start - n / 4, end + n / 4, ink, width) for n, (ink, width) in enumerate(inks)
    )


def _crossing(radius: int, other: int) -> float:
    """The angle at which a sword meets one from the other side."""
    x = (radius**2 - other**2) / (4 * _CENTRE)
    return degrees(acos((x + _CENTRE) / radius))


def _point(radius: int, angle: float) -> tuple[float, float]:
    return round(radius * cos(radians(angle)) - _CENTRE, 1), round(radius * sin(radians(angle)), 1)


def _arc(radius: int, start: float, end: float, ink: str, width: float) -> str:
    (x, y), (to_x, to_y) = _point(radius, start), _point(radius, end)
    return (
        f'<path stroke="{INKS[ink]}" stroke-width="{width:g}" stroke-linecap="butt" '
        f'd="M{x:g} {y:g}A{radius} {radius} 0 0 1 {to_x:g} {to_y:g}"/>'
    )
