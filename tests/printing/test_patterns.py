import re

import pytest

from cardgames.art.patterns import PATTERNS
from cardgames.features.printing.files import kit_files
from cardgames.features.printing.order import PAPERS
from cardgames.features.printing.ready import every_ready_file
from tests.printing.reading import order_for, pages_of, printed


def drawn(pages):
    contents = b"".join(page.get_contents().get_data() for page in pages).decode("latin-1")
    return re.findall(r"(cg-[\w-]+) Do", contents)


@pytest.mark.parametrize(("name", "paper"), [*zip(PATTERNS[1:], PAPERS * 2, strict=False)])
def test_the_cut_out_deck_has_each_card_of_its_pattern_once(name, paper):
    cards = drawn(printed("italian-deck", order_for("scopa", pattern=name, paper=paper)))
    assert len(cards) == len(set(cards)) == 40
    assert all(card.endswith(name) for card in cards)


def test_the_longest_cards_take_no_more_paper():
    usual, long = (order_for("scopa", versions=1, pattern=p) for p in ("italian", "trevisane"))
    for before, after in zip(kit_files(usual), kit_files(long), strict=True):
        if before.kind != "italian-deck":
            pages = pages_of(after.pdf())
            assert len(pages) == len(pages_of(before.pdf())), before.kind
            assert all(card.endswith("trevisane") for card in drawn(pages))


def test_a_site_carries_every_cut_out_deck():
    names = {each.file_name for each in every_ready_file("")}
    assert {f"{name}-deck{end}.pdf" for name in PATTERNS for end in ("", "-it")} <= names
