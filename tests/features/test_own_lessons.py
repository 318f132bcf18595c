"""A teacher's folder in the course: whatever is in it, the rest still works."""

import json
from html.parser import HTMLParser
from threading import Thread

import pytest

from cardgames import scala40, scopa
from cardgames.app.teacher_lessons import checked_folder
from cardgames.features.library import prose
from cardgames.features.library.folder import lessons_folder
from cardgames.features.library.library import LessonLibrary
from cardgames.features.library.teacher import report_cache as reports
from cardgames.features.library.teacher import supervisor as vetting
from cardgames.features.library.teacher.prose import harmless
from cardgames.features.router import course_session
from tests.notebooks import IMPORT, MELD, TAKE, Text, write
from tests.visitor import LIBRARY, Visitor, new_session, parts


@pytest.fixture(scope="module", autouse=True)
def _private_cache(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reports, "user_cache_path", lambda *_, **__: cache)
        yield


@pytest.fixture
def workers(monkeypatch):
    """The names of the notebooks that each new worker is given."""
    started, work = [], vetting._work

    def noting(job):
        started.append([source.name for source, _ in job.notebooks])
        return work(job)

    monkeypatch.setattr(vetting, "_work", noting)
    return started


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher")
    titled = write(
        folder / "scopa" / "03-taking.ipynb",
        Text("# My **sums**\nShort.\n\nA longer word <b>first</b>.<img src=x onerror=alert(1)>"),
        IMPORT,
        'rule(scopa, "sum")',
        TAKE,
    )
    saved = json.loads(titled.read_text())
    saved["cells"][3] |= {"id": "9F1c-e2", "metadata": {"tags": ["tonight"]}}
    titled.write_text(json.dumps(saved), encoding="utf-8-sig")
    write(
        folder / "Lezione 10 PIÙ.ipynb",
        *(IMPORT, "%pip install x\nprint('hello')", Text("Take."), TAKE),
        *('rule(scala40, "meld")', MELD, 'rule(scala40, "set")', TAKE),
        ids=False,
    )
    write(folder / "lezione 2.ipynb", IMPORT, Text("# Two"), TAKE)
    (folder / "lezione 2.it.po").write_bytes(b'\xef\xbb\xbfmsgid "# Two"\r\nmsgstr "# Due"\r\n')
    write(folder / "blank.ipynb")
    write(folder / "reading.ipynb", Text("# Only words"), IMPORT)
    write(folder / ".ipynb_checkpoints" / "old.ipynb", IMPORT, TAKE)
    write(folder / "killer.ipynb", IMPORT, TAKE, "import os\nos._exit(3)")
    write(folder / "leaves.ipynb", IMPORT, TAKE, "exit()")
    write(folder / "typo.ipynb", IMPORT, TAKE.replace("2b", "2z"))
    (folder / "cut.ipynb").write_text("{")
    return folder


def visit(folder, address="", stored=None):
    library = LessonLibrary(lessons_folder(), folder)
    return Visitor(address, stored, new_session(library))


def own(folder, game=scopa.GAME):
    lessons = LessonLibrary(lessons_folder(), folder).lessons(game).values()
    return {each.heading("en")[0]: each.key for each in lessons if each.by_teacher}


def said(visitor):
    return json.dumps(visitor.screen, ensure_ascii=False)


@pytest.mark.slow
def test_a_teachers_lessons_follow_ours_and_replace_none(folder):
    library = LessonLibrary(lessons_folder(), folder)
    lessons = library.lessons(scopa.GAME)
    assert list(own(folder)) == ["Two", "Lezione 10 PIÙ", "My sums"]
    assert list(own(folder, scala40.GAME)) == ["Lezione 10 PIÙ"]
    assert [each.path for n, each in lessons.items() if n < 100_000] == [
        each.path for each in LIBRARY.lessons(scopa.GAME).values()
    ]
    assert library.tonight(scopa.GAME).path == LIBRARY.tonight(scopa.GAME).path
    assert [library.after(each) for each in lessons.values()] == [*list(lessons.values())[1:], None]


def test_an_address_comes_from_the_name_alone_and_never_changes(folder):
    assert own(folder)["My sums"] == "scopa/338482"


def test_each_is_listed_and_can_be_finished_in_either_language(folder):
    visitor = visit(folder, "scopa?lang=it")
    assert "Le lezioni dell’insegnante" in said(visitor)
    labels = {each.get("id"): each.get("label") for each in parts(visitor.screen)}
    assert [labels[key] for key in own(folder).values()] == ["Due", "Lezione 10 PIÙ", "My sums"]
    for key in [*own(folder).values(), *own(folder, scala40.GAME).values()]:
        visitor.go(key)
        while visitor.runner:
            visitor.follow_hints().tap("next")
        assert not visitor.screen["notice"]
    steps = sorted(key.rpartition("/")[2] for key in visitor.progress.done)
    assert steps == ["9F1c-e2", "c3", "cell-4", "cell-6", "cell-8"]


def test_the_rest_of_the_title_cell_opens_the_first_step(folder):
    prose = visit(folder, own(folder)["My sums"] + "/9F1c-e2").screen["stage"]["prose"]
    assert prose[0]["html"].startswith("<p>A longer word <b>first</b>.&lt;img")


PAGES = ["", "scopa", "scala40", "scopa/tonight", "progress", "scopa/rules/sum", "scopa/3"]


def test_broken_lessons_leave_every_page_working_and_pupils_see_nothing_of_them(folder):
    visitor = visit(folder, own(folder)["Two"]).follow_hints()
    for address in PAGES:
        assert not visitor.go(address).screen["notice"]
        assert ".ipynb" not in said(visitor)


@pytest.mark.slow
def test_the_teacher_is_told_of_each_broken_lesson_on_the_page_and_in_the_terminal(folder, capsys):
    assert checked_folder(str(folder), None, None) == str(folder)
    terminal = capsys.readouterr().out
    assert "3 lessons from" in terminal
    for told in (terminal, said(visit(folder, "teach/lessons"))):
        for part in ("killer.ipynb", "status 3", "3 (id c3)", "typo.ipynb", "no card “2z”"):
            assert part in told
        assert "old.ipynb" not in told


@pytest.mark.slow
def test_an_edit_is_checked_once_between_many_pages_and_shows_on_the_next(tmp_path, workers):
    write(tmp_path / "b.ipynb", Text("# Before"), IMPORT, TAKE)
    write(tmp_path / "c.ipynb", IMPORT, TAKE)
    open_page, before = visit(tmp_path, "scopa"), own(tmp_path)
    write(tmp_path / "a.ipynb", IMPORT, TAKE)
    write(tmp_path / "b.ipynb", Text("# After"), IMPORT, MELD.replace("7h", "8h"), TAKE)
    seen = []
    pages = [Thread(target=lambda: seen.append(own(tmp_path))) for _ in range(8)]
    for act in (Thread.start, Thread.join):
        for page in pages:
            act(page)
    assert workers == [["b.ipynb", "c.ipynb"], ["a.ipynb", "b.ipynb"]]
    assert [(each["After"], each["c"]) for each in seen] == [tuple(before.values())] * 8
    # A page that is open runs what was checked for it, whatever the file has become.
    write(tmp_path / "b.ipynb", IMPORT, "1 / 0")
    assert open_page.go(before["Before"]).follow_hints().screen["title"] == "Before"
    assert "ZeroDivisionError" in said(open_page.go("teach/lessons").tap("again"))


def test_a_lesson_that_fails_only_after_its_check_is_withdrawn(tmp_path):
    write(tmp_path / "a.ipynb", IMPORT, "import os\nif os.path.exists('stop'): exit()", TAKE)
    key = own(tmp_path)["a"]
    stored = visit(tmp_path, key).follow_hints().stored
    (tmp_path / "stop").touch()
    assert "not ready yet" in visit(tmp_path, key).screen["notice"]
    visitor = visit(tmp_path, "", stored)
    assert [visitor.go(address).screen["notice"] for address in PAGES[::-1]] == [None] * len(PAGES)
    assert "tells Python to stop" in said(visitor.go("teach/lessons"))


def test_the_variable_alone_adds_the_folder_and_a_missing_one_harms_nothing(folder, monkeypatch):
    monkeypatch.setenv("CARDGAMES_LESSONS", str(folder))
    assert "My sums" in said(Visitor("scopa", session=course_session()))
    monkeypatch.setenv("CARDGAMES_LESSONS", str(folder / "gone"))
    visitor = Visitor("scopa", session=course_session())
    assert not visitor.screen["notice"]
    assert "There is no folder" in said(visitor.go("teach/lessons"))


def test_with_no_folder_nothing_is_checked_and_the_page_says_how_to_start(workers):
    assert "cardgames new-lesson" in said(visit(None, "scopa").go("teach/lessons"))
    assert workers == []


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script>",
        '<i lang="it" onclick="alert(1)">x</i>',
        "<b>\n<iframe\nsrc=x>",
        "<<b>img src=x>",
        "<![x](y)img src=x>",
        "[x](javascript:alert(1))",
        "[x](java&#115;cript:alert(1))",
        "[x](&#1;javascript:alert(1))",
        "[x][y]\n\n[y]: JAVASCRIPT:alert(1)",
        "![x][y]\n\n[y]: picture.png",
        "!![[x](y)](picture.png)",
        '[x](# "\\" onclick=\\"alert(1)")',
    ],
)
def test_a_teachers_markdown_runs_and_loads_nothing(markdown):
    class Page(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag in ("p", "b", "i", "a")
            assert {name for name, _ in attributes} <= {"href", "title", "lang"}
            assert not dict(attributes).get("href", "").lower().startswith("javascript")

    Page().feed(prose._html(harmless(markdown)))
