"""Playing tonight is short, starts with play, omits no house rule, and ends with the truth."""

import re
from dataclasses import dataclass, field
from functools import cache

import pytest

from cardgames.core.rulings import option_text
from cardgames.games import GAMES
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from tests.games import WHOLE_COURSES
from tests.lessons.test_course import OTHER_RULES
from tests.visitor import LIBRARY, MAIN_RULES, Visitor, parts

MOST_STEPS, MOST_TAPS_TO_A_CHEER = 18, 15
main_rules = pytest.mark.parametrize(("name", "rules"), MAIN_RULES)
# The path's addresses in the first release: a lesson's number, and a step of it.
RELEASED = {
    "scopa": "1-aim 1-coins 1-ornaments 1-pictures 2-deal 2-new-hands 3-equal 3-sum "
    "3-nothing-fits 4-tempting-sum 5-sweep 5-after-scopa 5-last-card 5-leftovers 6-three-points "
    "6-scope 6-target 7-each-suit 7-two-sevens-each 10-catch-sum 10-bare-capture 10-bare-score",
    "scala40": "1-aim 1-deal 1-turn 2-set 2-run 2-ace-low 3-numbers 3-low-ace 4-exactly-40 "
    "4-alone 5-its-place 5-swap 6-take 6-before-opening 7-attach 7-catch-discard 8-close 8-count "
    "8-never-opened 8-limit 10-turn-1 10-turn-2 10-score",
}


def texts(data):
    found = (each.get("html") or each.get("text") for each in parts(data))
    return [re.sub("<[^>]+>", "", text).strip() for text in found if text]


def to_read(screen):
    """What must be read to act. The ruling on an answer is not counted."""
    if "stage" not in screen:
        return texts(screen["blocks"])
    stage = screen["stage"]
    said = [
        stage["kicker"],
        *texts(stage["prose"]),
        *stage["asides"],
        stage["task"],
        stage["guide"],
    ]
    return list(filter(None, said))


def place(visitor):
    return visitor.screen["address"].partition("?")[0].rpartition("/")[2]


@dataclass
class Walk:
    read: dict[str, dict[str, None]] = field(default_factory=dict)
    cheers: list[tuple[str, int]] = field(default_factory=list)
    """Each with its step, and the taps from the front page, less those that only watch."""
    visitor: Visitor | None = None

    @property
    def text(self):
        return " ".join(line for lines in self.read.values() for line in lines)


@cache
def walked(name, rules, lang="en"):
    visitor = Visitor(f"?{name}={rules}&lang={lang}&seed=1").tap(f"{name}/tonight")
    walk, taps = Walk(visitor=visitor), 1
    while place(visitor) != "done":
        assert not visitor.screen["notice"]
        walk.read.setdefault(place(visitor), {}).update(dict.fromkeys(to_read(visitor.screen)))
        runner = visitor.runner
        tap, typed = runner.next_tap() if runner and not runner.done else ("next", None)
        scene = visitor.tap(tap, typed=typed or "").screen.get("stage", {}).get("scene", {})
        taps += (tap != "choice-onward") + len(typed or "")
        if scene.get("cheer") and place(visitor) != "watch":
            walk.cheers.append((place(visitor), taps))
    return walk


@main_rules
def test_the_path_is_short_and_soon_cheers(name, rules):
    walk = walked(name, rules)
    steps = walk.visitor.screen["steps"]["done"]
    assert all(steps)
    assert len(steps) == 1 + sum(not each.startswith("test-") for each in walk.read) <= MOST_STEPS
    assert walk.cheers[0][1] <= MOST_TAPS_TO_A_CHEER
    assert "game" in dict(walk.cheers), "the game against Fox brings a scopa or a close"


# Each word of the game, and the step that explains it. No earlier step may use it.
EXPLAINED = {
    ("scopa", "en"): "suit:1-coins sweep:5-sweep capture:3-sum ace:1-pictures round:game "
    "settebello:game primiera:game match:6-target",
    ("scopa", "it"): "sem[ei]:1-coins presa:3-sum asso:1-pictures smazzata:game partita:6-target",
    ("scala40", "en"): "meld:watch suit:2-set set:2-set run:2-run picture:4-exactly-40 "
    "ace:3-low-ace joker:5-its-place attach:7-attach round:game close:game match:8-limit",
    ("scala40", "it"): "tallone:watch seme:2-set tris:2-set scala:2-run figure:4-exactly-40 "
    "jolly:5-its-place attacca:7-attach smazzata:game partita:8-limit",
}


@pytest.mark.parametrize(("name", "lang"), EXPLAINED)
def test_no_word_comes_before_the_step_that_explains_it(name, lang):
    for rules in ("standard", GAMES[name].game.house):
        read = walked(name, rules, lang).read
        for word, step in (each.split(":") for each in EXPLAINED[name, lang].split()):
            using = [n for n, lines in read.items() if re.search(rf"\b{word}", " ".join(lines))]
            assert using[:1] == [step] or (word, rules) == ("primiera", "alley"), word


@pytest.mark.parametrize("rules", ["standard", "farm"])
def test_the_coached_hand_opens_in_three_turns_and_closes_in_four(rules):
    visitor, turns, cheers = Visitor(f"scala40/tonight/game?rules={rules}"), 0, []
    assert len(visitor.runner.attempt.position.hand) == 13
    while not visitor.runner.attempt.done:
        tap, _ = visitor.runner.next_tap()
        turns += tap in ("stock", "discards")
        if visitor.tap(tap).screen["stage"]["scene"].get("cheer") and tap != "their-move":
            cheers.append(turns)
    assert cheers == [3, 4]


def test_the_primieras_values_are_on_its_cards():
    (row,) = Visitor("scopa/tonight/7-each-suit").screen["stage"]["scene"]["rows"]
    assert [card["badge"] for card in row["cards"]] == [21, 18, 16, 15, 14, 13, 12, 10, 10, 10]


def assert_states_every_difference(text, game, rules):
    """By the option's own sentence, or by a clause of the rulebook that the option changes."""
    standard = game.rules.read()
    for option, (value, usual) in rules.differences(standard).items():
        if rules.matters(option) and option_text(game.words, option, value).say() not in text:
            other = rules.read(rules, **{option: usual})
            clauses = ((r.text(rules).say(), r.text(other).say()) for r in game.rulebook.values())
            assert any(ours in text for ours, theirs in clauses if ours != theirs), option


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_every_rule_in_which_the_house_differs_is_stated(name):
    game = GAMES[name].game
    assert_states_every_difference(walked(name, game.house).text, game, game.rules.read(game.house))
    assert "house" not in walked(name, "standard").read


@pytest.mark.parametrize(("name", "rules"), [(n, r) for n in OTHER_RULES for r in OTHER_RULES[n]])
@pytest.mark.slow
def test_the_path_follows_a_learners_own_rules(name, rules):
    game = GAMES[name].game
    assert_states_every_difference(walked(name, rules).text, game, game.rules.read(rules))


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_the_path_can_be_finished_in_italian(name):
    assert "al primo colpo" in str(walked(name, GAMES[name].game.house, "it").visitor.screen)


def test_the_primiera_is_counted_only_where_it_scores():
    games = (" ".join(walked("scopa", rules).read["game"]) for rules in ("standard", "alley"))
    assert ["primiera" in each for each in games] == [True, False]


@pytest.mark.parametrize("rules", ["standard", "alley"])
def test_either_first_capture_leads_to_a_scopa(rules):
    read_move = GAMES["scopa"].game.read_move
    for first in ("7c takes 7d", "8d takes 5s 3c"):
        runner = Visitor(f"scopa/tonight/game?rules={rules}").runner
        runner.attempt.attempt(read_move(first))
        runner.attempt.their_move()
        runner.attempt.attempt(runner.attempt.plan()[0])
        assert runner.attempt.position.sweeps[0]


def test_the_short_game_ends_with_its_score():
    said = Visitor("scopa/tonight/game?rules=alley").follow_hints().remark["text"]
    assert said.endswith("3 in all. You beat Fox, 3 to 1!")


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_released_addresses_open_their_step_and_finished_steps_count(name):
    keys = {old: f"{name}/{old.replace('-', '/', 1)}" for old in RELEASED[name].split()}
    stored = {"progress": History(Progress(set(keys.values()))).write()}
    visitor, kept = Visitor("", stored), 0
    for old, key in keys.items():
        screen = visitor.go(f"{name}/tonight/{old}").screen
        assert screen["address"].partition("?")[0] in (f"{name}/tonight/{old}", key)
        assert screen["steps"]["done"][screen["steps"]["at"]]
        kept += "tonight" in screen["address"]
    assert kept >= 9
    assert visitor.progress.done == set(keys.values())


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_a_step_named_after_a_lessons_has_one_to_stand_for(name):
    game = GAMES[name].game
    keys = {each.key for lesson in LIBRARY.lessons(game).values() for each in lesson.entries}
    assert all(e.counts_as in (e.key, *keys) for e in LIBRARY.tonight(game).entries)


def slip(visitor):
    """One wrong answer, on a question or at a table."""
    attempt = visitor.runner.attempt
    if question := getattr(attempt, "question", None):
        wrong = [
            c.spot or f"choice-{c.key}" for c in question.choices if c.key not in question.accepted
        ]
        wrong += [f"choice-{n}" for n in question.numbers if n not in question.accepted]
        if question.form == "pick" and () not in question.accepted:
            return visitor.tap("none")
        if question.form == "pick":
            rows = visitor.screen["stage"]["scene"]["rows"]
            visitor.tap(*(card["id"] for row in rows for card in row["cards"] if card.get("tap")))
        return visitor.tap(wrong[0] if wrong else "check", typed="999")
    if not attempt.puzzle.goal.cannot:
        refused = attempt.puzzle.slips[0].answer
        taken = (f"table-{card.code}" for card in refused.take)
        return visitor.tap(f"hand-{refused.card.code}", *taken, "play")
    if attempt.plan():
        return visitor.tap("cannot")
    return visitor.tap(visitor.screen["stage"]["scene"]["hand"]["cards"][0]["id"], "play")


def sit(visitor, wrong=()):
    """The test from here to its result, and the cards of each question."""
    cards = []
    while place(visitor) != "done":
        stage = visitor.screen["stage"]
        cards.append(str(stage["scene"]))
        assert "hint" not in [each["id"] for each in stage["buttons"]]
        assert not any(each.get("badge") for each in parts(stage["scene"]))
        if place(visitor) in wrong:
            assert "hint" in [each["id"] for each in slip(visitor).screen["stage"]["buttons"]]
        visitor.follow_hints().tap("next")
    return cards


def links(visitor):
    return [each["href"] for each in parts(visitor.screen["blocks"]) if "href" in each]


def test_the_result_counts_first_tries_and_offers_what_was_missed():
    visitor = Visitor("scopa/tonight/test-sums?seed=1")
    first = sit(visitor, wrong=("test-sums", "test-leftovers"))
    for each in (visitor, visitor.reloaded()):
        assert texts(each.screen["blocks"])[0] == "4 of 6 right first time"
        assert "ready" not in str(each.screen["blocks"])
        assert [link for link in links(each) if "practice" in link] == [
            "#scopa/practice/captures",
            "#scopa/practice/leftovers",
        ]
    visitor.back_to("scopa/tonight/test-sums").follow_hints().go("scopa/tonight/done")
    assert texts(visitor.screen["blocks"])[0] == "4 of 6 right first time"
    second = sit(visitor.tap("retake"))
    assert all(old != new for old, new in zip(first, second, strict=True))
    assert texts(visitor.screen["blocks"])[0] == "6 of 6 right first time"
    assert "ready" in str(visitor.screen["blocks"])


@pytest.mark.parametrize("sittings", [(0, 4), (4, 0)])
def test_going_in_again_is_a_new_sitting_with_a_result_of_its_own(sittings):
    visitor = Visitor()
    questions = [e.id for e in LIBRARY.tonight(GAMES["scopa"].game).entries if "test" in e.tags]
    for wrong in sittings:
        sit(visitor.go("").go(f"scopa/tonight/{questions[0]}"), wrong=questions[:wrong])
        said = f"{len(questions) - wrong} of {len(questions)} right first time"
        assert texts(visitor.screen["blocks"])[0] == said
        assert texts(visitor.reloaded().screen["blocks"])[0] == said


def test_every_answer_wrong_scores_nothing():
    visitor = Visitor("scopa/tonight/test-sums?rules=alley&seed=1")
    sit(visitor, wrong=[each.id for each in LIBRARY.tonight(GAMES["scopa"].game).entries])
    assert texts(visitor.screen["blocks"])[0] == "0 of 6 right first time"
    assert sum("practice" in link for link in links(visitor)) == 6


def test_a_test_not_sat_claims_nothing_and_erasing_forgets_the_marks():
    visitor = Visitor("scala40/tonight/test-values")
    slip(visitor).go("scala40/tonight/done")
    assert texts(visitor.screen["blocks"])[1].startswith("4 questions are still to answer.")
    assert "#scala40/practice/values" in links(visitor)
    visitor.go("progress").tap("erase", "erase-yes").go("scala40/tonight/done")
    assert texts(visitor.screen["blocks"]) == [
        "The test is waiting",
        "5 questions are still to answer.",
    ]


@pytest.mark.parametrize(
    ("address", "has", "lacks"),
    [
        ("scopa/tonight/crib", "ace\u00a0=\u00a016", "four new cards"),
        ("scopa/tonight/crib?rules=alley", "Play to 21", "each scopa"),
        ("scopa/tonight/crib?rules=napola=yes", "napola", "most sweeps"),
        ("scala40/tonight/crib", "or 1 below the 2", "buy back"),
        ("scala40/tonight/crib?rules=farm", "With one card left", "1 below the 2"),
        ("scala40/tonight/crib?rules=keep_joker=yes&lang=it", "tienilo", "rigiocalo"),
        ("scala40/tonight/crib?rules=jokers_per_meld=2", "two jokers", "one joker"),
    ],
)
def test_the_crib_follows_the_rules_and_ends_with_three_questions(address, has, lacks):
    said = texts(Visitor(address).screen["blocks"])
    lines, questions = said[:-3], said[-3:]
    assert (has in " ".join(lines), lacks in " ".join(lines)) == (True, False)
    assert [each.count("?") for each in questions] == [2] * 3, "each is in both languages"


@pytest.mark.parametrize(
    "address",
    [
        *(f"scopa/tonight/{n}" for n in ("catch-fox", "5-leftovers", "5-last-card", "2-deal")),
        *(f"scala40/tonight/{n}" for n in ("6-before-opening", "7-catch-discard")),
        "scala40/tonight/one-card?rules=farm",
    ],
)
def test_a_rule_that_gives_the_answer_is_put_away_before_the_question(address):
    visitor = Visitor(address)
    assert visitor.screen["stage"]["prose"]
    assert visitor.runner.task.form == "watch"
    for each in (visitor.tap("choice-onward"), visitor.reloaded()):
        assert each.runner.task.form == "choose"
        assert each.screen["stage"]["prose"] == []


def test_a_slip_after_reading_the_rule_still_hears_that_some_tables_allow_it():
    visitor = Visitor("scala40/tonight/6-before-opening").tap("choice-onward", "choice-yes")
    assert "Some tables do play it that way" in visitor.remark["text"]


def test_the_crib_calls_a_french_nine_a_queen():
    crib = str(Visitor("scopa/tonight/crib?deck=french").screen["blocks"])
    assert ("Queen 9" in crib, "queen" in crib, "horse" in crib.lower()) == (True, True, False)
