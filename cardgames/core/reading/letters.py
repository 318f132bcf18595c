"""Typed text made plain, without losing track of what was typed."""

# Look-alike characters are this file's subject.
# ruff: noqa: RUF001

import re
import unicodedata
from functools import lru_cache

from cardgames.core.errors import UnreadableError, quoted
from cardgames.core.speech import words

LONGEST_TEXT = 2000

_LOOK_ALIKES = {
    "♥": "♡❤",
    "♦": "♢◆◊",
    "♠": "♤",
    "♣": "♧",
    "🃏": "🃟🂿",
    "'": "’‘‚‛`´ʼ′",
    " ": '"“”„«»‹›_',
    "-": "‐‑‒–—―−",
    "x": "×✕✖",
    ",": "、•·",
    ".": "。",
    "\n": "\r\v\f\x85\u2028\u2029",
    "/": "|\\",
    "(": "[{",
    ")": "]}",
    "10": "🔟",
    "": "\u3164\u2800",
}
_PLAIN = {sign: plain for plain, signs in _LOOK_ALIKES.items() for sign in signs}
_PICTURES = range(0x1F0A0, 0x1F0E0)
_PICTURED_RANKS = ("", "a", *map(str, range(2, 11)), "j", "knight", "q", "k", "")

# Turns of phrase, each with the sign that says the same. The sign takes the place of the groups.
_IDIOMS = [
    (re.compile(pattern), sign)
    for pattern, sign in (
        (r"(?<![\w*♥♦♠♣])(\*+)(?=[\w♥♦♠♣🃏])[^*\n]*[^ *\n](\1)(?![\w*])", ""),
        (r"\bda(?: |l |ll')[^ ]+(?: di [a-z]+)?(?: fino)? (ad?) ", "~"),
        (r"\b(da) (?=[^ ]+(?: di [a-z]+)? (?:fino )?(?:~|al))", ""),
        (r"\b(d) (?=or[oi]\b)", "d'"),
        (r"(?<=[0-9ajqk])(')s\b", "_"),
        (r"\b(al posto d(?:i|ell[ao']|el)|in place of|instead of)", "="),
        (r"(?<=[a-z♥♦♠♣])(\*)[0-9]+(?=$|[,;/)]| +[0-9]*[ajqk]?[a-z♥♦♠♣]\b)", "x"),
        (r"\b(three of a kind)\b", "tris"),
        (r"\b(four of a kind)\b", "poker"),
        (r"\bscala (a) (?=[a-z]{5})", ""),
        (r"\b(?:picture|face|court)([ -])cards?\b", "_"),
        (r"\b(twice|due volte)\b", "x2"),
        (r"(?m)^ *(-) ", ""),
        (r"^\s*((?:can|may) (?:i|we) (?:open|lay)(?: with| down)?)\b", ""),
        (r"^\s*((?:posso|si puo) (?:aprire|calare)(?: con)?)\b", ""),
        (r"^\s*((?:i |io )?(?:ho|have|got)(?: in mano)?\b:?)", ""),
    )
]
_LIST_NUMBER = re.compile(
    r"(?<![^\s,;#])([0-9]+)([.):°]|(?= -)) *(?=[^\s0-9]|(?<= )[0-9]+(?![0-9.)]))"
)


def checked_length(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(words("too-long", length=len(text), limit=LONGEST_TEXT))
    return text


@lru_cache(maxsize=512)
def plain_letter(typed: str) -> str:
    """Case, accents, width and invisible characters make no difference."""
    if typed in _PLAIN:
        return _PLAIN[typed]
    if ord(typed) in _PICTURES and (rank := _PICTURED_RANKS[ord(typed) % 16]):
        return f" {rank}{'♠♥♦♣'[(ord(typed) - _PICTURES.start) // 16]} "
    if typed.isdecimal():
        return str(int(typed))
    if typed.isspace():
        return typed if typed == "\n" else " "
    parts = unicodedata.normalize("NFKD", typed).casefold()
    seen = (part for part in parts if unicodedata.category(part) not in ("Mn", "Me", "Cf"))
    return "".join(_PLAIN.get(part, part) for part in seen)


class Text:
    """One field's text. Places count in `plain`, and `quote` finds what was typed there."""

    def __init__(self, typed: str) -> None:
        self.typed = checked_length(typed)
        letters = [plain_letter(letter) for letter in typed]
        self._origins = [place for place, plain in enumerate(letters) for _ in plain]
        self.plain = "".join(letters)
        for idiom, sign in _IDIOMS:
            for found in idiom.finditer(self.plain):
                for group in range(1, idiom.groups + 1):
                    self._write(sign, *found.span(group))
        # The numbers of a list go 1, 2, 3. Any other number before a point or a bracket is asked.
        numbers = [n for n in _LIST_NUMBER.finditer(self.plain) if n[2] != ")" or "(" not in typed]
        listed = len(numbers) > 1 and all(int(n[1]) == k for k, n in enumerate(numbers, start=1))
        for found in numbers:
            if listed and found[2]:
                self._write(";", found.start(), found.end(2))
            elif listed or (found[2] in (".", ")") and not self.plain[: found.start()].strip()):
                typed = self.quote(found.start(), found.end(2))
                raise UnreadableError(words("read-count-or-card", typed=typed))

    def _write(self, sign: str, start: int, end: int) -> None:
        sign = sign.ljust(end - start)
        self.plain = self.plain[:start] + sign + self.plain[start + len(sign) :]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The typed letters behind these plain ones, with any accent or selector that follows."""
        after = self._origins[end] if end < len(self._origins) else len(self.typed)
        return self._origins[start], max(after, self._origins[end - 1] + 1)

    def quote(self, start: int, end: int) -> str:
        return quoted(self.typed[slice(*self.span(start, end))])

    def replaced(self, start: int, end: int, new: str) -> str:
        first, after = self.span(start, end)
        return self.typed[:first] + new + self.typed[after:]
