"""The standard output, which on Windows may be a pipe whose alphabet has no ♥."""

import codecs
import io
import sys

_PLAIN_SIGNS = dict(zip("♥♦♣♠’“”", 'hdcs\'""', strict=True))


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError), "it is set on an output"
    return _PLAIN_SIGNS.get(error.object[error.start], "?"), error.start + 1


def spell_missing_signs() -> None:
    codecs.register_error("cardgames", _plainly)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="cardgames")
