"""What a guest takes to a Scopa table."""

from dataclasses import asdict

from cardgames.core.showing import Row
from cardgames.core.speech import Message, listed
from cardgames.scopa import Rules, cards
from cardgames.scopa.engine.deck import words
from cardgames.scopa.engine.scoring import primiera_value
from cardgames.scopa.teaching.ask.phrases import PHRASES
from cardgames.ui.game.guest_kit import GuestKit


def _cards(rules: Rules) -> list[Row]:
    return [Row(words("crib-card", card=c, value=c.rank), (c,)) for c in cards("1d 7d 8c 9s 10b")]


def _crib(rules: Rules) -> list[tuple[Message, Message]]:
    options = asdict(rules)
    lines = [
        (words("crib-deal-lead"), words("crib-deal", **options)),
        (words("crib-take-lead"), words("crib-take", **options)),
        (words("crib-sweep-lead"), words("crib-sweep", **options)),
        (words("crib-score-lead"), words("crib-score", **options)),
    ]
    if rules.primiera == "points":
        lines.append((words("crib-primiera-lead"), _primiera(rules)))
    return lines


def _primiera(rules: Rules) -> Message:
    values = [
        words("crib-primiera-value", card=card, rank=card.rank, value=primiera_value(card, rules))
        for card in cards("7d 6d 1d 5d 4d 3d 2d 10d 9d 8d")
    ]
    return words("crib-primiera", values=listed(values))


GUEST_KIT = GuestKit(_cards, _crib, cards("1c 7d 3b 8c 9s 10b"), PHRASES)
