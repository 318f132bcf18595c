"""Reasons are found without a search, so every pair of plays can be explained and checked."""

import re
from collections import Counter
from itertools import permutations

import pytest

from cardgames import scopa
from cardgames.core.speech import LANGUAGES, Voice
from cardgames.scopa.bots.board import Board
from cardgames.scopa.bots.glance import Glance
from cardgames.scopa.bots.weighing import Weighing
from cardgames.scopa.coach.advice import explain
from cardgames.scopa.coach.notice import notice, principle
from cardgames.scopa.coach.outlook import Outlook
from cardgames.scopa.coach.points import points
from cardgames.scopa.engine.deck import FRENCH_FACES
from tests.scopa.claims import CLAIMS, holds
from tests.scopa.positions import SCOPA_TABLES, a_round, last_hands_of_a_match
from tests.scopa.textbook import CASES, book_position

NAMES = ("Ada", "Fox", "Owl", "Cat", "Bear", "Hare")
LONGEST = {"en": 200, "it": 220}
# Only a short deal leaves one player with the last two cards, and random play seldom gets there.
LAST_CARDS = scopa.position(
    hands="5c 2b /",
    table="3s 10b",
    piles="1d 2d 3d 4d 5d 7d 1c 2c 3c 4c 6c 7c 8c 9c 10c 1s 2s 4s / "
    "6d 8d 9d 10d 5s 6s 7s 8s 9s 10s 1b 3b 4b 5b 6b 7b 8b 9b",
    last_capture=1,
)


@pytest.mark.slow
def test_every_kind_of_reason_is_true_of_its_position_and_can_be_said():
    checked, said, positions = Counter(), set(), 0
    rounds = [
        (list(a_round(table, seed))[:-1], seed)
        for table in SCOPA_TABLES
        for seed in range(4 if table[1] == 2 else 2)
    ]
    rare = [*last_hands_of_a_match(range(6)), *(book_position(*case[2:4]) for case in CASES)]
    for played, seed in [*rounds, ([LAST_CARDS, *rare], 0)]:
        for position in played:
            glance = Glance(Board(position.view(position.turn)))
            plays = glance.ranked()
            positions += len(plays) > 1
            found = []
            for better, worse in permutations([Outlook(glance, play) for play in plays[:3]], 2):
                for point in points(better, worse):
                    reasons = (point.merit, point.drawback, notice(better, point))
                    found += [(reason, better.move) for reason in reasons if reason]
                    say_once(principle(better, point), said)
            leads = {play: -place * (seed != 1) for place, play in enumerate(plays)}
            advice = explain(glance, Weighing(leads, {}, True, plays), plays[0])
            found += [(reason, advice.moves[0]) for reason in (advice.notice, *advice.reasons)]
            say_once(advice.principle, said)
            assert 1 <= len(advice.reasons) <= 2
            warned = [
                (r.facts["move"], rank)
                for r in advice.reasons
                if "play" in r.message.args
                for rank in r.facts.get("ranks", [r.facts["rank"]] if "rank" in r.facts else [])
            ]
            assert len(warned) == len(set(warned))
            for reason, advised in {repr(r.facts) + r.kind: (r, m) for r, m in found}.values():
                assert holds(reason, position, advised), (str(position), reason)
                checked[reason.kind] += 1
                say_once(reason.message, said)
            for lang in LANGUAGES:
                first = advice.reasons[0].message.say(Voice(lang, NAMES))
                assert len(re.findall(r"\w[\w’]*", first)) <= 25, first
                rung = " ".join(r.message.say(Voice(lang, NAMES)) for r in advice.reasons)
                assert len(rung) <= LONGEST[lang], rung
    assert positions >= 1000
    assert set(checked) == set(CLAIMS)


def say_once(message, said):
    """Say each branch of each sentence in both languages. A missing word raises."""
    branch = (message.key, *(v for v in message.args.values() if isinstance(v, str | int)))
    if branch not in said:
        said.add(branch)
        for lang in LANGUAGES:
            french = message.say(Voice(lang, NAMES, faces=FRENCH_FACES))
            assert not re.search(r"horse|cavall|(?<!for )coin|(?<!dei )denari", french), french
            text = message.say(Voice(lang, NAMES))
            assert len(text) <= LONGEST[lang], text
            assert text[0].isupper() or text[0].isdigit(), text
            assert "  " not in text
            assert " ," not in text
