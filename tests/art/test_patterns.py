import re
from collections import Counter
from xml.etree.ElementTree import fromstring

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from cardgames import scopa
from cardgames.art import ITALIAN_CARDS, card_svg, notebook, sprite, symbol_id
from cardgames.art.parts import parts
from cardgames.art.patterns import NEAPOLITAN, PATTERNS, folder_of, pattern_named
from cardgames.core.errors import InputError
from cardgames.core.speech import LANGUAGES

OTHERS = PATTERNS[1:]
each_other = pytest.mark.parametrize("name", OTHERS)


def ids(markup):
    return re.findall(r' id="([^"]+)"', markup)


@pytest.mark.parametrize(("name", "mm"), [("piacentine", (50, 94)), ("trevisane", (49, 104))])
def test_a_pattern_has_its_true_size(name, mm):
    assert set(re.findall('viewBox="0 0 (.*?)"', sprite(name))) == {f"{5 * mm[0]} {5 * mm[1]}"}


@each_other
def test_a_sprite_adds_just_what_the_first_one_lacks(name):
    first, own = ids(sprite()), ids(sprite(name))
    assert len({*first, *own}) == len(first) + len(own)
    assert {symbol_id(card, name) for card in ITALIAN_CARDS} <= set(own)
    assert set(re.findall('href="#(.*?)"', sprite(name))) <= {*first, *own}
    assert set(parts(folder_of(name))) <= set(own)
    assert set(re.findall(r' (?:fill|stroke|color)="([^"#]+)"', sprite(name))) <= {
        "none",
        "currentColor",
    }
    assert not re.search(r"<(style|script|filter|mask|text|image)\b|class=|url\(", sprite(name))
    assert len(sprite(name)) < 100_000


def test_every_shared_part_is_used_and_no_two_patterns_name_a_part_alike():
    assert set(parts()) <= {each for name in PATTERNS for each in ids(sprite(name))}
    own = Counter(each for name in OTHERS for each in parts(folder_of(name)))
    assert set(own.values()) == {1}
    assert not own.keys() & parts().keys()


@each_other
def test_a_card_has_as_many_pips_as_its_rank(name):
    for card in (card for card in ITALIAN_CARDS if 2 <= card.rank <= 7):
        # A curved sword is drawn in place, but for its hilt.
        sign = rf'href="#cg-\w+-({card.suit[:-1]}(-\w+)?|hilt)"'
        assert len(re.findall(sign, pattern_named(name).face(card))) == card.rank, card


@each_other
def test_every_card_stands_alone(name):
    for card in ITALIAN_CARDS:
        drawn = card_svg(card, pattern=name)
        fromstring(drawn)
        assert set(ids(drawn)) == set(re.findall('href="#(.*?)"', drawn))


def entries(name, lang):
    texts = (path.read_text("utf-8") for path in (folder_of(name) / lang).glob("*.ftl"))
    found = [entry for text in texts for entry in FluentParser().parse(text).body]
    assert not any(isinstance(entry, ftl.Junk) for entry in found)
    return {entry.id.name: entry for entry in found if isinstance(entry, ftl.Message)}


@each_other
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_pattern_rewords_scopas_own_messages_and_names_each_ornament(name, lang):
    found = entries(name, lang)
    assert found.keys() == entries(name, "en").keys()
    assert all(key in scopa.GAME.words for key in found)
    assert {"read-ace", "read-picture", "look-for-suit", "mistake-eagle-is-two"} <= found.keys()
    named = {each.key.name for each in found["read-ornament"].value.elements[0].expression.variants}
    assert named == {ornament for ornament, _ in pattern_named(name).ORNAMENTS.values()}


def test_a_notebook_draws_its_cards_in_the_pattern_that_it_asks_for():
    card = scopa.cards("7d")[0]
    usual = card._repr_html_()
    try:
        notebook.use_deck("Trevisane")
        assert card._repr_html_() != usual
        with pytest.raises(InputError, match="piacentine"):
            notebook.use_deck("romane")
    finally:
        notebook.use_deck(NEAPOLITAN)
    assert card._repr_html_() == usual
