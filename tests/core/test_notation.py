"""Each way of writing cards, each doubt and each fault, with what it must give."""

import doctest
import pickle
from pathlib import Path

import pytest

from cardgames import scala40, scopa
from cardgames.core.cards import codes
from cardgames.core.errors import ImpossibleError, UnreadableError
from cardgames.core.notation import AmbiguousError, FieldError, read_question, split_groups

SCOPA, SCALA = scopa.GAME.deck, scala40.GAME.deck


def read(deck, text, lang="en", rules=None):
    groups = read_question(deck, {"cards": text}, lang, rules)["cards"].groups
    return " / ".join(codes(group.cards) for group in groups)


def fault(deck, text, lang="en"):
    with pytest.raises(FieldError) as caught:
        read(deck, text, lang)
    return caught.value


def cases(table):
    return [(text, cards) for cards, texts in table.items() for text in texts.split(" § ")]


SCOPA_FORMS = {
    "7d": "7D § d7 § 7 D § 7♦ § 7 ♦\ufe0f § ♦7 § 7♢ § 7 of coins § seven of coins § Sette di Denari"
    " § il sette d'oro § sette d’oro § sette d oro § sette doro § 7 ori § 7denari § settedidenari"
    " § settebello § Sette Bello § il 7 bello § sette-bello § \uff17\uff44 § \ufeff7\u200bd\u2060"
    " § “7d” § 7d. § \n\n7d\r\n\r\n § sètte di dànari § 7 of stars § a seven of suns § 7 quadri"
    " § 7q § denari 7 § 7\ufe0f\u20e3♦ § il settebello di denari",
    "1c 10d": "l'asso di coppe e il re d’oro § ace of cups and re bello § Ac+Kd § uno di coppe; Rd"
    " § un asso di cuori ed un re di quadri § - 1c\n- 10d § 1c10d § c1 d10 § 1c - 10d",
    "8s 9s 10s": "fante, cavallo e re di spade § jack knight king of swords § Js Qs Ks § Fs Cs Rs"
    " § knave, horse and king of spades § otto nove dieci di picche § 8-10 spade § J-K♠"
    " § dal fante al re di spade § da 8 a 10 di spade § spade: 8, cavaliere, 10",
    "7d 7c 7b": "sette di denari, coppe e bastoni § 7 of golds, cups and sticks § 7♦♥♣"
    " § tre sette di ori, coppa e mazze § sevens of diamonds, hearts and clubs § 7d-7c-7b",
    "3d 7d": "tre sette di denari § 3 e 7 di denari § 3 7 denari",
    "1d 2d 4c 5c": "denari: 1 2\ncoppe: 4, 5 § denari 1 2 coppe 4 5 § 1 2 denari 4 5 coppe",
}
SCALA_FORMS = {
    "5h 6h 7h": "5,6,7 di cuori § 5 6 7 of hearts § cuori 5 6 7 § 5-6-7 cuori § 5-7 cuori § 5h-7h"
    " § 5h – 7h § 5h-7 § 5-7h § ♥5-♥7 § 5 to 7 of hearts § 5h..7h § 5 6 7h § 567h § 5♥6♥7♥"
    " § 5h-6h-7h § cinque, sei e sette di cuori § 5 6 7 ❤\ufe0f § 5 6 7 di coppe § 🂵🂶🂷",
    "Kh Kd Kc": "K of hearts, diamonds and clubs § tre re di cuori, quadri e fiori § KhKdKc"
    " § three kings of hearts, diamonds & clubs § tris di re: cuori quadri fiori § Kc Kq Kf"
    " § K c K q K f § Rc Rq Rf § K♥ ♦ ♣ § hK dK cK",
    "10h Jh Qh Kh": "10h-Kh § Th-Kh § T J Q K hearts § cuori 10 J Q K § 10 J Q K h"
    " § dieci, fante, donna e re di cuori § 10 jack regina king of hearts",
    "Qs Ks As": "Q-K-A picche § Q-A picche § QKA♠ § Q K A of spades § Dp Rp Ap § Qs Ks 1s",
    "As 2s 3s": "A 2 3 of spades § a 2 3 of spades § A-3 picche § asso due tre di picche",
    "3s 2s As": "3-A picche § 3s-As",
    "5h 7h 9h": "5-7-9 cuori § 5h-7h-9h",
    "9h 9h": "9h x2 § 2x 9h § 9hx2 § 2x9h § 9h×2 § 9h x 2 § 2 x 9h § 9h (x2) § 9h*2 § two 9h"
    " § two nines of hearts § 9 di cuori due volte § 9h twice § due 9 di cuori § h9 x2",
    "JK JK": "due jolly § 2 JK § two jokers § jolly x2 § matta e 🃏 § * * § due matte",
    "9s 9c JK JK": "9 of spades and clubs, due jolly § 9 di picche e fiori 2 jolly",
    "JK JK 4h": "due jolly 4 di cuori § 2 jolly 4h § 2 jolly, 4 di cuori",
    "2h JK 4h": "2 jolly 4 di cuori § 2-jolly-4 cuori § cuori 2 jolly 4 § 2h * 4h § 2h-JK-4h",
    "5h 6h JK": "5 6 jolly di cuori § 5 6 di cuori e un jolly § 5h 6h and a joker"
    " § 5 6 cuori matta",
    "Kh 7s": "a king of hearts and a 7 of spades § re di cuori, picche 7 § cuori K 7s",
    "5h 6h Js Qs": "♥ 5 6 ♠ J Q § 5 6 ♥ J Q ♠ § cuori 5 6, J Q di picche",
    "Kh Kd Kc / Ah 2h": "(Kh Kd Kc) [Ah 2h] § Kh Kd Kc | Ah 2h § {Kh Kd Kc}, {Ah 2h}."
    " § (Kh Kd Kc) / (Ah 2h) § [Kh Kd Kc] Ah 2h",
}


@pytest.mark.parametrize(("text", "cards"), cases(SCOPA_FORMS), ids=ascii)
def test_scopa_cards_in_every_form(text, cards):
    assert read(SCOPA, text) == read(SCOPA, text, "it") == codes(scopa.cards(text)) == cards


@pytest.mark.parametrize(("text", "cards"), cases(SCALA_FORMS), ids=ascii)
def test_scala_cards_in_every_form(text, cards):
    assert read(SCALA, text) == read(SCALA, text, "it") == cards


@pytest.mark.parametrize(
    ("text", "english", "italian"),
    [
        ("5c 6c", "5c 6c", "5h 6h"),
        ("5c 6h", "5c 6h", "5c 6h"),
        ("5c 6p", "5h 6s", "5h 6s"),
        ("5c 6 q", "5h 6d", "5h 6d"),
        ("5c Q di fiori", "5c Qc", "5h Qc"),
    ],
)
def test_c_goes_with_the_other_letters_or_else_the_language(text, english, italian):
    assert (read(SCALA, text), read(SCALA, text, "it")) == (english, italian)


def test_the_letters_of_one_field_settle_c_in_another():
    assert codes(read_question(SCALA, {"meld": "5c 6c 7c", "card": "8p"})["meld"]) == "5h 6h 7h"


def test_c_is_always_clubs_in_positions_and_moves():
    assert codes(scala40.position("hand: 5c 5q 5p 2s").hand) == "5c 5d 5s 2s"
    assert repr(scala40.Lay("5c 5q 5p")) == "lay 5c 5d 5s"
    assert codes(scala40.cards("5c 5q 5p")) == "5h 5d 5s"


@pytest.mark.parametrize(
    ("deck", "text", "typed", "readings"),
    [
        (SCOPA, "7d, Donna di coppe", "Donna di coppe", ["7d 8c", "7d 9c"]),
        (SCOPA, "queen of hearts", "queen of hearts", ["8c", "9c"]),
        (SCALA, "Kc Kh Kq", "Kc", ["Kc Kh Kd", "Kh Kh Kd"]),
        (SCALA, "due re di cuori", "due re di cuori", ["Kh Kh", "2h Kh"]),
        (SCALA, "A 7 of hearts", "A 7 of hearts", ["7h", "Ah 7h"]),
        (SCALA, "Qs joker as Ks", "joker as Ks", ["Qs JK", "Qs JK As Ks"]),
        (SCALA, "Kh-3h", "Kh-3h", ["Kh Qh Jh 10h 9h 8h 7h 6h 5h 4h 3h", "Kh Ah 2h 3h"]),
        (SCALA, "6h 7h - 9h 10h", "7h - 9h", ["6h 7h 8h 9h 10h", "6h 7h 9h 10h"]),
        (SCALA, "tre re", "tre re", ["Kh Kd Kc", "Kh Kd Ks", "Kh Kc Ks", "Kd Kc Ks"]),
        (
            SCALA,
            "2s / KKK",
            "KKK",
            ["2s / Kh Kd Kc", "2s / Kh Kd Ks", "2s / Kh Kc Ks", "2s / Kd Kc Ks"],
        ),
        (SCALA, "5-7", "5-7", ["5h 6h 7h", "5d 6d 7d", "5c 6c 7c", "5s 6s 7s"]),
        (SCOPA, "7 4s", "7", ["7d 4s", "7c 4s", "7s 4s", "7b 4s"]),
    ],
)
@pytest.mark.parametrize("lang", ["en", "it"])
def test_a_doubt_is_quoted_and_each_reading_can_be_typed_back(deck, text, typed, readings, lang):
    error = fault(deck, text, lang)
    assert isinstance(error.cause, AmbiguousError)
    assert f"“{typed}”" in error.say(lang)
    assert [read(deck, each.text, lang) for each in error.readings] == readings
    assert len({each.label.say(lang) for each in error.readings}) == len(readings)


def test_a_donna_is_settled_by_the_house_or_by_the_other_cards():
    assert read(SCOPA, "donna di coppe", rules=scopa.Rules.read("alley target=31")) == "8c"
    assert read(SCOPA, "donna e cavallo di coppe") == "8c 9c"
    assert read(SCOPA, "jack and queen of hearts") == "8c 9c"


def test_a_reading_of_a_french_pack_is_written_back_in_every_field():
    with pytest.raises(FieldError) as caught:
        read_question(SCOPA, {"pile 1": "queen of hearts", "pile 2": "7H 7C"})
    first = caught.value.readings[0]
    assert (first.text, first.also) == ("8c", {"pile 2": "7c 7b"})


def test_a_doubt_is_raised_only_if_it_changes_the_answer():
    fields = {"table": "donna di spade", "play": "donna di coppe"}
    asked = read_question(SCOPA, fields, answer=lambda q: len(q["table"].cards))
    assert asked.as_read.say() == (
        "On the table: jack of swords. Card played: jack of cups. "
        "“donna di spade” can be read in another way too, but the answer is the same."
    )
    with pytest.raises(FieldError) as caught:
        read_question(SCOPA, fields, answer=lambda q: q["play"].cards)
    assert caught.value.field == "table"
    assert [(each.label.say(), each.text, each.also) for each in caught.value.readings] == [
        ("Jack of swords and jack of cups", "8s", {"play": "8c"}),
        ("Horse of swords and horse of cups", "9s", {"play": "9c"}),
    ]


@pytest.mark.parametrize(
    ("deck", "text", "kind", "said"),
    [
        (SCOPA, "sette di Denarri", UnreadableError, "“Denarri”. Did you mean “denari”?"),
        (SCALA, "5h jocker", UnreadableError, "“jocker”. Did you mean “joker”?"),
        (SCALA, "5h Kíng ov", UnreadableError, "“ov”"),
        (SCALA, "red 7", UnreadableError, "“red”"),
        (SCOPA, "7.5d", UnreadableError, "“7.5d”"),
        (SCOPA, "7 di", UnreadableError, "“di” does not fit"),
        (SCOPA, "7d COPPE", UnreadableError, "“COPPE” is a suit"),
        (SCALA, "K s e cuori", UnreadableError, "“K s e cuori”"),
        (SCALA, "5h-", UnreadableError, "“-” does not fit"),
        (SCALA, "9h x0", UnreadableError, "“x0”"),
        (SCALA, "5h-9s", UnreadableError, "“5h-9s” must go from one card"),
        (SCALA, "cuori 5 6 7 8 picche", UnreadableError, "which cards have which suit"),
        (SCALA, "three kings of hearts and clubs", UnreadableError, "which cards “three kings"),
        (SCALA, "9 9 cuori", UnreadableError, "which cards have which suit"),
        (SCALA, "5h " * 667, UnreadableError, "2,001 characters"),
        (SCOPA, "11D", ImpossibleError, "no card “11D”"),
        (SCOPA, "1-99999 denari", ImpossibleError, "“99999 denari”"),
        (SCOPA, "7d Jolly", ImpossibleError, "no card “Jolly”"),
        (SCOPA, "7d Sètte Bello", ImpossibleError, "“Sètte Bello” appears too often"),
        (SCOPA, "6c 5-7 coppe", ImpossibleError, "only one 6 of cups"),
        (SCALA, "cavallo di cuori", ImpossibleError, "“cavallo di cuori”"),
        (SCALA, "9h x99999", ImpossibleError, "“9h x99999” appears too often"),
        (SCALA, "9h x" + "9" * 1990, ImpossibleError, "only 2 of the 9 of hearts"),
        (SCALA, "cinque jolly", ImpossibleError, "“cinque jolly” appears too often"),
    ],
    ids=lambda value: ascii(value)[:30] if isinstance(value, str) else "",
)
def test_a_fault_is_named_and_quoted_as_typed(deck, text, kind, said):
    error = fault(deck, text)
    assert type(error.cause) is kind
    assert said in error.say()
    assert error.say("it") != error.say()


def test_the_field_at_fault_is_named():
    def blamed(**fields):
        with pytest.raises(FieldError) as caught:
            read_question(SCOPA, fields, one=["play"], apart=["take"])
        return pickle.loads(pickle.dumps(caught.value)).field

    assert blamed(table="7d", play="7x") == "play"
    assert blamed(table="7d", play="settebello") == "play"
    assert blamed(table="7d", play="7c 2b") == "play"
    assert blamed(table="7d", play="7c", take="7d 7d") == "take"
    assert blamed(table="x" * 2001, play="7c") == "table"


def test_plain_codes_are_not_said_back():
    fields = {"table": "7D, 4s", "play": "7c", "take": "7d"}
    assert read_question(SCOPA, fields, "it", apart=["take"]).as_read is None


def test_the_python_api_reads_words():
    assert scopa.card("re bello") == scopa.card("10d")
    assert scopa.position(hand=["sette di coppe", "2b"], table="4 e 3 di spade") == scopa.position(
        "hand: 7c 2b; table: 4s 3s"
    )
    assert scopa.score("1-10 denari", "donna di coppe").points == (3, 0)
    assert scala40.penalty("asso di picche e due jolly").points == 61
    with pytest.raises(AmbiguousError, match="due re di cuori"):
        scala40.penalty("due re di cuori")
    melds = scala40.position("hand: 2s; melds: (4-6 fiori) [5h 6h jolly=4h]").melds
    assert repr(melds) == "(4c 5c 6c, JK 5h 6h)"


def test_groups_of_a_position_are_split_by_slashes_or_brackets():
    assert split_groups("7d / | 4s") == ["7d ", " ", " 4s"]
    assert split_groups("(7d, 1c), [4s] /") == ["7d, 1c", "4s", ""]


def test_the_manual_is_true():
    page = (Path(__file__).parents[2] / "docs/reference/notation.md").read_text("utf-8")
    examples = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "notation", "", 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(
    ("text", "phrase", "offers"),
    [
        ("ace hearts, 2h 3 H kk k, 7 spade", "kk k", 4),
        ("KKK 7 of spades", "KKK", 4),
        ("K K, 7 of spades", "K K", 6),
        ("cuori 5 6 7, KKK", "KKK", 4),
    ],
)
def test_a_repeated_rank_never_borrows_a_suit(text, phrase, offers):
    error = fault(SCALA, text)
    assert f"Which suit goes with “{phrase}”" in error.message.say()
    assert len(error.readings) == offers
    assert all(read(SCALA, each.text) for each in error.readings)


@pytest.mark.parametrize("text", ["the 5 and the 4", "il 5 e il 4", "2, 5 and 7"])
def test_one_suit_is_not_suggested_for_ranks_that_are_no_run(text):
    assert not fault(SCOPA, text).readings


def test_a_suggestion_names_every_card_of_a_run():
    first = fault(SCOPA, "the 4, the 5 and the 6").readings[0]
    assert first.label.say().count("of coins") == 3
    assert read(SCOPA, first.text) == "4d 5d 6d"
