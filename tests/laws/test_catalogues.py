"""Every language says the same things, and names every card with the right article."""

import ast
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

import cardgames
from cardgames import scala40, scopa
from cardgames.core import speech
from cardgames.core.cards import Card
from cardgames.core.speech import LANGUAGES, Voice, Who, words
from cardgames.scopa.engine.deck import FRENCH_FACES
from cardgames.ui.speech import words as ui_words
from tests.laws.catalogues import CATALOGUES, Uses, entries, messages

SOURCE = Path(cardgames.__file__).parent
PACKAGES = sorted(CATALOGUES)
TRANSLATIONS = [lang for lang in LANGUAGES if lang != "en"]
each_package = pytest.mark.parametrize("package", PACKAGES)


def with_quoted(key, uses):
    """This key and those of all the messages that it quotes, which share its arguments."""
    return {key}.union(*(with_quoted(other, uses) for other in uses[key].messages))


def variables(key, uses):
    return set().union(*(uses[each].variables for each in with_quoted(key, uses)))


@cache
def given_by_callers(package):
    """For each key, the keywords passed by every call that spells the key out."""
    # The tutor's words are spoken by the pages too; a game's only by the game.
    folders = [package, "features"] if package == "ui" else [package]
    calls = defaultdict(list)
    for path in (path for folder in folders for path in (SOURCE / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
                name = getattr(node.func, "attr", getattr(node.func, "id", None))
                if name in ("words", "say", "allows", "refuses"):
                    calls[node.args[0].value].append({word.arg for word in node.keywords})
    return {key: set.intersection(*keywords) for key, keywords in calls.items()}


def test_every_package_that_speaks_is_checked():
    assert {folder for each in CATALOGUES.values() for folder in each.folders} == set(
        SOURCE.rglob("words")
    )


@each_package
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_entry_can_be_read_and_is_there_once(package, lang):
    found = entries(package, lang)
    assert [entry.content for entry in found if isinstance(entry, ftl.Junk)] == []
    named = [entry for entry in found if isinstance(entry, ftl.Message | ftl.Term)]
    keys = Counter((type(entry), entry.id.name) for entry in named)
    assert [name for (_, name), count in keys.items() if count > 1] == []
    for entry in named:
        uses = Uses(entry)
        quoted = {(ftl.Message, k) for k in uses.messages} | {(ftl.Term, k) for k in uses.terms}
        assert entry.value is not None, entry.id.name
        assert quoted <= set(keys), entry.id.name


@each_package
@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_every_language_has_the_same_keys(package, lang):
    assert set(messages(package, lang)) == set(messages(package, "en"))


@each_package
@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_a_translation_asks_only_for_what_it_is_given(package, lang):
    english, translated = (
        {key: Uses(message) for key, message in messages(package, each).items()}
        for each in ("en", lang)
    )
    callers = given_by_callers(package)
    offered = defaultdict(list)
    keys = translated.keys() & english.keys()
    for key in keys:
        for quoted in with_quoted(key, translated) - {key}:
            offered[quoted].append(variables(key, english))
    unknown = {}
    for key in keys:
        # A fragment that no code names gets whatever all the messages that quote it are given.
        given = callers.get(key, set.intersection(*offered[key] or [set()]))
        if extra := variables(key, translated) - variables(key, english) - given:
            unknown[key] = extra
    assert unknown == {}


LOW = ["l’asso", "il 2", "il 3", "il 4", "il 5", "il 6", "il 7"]
ITALIAN_RANKS = [*LOW, "il fante", "il cavallo", "il re"]
FRENCH_RANKS = [*LOW, "l’8", "il 9", "il 10", "il fante", "la donna", "il re"]
ITALIAN_SUITS = {"coins": "denari", "cups": "coppe", "swords": "spade", "batons": "bastoni"}
FRENCH_SUITS = {"hearts": "cuori", "diamonds": "quadri", "clubs": "fiori", "spades": "picche"}
NAMES = {Card(0, "joker"): "il jolly"} | {
    Card(rank, suit): f"{name} di {seme}"
    for ranks, suits in ((ITALIAN_RANKS, ITALIAN_SUITS), (FRENCH_RANKS, FRENCH_SUITS))
    for rank, name in enumerate(ranks, start=1)
    for suit, seme in suits.items()
}


def test_every_card_of_both_decks_has_its_italian_name_and_article():
    assert set(NAMES) == {*scopa.GAME.deck.cards, *scala40.GAME.deck.cards}
    for card, name in NAMES.items():
        bare = name.removeprefix("il ").removeprefix("la ").removeprefix("l’")
        assert ui_words("advise-pick", cards=card).say("it") == f"Quindi tocca {name}."
        assert words("card-alone", card=card).say("it") == bare[0].upper() + bare[1:]


def test_the_article_follows_the_face_that_is_shown():
    horse = Card(9, "cups")
    ruling = scopa.position(hand="9c 1b", table="4s 5b").check(scopa.Move(horse, ()))
    assert ruling.say("it").startswith("Il cavallo di coppe può prendere il 4 di spade e il 5 di")
    assert ruling.say(Voice("it", faces=FRENCH_FACES)).startswith(
        "La donna di cuori può prendere il 4 di picche e il 5 di fiori,"
    )


@pytest.mark.parametrize(
    ("ask", "cards", "said"),
    [
        (scala40.meld, "Qh", "e qui ce n’è una sola."),
        (scala40.meld, "Qh Kh", "e qui ce ne sono solo 2."),
        (scala40.meld, "4h 5h 7h", "manca 6♥."),
        (scala40.meld, "4h 5h 8h", "mancano 6♥ 7♥."),
        (scala40.meld, "4h 5h 6h Qs", "La donna di picche non può stare"),
        (scala40.meld, "4h 5h 6h Qs 8c", "La donna di picche e l’8 di fiori non possono stare"),
        (scala40.opening, "10h 10s 10c 2d 3d 4d 7s", "ne manca uno,"),
        (scala40.opening, "10h 10s 10c 7s", "ne mancano 10,"),
        (scala40.penalty, "Qh", "Q♥ costa 10."),
        (scala40.penalty, "Qh 2s", "Q♥ 2♠ costano 10 + 2 = 12."),
    ],
)
def test_italian_verbs_agree_with_the_count(ask, cards, said):
    assert said in ask(cards).ruling.say("it")


def test_italian_nouns_agree_with_the_count():
    assert [scopa.GAME.words("pile-label", cards=n, sweeps=n).say("it") for n in (1, 2)] == [
        "una carta presa, una scopa",
        "2 carte prese, 2 scope",
    ]


@pytest.mark.parametrize(
    ("who", "point", "leftovers"),
    [
        (Who(0), "te", "Hai fatto tu"),
        (Who(1), "Volpe", "Volpe ha fatto"),
        (Who(2), "Giocatore 3", "Giocatore 3 ha fatto"),
        (Who(0, team=True), "la tua squadra", "La tua squadra ha fatto"),
        (Who(1, team=True), "la squadra di Volpe", "La squadra di Volpe ha fatto"),
    ],
)
def test_italian_players_and_sides_fit_their_sentence(who, point, leftovers):
    voice, say = Voice("it", ("Tu", "Volpe"), you=0), scopa.GAME.words
    assert say("point-to", who=who).say(voice) == f"Un punto per {point}."
    assert say("leftovers-capture", who=who, cards=Card(1, "cups")).say(voice).startswith(leftovers)


@each_package
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.slow
def test_an_entry_parsed_by_itself_is_the_one_in_its_file(package, lang):
    texts = speech._entries(CATALOGUES[package], lang)
    for key, whole in messages(package, lang).items():
        (alone,) = FluentParser().parse(texts[key]).body
        assert alone.value.equals(whole.value), key
        uses = Uses(whole)
        quoted = uses.messages | {f"-{term}" for term in uses.terms}
        assert set(speech._QUOTED.findall(texts[key])) == quoted, key


@each_package
def test_guillemets_are_kept_for_phrases_that_are_said_at_the_table(package):
    """The page sets whatever is between them in red italics, and speaks it when it is tapped."""
    quoting = {
        lang: {key for key, each in messages(package, lang).items() if "«" in str(each.to_json())}
        for lang in LANGUAGES
    }
    assert all(quoting[lang] <= quoting["en"] for lang in TRANSLATIONS), quoting
