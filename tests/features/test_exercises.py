"""A teacher's own sets: written, presented, printed, shared, and saved as a notebook."""

import json
import zlib
from base64 import b64decode, urlsafe_b64encode
from html.parser import HTMLParser

import mistune
import nbformat
import pytest

from cardgames.core.chance import Chance
from cardgames.features.exercises.sets import LONGEST_WORDS, MOST_EXERCISES, ExerciseSet
from cardgames.features.exercises.shelf import saved_sets
from cardgames.features.library.cells import read_cells, run
from cardgames.features.library.teacher import report_cache
from cardgames.features.library.teacher.prose import harmless, literal
from cardgames.games import GAMES
from tests.features.test_own_lessons import own, visit
from tests.features.test_present_position import keys
from tests.printing.test_problems import SCREEN_WORDS
from tests.printing.test_unit import problems
from tests.visitor import MAIN_RULES, Visitor, parts

SCOPA = "hand.7c-2b/table.7d-4s-3b/fox.none"
OPENED = "opened.yes/hand.6d-9h-9c-2s-Kd/discard.none/melds.4d-5d-JK_Qh-Qs-Qc"
UNOPENED = "opened.no/hand.Kh-Kd-Kc-Ah-2h-3h-4h-7d-5c-Js-4d-8c-6s"
EVERY_TASK = {
    "scopa": [
        *(f"{SCOPA}/task.{task}" for task in ("play", "take", "every", "scopa", "best", "safe")),
        "hand.7c-2b/table.none/fox.none/task.play",
        "hand.7c-2b/table.4s-3b/fox.9s/task.scopa",
    ],
    "scala40": [
        *(f"{OPENED}/task.{task}" for task in ("lay", "attach", "joker", "close", "discard")),
        *(f"{UNOPENED}/discard.Ks/melds.none/task.{task}" for task in ("take", "turn")),
        f"{UNOPENED}-Ks/discard.none/melds.none/task.open",
    ],
}
AWKWARD = (
    "1. <script>x()</script> **b** $a$ [l](javascript:x) ![p](u) &amp; `c` \\(d\\) www.a.it #"
    ' """ {{7*7}} { $n }'
)
# As the first release wrote it.
LINK = (
    "exercises/scopa/eNqtzEsKwjAUheGtyB3nQVUoBHHsHsRBHlcNjUnIDW2ldO9Gp87E4fnhfAuMWMinCKpjcNMPBAVkU9"
    "bAoPoa3vvkNwdzbAFnLNYTEqjzAjmRr58r3HV0ord8a2TVJqDoHd8T3xl5TbOIKWLrNIgc9FOOXaOmVFxjYIKV_UTNf3Kq"
    "HvCLuqwvR8RbmA"
)


def file_of(game, positions, title="Sums", said=""):
    exercises = [{"position": f"{each}/v1", "words": said} for each in positions]
    return json.dumps({"version": 1, "game": game, "title": title, "exercises": exercises})


def with_set(game="scopa", positions=None, settings="", **text):
    opened = file_of(game, positions or EVERY_TASK[game], **text)
    return Visitor(f"teach/exercises{settings}").tap("file", typed=opened)


def only_set(teacher):
    (found,) = saved_sets(teacher.session.learner).values()
    return found


def link(teacher, name):
    return next(e["link"] for e in parts(teacher.screen) if e.get("id") == name).split("#")[1]


def downloaded(teacher):
    return b64decode(teacher.screen["download"]["base64"])


def test_a_set_is_written_by_tapping_and_outlasts_a_reload():
    teacher = Visitor("teach/exercises").tap("new-scopa").tap("words-title", typed=" 5ª  B ")
    for hand in ("7c", "4b"):
        teacher = teacher.tap("add", *keys(hand), "done", *keys("7d 4s")).reloaded()
        teacher.tap("back", "done", "done", "task-take")
    first, second = (each.id for each in only_set(teacher).items)
    teacher.tap(f"words-{first}", typed="Look\r\nfirst.").tap(f"up-{second}")
    teacher.tap(f"remove-{first}", "put-back", f"change-{first}", "task-best")
    kept = only_set(teacher.reloaded())
    assert kept.title == "5ª B"
    assert [(e.parts[0], e.position.task, e.words) for e in kept.items] == [
        ("hand.4b", "take", ""),
        ("hand.7c", "best", "Look first."),
    ]


def test_two_tabs_lose_nothing_and_hear_of_an_erased_set():
    one = with_set()
    two, (first, second, *_) = one.reloaded(), (each.id for each in only_set(one).items)
    one.tap(f"words-{first}", typed="One")
    two.tap(f"words-{second}", typed="Two")
    assert [each.words for each in only_set(two).items[:2]] == ["One", "Two"]
    assert two.tap("erase", "erase-yes").screen["address"] == "teach/exercises"
    assert "not in this browser" in one.send(kind="stored").screen["notice"]
    assert not saved_sets(one.session.learner)


def test_words_past_the_limit_stay_in_their_box_and_are_said_to_be_unsaved():
    teacher, long = with_set(said="Short"), "x" * (LONGEST_WORDS + 1)
    teacher.tap(f"words-{only_set(teacher).items[0].id}", typed=long)
    assert long in [each.get("value") for each in parts(teacher.screen)]
    assert "not saved" in json.dumps(teacher.screen)
    assert only_set(teacher).items[0].words == "Short"


def test_a_presented_position_can_be_kept_but_not_twice():
    cards = f"teach/present/scopa/cards/{SCOPA}/task.take/v1"
    teacher = Visitor(cards).tap("skip", "keep", "new")
    (set_id,) = saved_sets(teacher.session.learner)
    assert "twice" in teacher.go(cards).tap("skip", "keep", f"set-{set_id}").screen["notice"]
    assert len(only_set(teacher).items) == 1


@pytest.mark.parametrize(("game", "rules"), MAIN_RULES)
def test_every_task_is_presented_printed_and_played_from_a_link(game, rules):
    teacher = with_set(game, settings=f"?rules={rules}&lang=it", said=AWKWARD)
    home, count = teacher.screen["address"], len(EVERY_TASK[game])
    teacher.tap("present", "ask")
    for _ in range(count):
        teacher = teacher.reloaded()
        assert teacher.screen["stage"]["prose"] == [{"kind": "own-words", "text": AWKWARD}]
        teacher.tap("skip")
    posed = problems(teacher.tap("leave", "print"))
    assert [(each["words"], each["answers"]) for each in posed] == [(AWKWARD, [])] * count
    for lang in ("it", "en"):
        answered = problems(teacher.go(home.replace("?", "/print/key?") + f"&lang={lang}"))
        for each in answered:
            assert not SCREEN_WORDS.search(" ".join([each["ask"], each["why"], *each["answers"]]))
    pupil = Visitor(link(teacher.go(home).tap("share"), "link"))
    assert str(pupil.session.learner.settings.rules_for(GAMES[game].game)) == rules
    for _ in range(count):
        assert pupil.screen["stage"]["prose"][0]["text"] == AWKWARD
        pupil.follow_hints().tap("next")
    assert "/done" in pupil.screen["address"]


def test_the_key_gives_every_right_move_and_no_other():
    key = problems(with_set().tap("print", "key"))
    take, lay = "Play the 7 of cups and take the 7 of coins.", "Lay down the 2 of batons."
    assert key[1]["answers"] == key[4]["answers"] == [take]
    assert {each.removeprefix("Or: ") for each in key[0]["answers"]} == {take, lay}
    (every,) = key[2]["answers"]
    assert take in every
    assert lay in every
    assert key[3]["answers"] == ["It can’t be done"]
    discards = problems(with_set("scala40").tap("print", "key"))[4]["answers"]
    assert len(discards) == 4
    assert "6♦" not in " ".join(discards)  # It fits a meld on the table.


def test_a_link_or_a_file_gives_a_colleague_the_same_set_once():
    teacher = with_set(said=AWKWARD).tap("share")
    colleague = Visitor(link(teacher, "teachers-link"))
    assert not saved_sets(colleague.session.learner)
    colleague.tap("keep").go("teach/exercises")
    colleague.tap("file", typed=downloaded(teacher.tap("save-set")).decode())
    assert only_set(colleague) == only_set(teacher)


def test_an_exercise_that_does_not_fit_is_named_and_left_out_everywhere():
    pupil = Visitor(LINK).follow_hints().tap("next")
    assert "Exercise 2 does not fit" in pupil.screen["notice"]
    assert pupil.screen["address"].endswith("/3")
    teacher = with_set(settings="?rules=quindici", positions=EVERY_TASK["scopa"][:2])
    assert "does not fit" in json.dumps(teacher.screen)
    assert [each["number"] for each in problems(teacher.tap("print"))] == [1]
    assert "Exercise 2 does not fit" in json.dumps(teacher.screen)


def test_no_link_cut_short_opens():
    start = len("exercises/scopa/x")
    for end in range(start, len(LINK), 7):
        assert "cut short" in Visitor(LINK[:end]).screen["notice"]
    huge = urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode()
    assert "cut short" in Visitor(f"exercises/scopa/{huge}").screen["notice"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        ('{"version": 1, "done": []}', "not a set"),
        ('{"version": 2}', "newer"),
        (file_of("poker", []), "poker"),
        (file_of("scopa", ['hand.7c/task.x");import os#']), "damaged"),
        (file_of("scopa", [SCOPA]), "damaged"),
        (file_of("scopa", [f"{SCOPA}/task.t{n}" for n in range(99)]), str(MOST_EXERCISES)),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_cause_and_a_bad_store_is_left_alone(text, cause):
    teacher = Visitor("teach/exercises", {"exercises-1": text or "{"})
    assert cause in json.dumps(teacher.screen["blocks"])
    assert cause in teacher.tap("file", typed=text).screen["notice"]
    assert teacher.tap("new-scopa").stored["exercises-1"] == (text or "{")
    assert not teacher.go("teach/exercises").tap("erase-1", "erase-yes").stored["exercises-1"]


class Shown(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(html)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)


def test_any_words_show_as_themselves_in_markdown():
    chance, signs = Chance("words"), [*"\\`*_{}[]()<>&#$~|^@/-+=.!:;1a ", "http://", "&lt;", "<b>"]
    typed = ["".join(chance.shuffled(signs * 2)[: 1 + n % 12]) for n in range(500)]
    for text in filter(None, (" ".join(each.split()) for each in [AWKWARD, *typed])):
        shown = Shown(mistune.html(harmless(literal(text))))
        assert (shown.text.strip(), shown.tags - {"i"}) == (text, {"p"})


@pytest.mark.parametrize(("game", "rules"), [*MAIN_RULES, ("scopa", "scopone")])
def test_the_notebook_poses_the_same_puzzles_and_has_no_words_in_its_code(game, rules):
    teacher = with_set(game, settings=f"?rules={rules}", said=AWKWARD, title=AWKWARD[:60])
    made = downloaded(teacher.tap("share", "notebook"))
    nbformat.validate(nbformat.reads(made.decode(), 4))
    code, names = [cell.source for cell in read_cells(made) if cell.kind == "code"], {}
    assert "script" not in "".join(code)
    in_force, steps = GAMES[game].game.rules.read(rules), [run(each, "", names) for each in code]
    for step, item in zip(steps[1:], only_set(teacher).items, strict=True):
        task, posed = step.task(in_force, 0), item.posed(in_force)[1]
        assert (task.position, task.ask) == (posed.position, posed.ask)


def test_the_notebook_is_listed_as_a_lesson_under_its_own_title(tmp_path, monkeypatch):
    monkeypatch.setattr(report_cache, "user_cache_path", lambda *_, **__: tmp_path)
    title = "<b>5*</b> $ & `x` **y** #"
    teacher = with_set(said=AWKWARD, title=title).tap("share", "notebook")
    (tmp_path / teacher.screen["download"]["name"]).write_bytes(downloaded(teacher))
    (prose,) = visit(tmp_path, own(tmp_path)[title]).screen["stage"]["prose"]
    assert Shown(prose["html"]).text.strip() == AWKWARD


def test_the_fullest_set_of_ordinary_words_fits_in_a_link():
    chance = Chance("full")
    letters = "abcdefghilmnopqrstuvzàèù ,."
    saved = json.loads(file_of("scopa", [f"{SCOPA}/task.t{n}" for n in range(MOST_EXERCISES)]))
    for each in saved["exercises"]:
        each["words"] = "".join(letters[chance.below(len(letters))] for _ in range(LONGEST_WORDS))
    full = ExerciseSet.read(json.dumps(saved))
    assert ExerciseSet.unpack(full.pack()) == full


def test_the_projector_hands_out_one_exercise_and_at_the_end_all():
    teacher, sizes = with_set(positions=EVERY_TASK["scopa"][:2]).tap("present"), []
    for _ in range(3):
        pupil = Visitor(link(teacher.tap("share"), "link"))
        sizes.append(pupil.screen["steps"]["count"])
        teacher.tap("share", *["skip"] * (len(sizes) < 3))
    assert sizes == ["1/1", "1/1", "1/2"]


def test_a_backup_brings_sets_to_another_browser_and_replaces_none():
    here = with_set(title="Here")
    name = next(each for each in here.stored if each.startswith("exercises-"))
    here.session.learner.kept.bring(name, file_of("scopa", EVERY_TASK["scopa"], "There"))
    teacher = here.go("teach/exercises")
    for set_id, each in saved_sets(teacher.session.learner).items():
        assert teacher.go("teach/exercises").tap(f"set-{set_id}").screen["title"] == each.title
    assert len(saved_sets(teacher.session.learner)) == 2
