"""A link for a whole room: as text to copy, and as a QR code to scan."""

from functools import lru_cache

import segno

from cardgames.tutor.pen import Json, Pen

_QUIET = 4  # The white border that a scanner needs, in squares.


def qr_code(pen: Pen, link: str) -> Json:
    """A block. A link too long for any QR code gives a sentence instead."""
    try:
        size, path = _drawn(link)
    except segno.DataOverflowError:
        return {"kind": "text", "text": pen.say("qr-too-long"), "look": "about"}
    return {"kind": "qr", "label": pen.say("qr-code"), "link": link, "size": size, "path": path}


@lru_cache(maxsize=8)
def _drawn(link: str) -> tuple[int, str]:
    rows = segno.make_qr(link, error="L").matrix
    squares = (
        f"M{x + _QUIET} {y + _QUIET}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    return len(rows) + 2 * _QUIET, "".join(squares)
