"""What people type around their cards: a lead-in such as "in tavola", or a question."""

import re
from difflib import get_close_matches

from cardgames.core.reading.vocabulary import ANY_COURT, JOKERS, NUMBERS, PLURALS, Vocabulary

# Only these, since an unknown word may be a mistyped card, or a "not" that changes everything.
_LEADING = (
    "table tavola tavolo terra hand mano pile mazzetto cards carte my mia mie mio there are have "
    "hold holding got left ho abbiamo ci sono mi restano resta rimaste rimasti play plays played "
    "gioco gioca giocato giocata calo butto take takes prendo prende preso card carta"
)
_JOINING = "on in the i we is io sul sulla nel nella la le il c'e with con"
_ASKING = (
    "what which how who can may could does do is should "
    "cosa che quale quali quanto quanti quante chi posso puo si devo vale valgono va"
)
_NEARLY = 0.85  # A word as like a card's name as this may be one, mistyped.


def _any_of(said: str) -> str:
    return f"(?:{'|'.join(said.split())})"


_JOINED = rf"(?:{_any_of(_JOINING)}[ ']+|a +(?=terra|tavola))*{_any_of(_LEADING)}(?:'s)?(?![\w'])"
_LEAD_IN = re.compile(rf"\s*(?:{_JOINED} *)+(?:(?:is|c'e)\b *)?[:,]?")
_QUESTION = re.compile(rf"\b{_any_of(_ASKING)}\b[a-z' ]*\?+")


def without_asides(plain: str, known: Vocabulary) -> str:
    """The same text with spaces for its asides. Text that is nothing else is left to be refused."""
    card_words = {*known.ranks, *known.two_ranks, *known.suits, *NUMBERS, *PLURALS, *JOKERS}
    card_words |= {"settebello", "bello", *ANY_COURT, "face"}
    rest = plain
    for found in _QUESTION.finditer(plain):
        said = re.sub(r"\ba (?=[a-z]{3})", "", found[0])  # The article, and not an ace.
        typed = {form for w in re.findall("[a-z]+", said) for form in (w, w.removesuffix("s"))}
        at_an_end = not plain[: found.start()].strip() or not plain[found.end() :].strip()
        slips = (get_close_matches(word, card_words, 1, _NEARLY) for word in typed if len(word) > 3)
        if at_an_end and not typed & card_words and not any(slips):
            rest = _blanked(rest, found)
    if lead_in := _LEAD_IN.match(rest):
        rest = _blanked(rest, lead_in)
    return rest if rest.strip() else plain


def _blanked(text: str, found: re.Match[str]) -> str:
    return text[: found.start()] + " " * len(found[0]) + text[found.end() :]
