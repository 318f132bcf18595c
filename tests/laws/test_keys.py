"""Every key that the code names has words, all words are used, and a search finds each key."""

from collections import defaultdict
from dataclasses import fields
from functools import cache

import pytest

from cardgames.core.disputes import Fact
from cardgames.core.speech import LANGUAGES, Words
from cardgames.games import GAMES
from tests.laws.catalogues import CATALOGUES, Uses, each_option_changed, messages
from tests.laws.key_finder import SOURCE, KeyFinder

# Only these may be built, each from an id that a game declares. `family_keys` lists their keys.
FAMILIES = {
    *("rule-{}", "rule-{}-title", "mistake-{}", "mistake-{}-title", "skill-{}", "preset-{}"),
    *("house-{}", "house-{}-ask", "house-{}-scene", "pad-mark-{}", "pad-choice-{}", "choose-{}"),
    *("dispute-{}", "dispute-{}-label", "dispute-{}-ask", "dispute-{}-{}", "dispute-if-{}"),
}
each_catalogue = pytest.mark.parametrize("name", CATALOGUES)


@cache
def uses():
    return set(KeyFinder().uses())


def owner(path):
    """The feature, the game or the layer that a file belongs to."""
    top, *rest = path.relative_to(SOURCE).parts
    return rest[0] if top == "features" else top


def is_for(name, use):
    """Outside a game's folder, a game's words are those of every game that can get there."""
    if use.words:
        return use.words == CATALOGUES[name]
    if name not in GAMES or owner(use.path) in GAMES:
        return owner(use.path) == name in GAMES
    if use.key in ("pad-choose", "pad-after-the-choice"):
        return bool(GAMES[name].scorer.choices)
    return owner(use.path) != "printing" or bool(GAMES[name].print_kit)


def spelt_out(name):
    """Each key that the code spells out, with the files that do."""
    files = defaultdict(set)
    for use in uses():
        if "{}" not in use.key and is_for(name, use):
            files[use.key].add(use.path)
    return files


def options(game):
    return [option.name.replace("_", "-") for option in fields(game.rules)]


def family_keys(name):
    if name not in GAMES:
        return set()
    taught = GAMES[name]
    game, scorer = taught.game, taught.scorer
    presets = [game.rules.read(preset) for preset in game.rules.PRESETS]
    all_rules = [*presets, *(other for each in presets for other in each_option_changed(each))]
    details = [detail for dispute in taught.disputes for detail in dispute.details]
    asked = [message for detail in details for message in (detail.label, detail.prompt)]
    asked += [each for fact in details if isinstance(fact, Fact) for each in fact.choices.values()]
    return {
        *(f"rule-{rule}{end}" for rule in game.rulebook for end in ("", "-title")),
        *(f"mistake-{mistake}{end}" for mistake in taught.mistakes for end in ("", "-title")),
        *(f"skill-{skill}" for skill in taught.skills),
        *(f"preset-{preset}" for preset in game.rules.PRESETS),
        *(f"house-{option}{end}" for option in options(game) for end in ("", "-ask", "-scene")),
        *(f"pad-mark-{mark}" for rules in all_rules for mark in scorer.marks(rules)),
        *(f"{start}-{choice}" for choice in scorer.choices for start in ("pad-choice", "choose")),
        *(f"dispute-{dispute.id}" for dispute in taught.disputes),
        *(message.key for message in asked if message.words == game.words),
    }


@each_catalogue
def test_every_key_that_the_code_names_is_in_its_catalogue(name):
    assert {*spelt_out(name), *family_keys(name)} - set(messages(name, "en")) == set()


@each_catalogue
def test_every_key_is_used(name):
    used = {*spelt_out(name), *family_keys(name)}
    # These are there only where needed: words for paper or a vote, and options that sway a verdict.
    used |= {f"{form}-{key}" for key in used for form in ("paper", "ballot")}
    if name in GAMES:
        used |= {f"dispute-if-{option}" for option in options(GAMES[name].game)}
    waiting = used & set(messages(name, "en"))
    while waiting:
        key = waiting.pop()
        quoted = {each for lang in LANGUAGES for each in Uses(messages(name, lang)[key]).messages}
        waiting |= quoted - used
        used |= quoted
    advice = "Delete it. If it is kept in a field, keep `words(KEY)` there, which can be followed."
    assert set(messages(name, "en")) - used == set(), advice


def test_only_the_keys_of_the_families_are_built():
    built = {use for use in uses() if "{}" in use.key}
    shared = {use for use in built if use.words is None and owner(use.path) not in GAMES}
    assert {(u.key, u.path) for u in built if u.key not in FAMILIES or u not in shared} == set()
    assert {use.key for use in built} == FAMILIES


def test_a_key_lies_with_its_feature_and_a_shared_one_in_ui():
    homes = {owner(folder): folder for folder in CATALOGUES["ui"].folders}
    misplaced = {}
    for key, files in spelt_out("ui").items():
        users = {owner(path) for path in files} & {*homes, *GAMES}
        home = next(iter(users)) if len(users) == 1 and users <= set(homes) else "ui"
        if users and key not in Words.at(homes[home]):
            misplaced[key] = f"belongs in the words of {home}"
    assert misplaced == {}
