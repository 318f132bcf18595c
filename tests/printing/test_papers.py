"""What is on each page, read back from the PDF."""

import re
from dataclasses import fields

import pytest
from reportlab.lib.units import mm

from cardgames import scopa
from cardgames.art import french
from cardgames.core.errors import ImpossibleError
from cardgames.core.speech import LANGUAGES
from cardgames.features.printing.files import KitFile, kit_files, misprints
from cardgames.features.printing.order import PAPERS
from cardgames.features.printing.pdf_pages import PdfPages
from cardgames.features.printing.pictures import draw_card
from cardgames.features.printing.problems import worksheet
from cardgames.features.printing.spread import CardRows
from cardgames.games import GAMES
from tests.games import games_with
from tests.options import values_of
from tests.printing.reading import (
    PRESETS,
    cards_on,
    order_for,
    pages_of,
    printed,
    squeezed,
    words_on,
)
from tests.visitor import LIBRARY, MAIN_RULES

SIZES = {"a4": (595, 842), "letter": (612, 792)}
WORDIEST = [
    (
        "scopa",
        ("alley primiera=points point_per_scopa=yes napola=yes re_bello=yes ace_takes_all=yes"),
    ),
    ("scala40", "farm discard_fitting=no close_under_40=yes one_turn_doubles=yes"),
    (
        "scala40",
        (
            "farm discard_fitting=no close_under_40=yes one_turn_doubles=yes doubles_hundred=yes "
            "keep_discard=yes high_ace=10 lone_ace=1 jokers_in_opening=no jokers_per_meld=2 "
            "joker_from_three=no"
        ),
    ),
]


@pytest.mark.parametrize(("name", "rules"), [*PRESETS, *WORDIEST])
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.slow
def test_a_rule_card_is_one_readable_page_of_the_rules_in_force(name, rules, lang, paper):
    order = order_for(name, rules, lang=lang, paper=paper)
    (page,) = printed("rule-card", order)
    assert (round(page.mediabox.width), round(page.mediabox.height)) == SIZES[paper]
    said = words_on(page)
    for rule in order.kit.in_force(" ".join(order.kit.sections.values()), order.rules):
        assert squeezed(rule.text(order.rules).say(lang)) in said
    assert min(map(float, re.findall(rb"([\d.]+) Tf", page.get_contents().get_data()))) >= 8


@pytest.mark.parametrize(("name", "lang"), [("scopa", "en"), ("scala40", "it")])
def test_the_italian_sheet_is_one_page_of_phrases_with_their_english(name, lang):
    (page,) = printed("table-italian", order_for(name, lang=lang, paper="letter"))
    said = words_on(page)
    assert "settedi" in said
    for phrase in GAMES[name].guest_kit.phrases:
        assert squeezed(phrase.say("it") + phrase.say("en")) in said


@pytest.mark.parametrize("name", games_with("print_kit"))
def test_no_option_is_missing_from_the_rule_card(name):
    def card(rules):
        order = order_for(name, rules)
        stated = order.kit.in_force(" ".join(order.kit.sections.values()), order.rules)
        return [rule.text(order.rules).say() for rule in stated]

    kind, seen = GAMES[name].game.rules, set()
    for option in (each.name for each in fields(kind)):
        needs = kind.NEEDS.get(option, "")
        for preset in kind.PRESETS if kind.read().has(needs) else [needs]:
            if option in seen:
                break
            for value in values_of(kind, option)[:4]:
                try:
                    changed = kind.read(preset, **{option: value})
                except ImpossibleError:
                    continue
                if card(changed) != card(preset):
                    seen.add(option)
    assert seen == {each.name for each in fields(kind)}


@pytest.mark.slow
def test_nothing_in_the_alley_kit_speaks_of_the_primiera():
    for paper in kit_files(order_for("scopa", "alley", versions=2))[:5]:
        assert "primiera" not in words_on(*pages_of(paper.pdf())).lower(), paper.kind


@pytest.mark.parametrize(
    ("rules", "columns"),
    [
        ("standard", "CardsCoinsSettebelloPrimieraSweeps" + "Total" * 3),
        ("scopone", "CardsCoinsSettebelloPrimieraSweeps" + "Total" * 2),
        (WORDIEST[0][1], "CardsCoinsSettebelloPrimieraSweepsRebelloNapola" + "Total" * 5),
    ],
)
def test_the_score_sheet_has_a_column_for_each_point_and_side(rules, columns):
    (page,) = printed("score-sheet", order_for("scopa", rules))
    assert f"{columns}1" in words_on(page)


@pytest.mark.parametrize(("name", "rules"), MAIN_RULES)
def test_the_plan_fills_45_minutes_and_names_real_lessons(name, rules):
    order = order_for(name, rules)
    plan, _examples = printed("lesson-plan", order)
    text = plan.extract_text()
    spans = [(int(start), int(end)) for start, end in re.findall(r"(\d+)–(\d+)", text)]
    assert [start for start, _ in spans] + [45] == [0] + [end for _, end in spans]
    named = re.findall(r"\d+", "".join(re.findall(r"With a projector: .*", text)))
    assert set() < set(map(int, named)) <= set(LIBRARY.lessons(order.game))
    assert ("inpairs" in squeezed(text)) == ((name, rules) == ("scopa", "standard"))


@pytest.mark.parametrize("paper", PAPERS)
def test_the_deck_has_each_card_once_at_full_size(paper):
    pages = printed("italian-deck", order_for("scopa", paper=paper))
    assert sorted(card for page in pages for card in cards_on(page)) == sorted(
        scopa.GAME.deck.cards
    )
    lines = re.findall(
        rb"([\d.]+) ([\d.]+) m ([\d.]+) [\d.]+ l", pages[0].get_contents().get_data()
    )
    xs = [float(x) for x, _, end in lines if x == end]
    ys = [float(y) for x, y, end in lines if x != end]
    assert (len(xs), round((xs[1] - xs[0]) / mm)) == (6, 51)
    assert (len(ys), round((ys[1] - ys[0]) / mm)) == (3, 82)
    assert 10 * mm < xs[0] < xs[-1] < pages[0].mediabox.width - 10 * mm


def test_every_french_card_can_be_drawn_and_is_stored_once():
    def size(times):
        pages = PdfPages(order_for("scala40"), "worksheets")
        for card in french.CARDS * times:
            draw_card(pages.canvas, card, "italian", 0, 0, 50)
        return len(pages.done())

    assert size(10) < 1.05 * size(1)


@pytest.mark.parametrize(("name", "rules"), MAIN_RULES)
def test_a_crowded_table_is_still_large_enough_to_read(name, rules):
    order = order_for(name, rules, lang="it")
    for version in range(1, 9):
        for problem in (p for side in worksheet(order, version) for p in side if p.cards):
            assert CardRows(order, problem.show, 173 * mm, 17 * mm, False).card > 10 * mm


@pytest.mark.parametrize(
    "name", ["<b>Zoë</b> & (Al) \\", "&amp; <font size=99>", "{ $x } Łódź", "Ελένη Жанна", "三年级"]
)
def test_names_stay_text(name):
    order = order_for("scopa", "alley", house=name, title=name)
    assert words_on(*printed("score-sheet", order)).count(squeezed(name)) == 2
    assert misprints(order) is None


def test_signs_that_no_font_has_are_named():
    order = order_for("scopa", title="محمد 5B 🦊")
    assert "5B" in words_on(*printed("score-sheet", order))
    assert misprints(order).say().endswith(": 🦊")


def test_the_same_order_gives_the_same_bytes():
    assert (
        len({KitFile("answer-key", order_for("scala40", versions=1)).pdf() for _ in range(2)}) == 1
    )
