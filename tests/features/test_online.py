"""Links through Binder and a hub: the teacher's, those handed round, and the learner's way back."""

import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from cardgames.core.errors import InputError
from cardgames.features.library.folder import lessons_folder
from cardgames.features.online.repository import Repository
from cardgames.features.router import course_session
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from cardgames.ui.links import LONGEST_LAUNCH, LinkMaker
from tests.online import BINDER, LAUNCH, oversized_progress, whole_course
from tests.visitor import MAIN_RULES, Visitor, parts

COURSE = "voila/render/lessons/index.ipynb"
PAGE = f"https://school.invalid/jupyter/user/x/{COURSE}"
HUB = {"JUPYTERHUB_SERVICE_PREFIX": "/jupyter/user/x/", "JUPYTERHUB_BASE_URL": "/jupyter/"}


@pytest.fixture
def host(monkeypatch):
    for name in (*BINDER, *HUB, "JUPYTERHUB_HOST"):
        monkeypatch.delenv(name, raising=False)
    return lambda variables: [monkeypatch.setenv(*each) for each in variables.items()]


def address_in(link):
    query = parse_qs(urlsplit(link).query)
    return address_in(query["urlpath"][0]) if "urlpath" in query else query["at"][0]


def links_on(visitor):
    return [each["link"] for each in parts(visitor.screen) if each.get("kind") == "copy"]


def teacher(settings=""):
    return Visitor(f"teach/online?{settings}").tap("repository", typed="owner/repo")


@pytest.mark.parametrize(
    ("typed", "spec"),
    [
        ("owner/repo", "owner/repo/HEAD"),
        ("  Owner / Repo/ \n", "owner/repo/HEAD"),
        ("@owner/my.repo", "owner/my.repo/HEAD"),
        ("github.com/owner/repo.git", "owner/repo/HEAD"),
        ("HTTPS://www.GitHub.com/owner/repo?tab=readme-ov-file#readme", "owner/repo/HEAD"),
        ("git@github.com:owner/repo.git", "owner/repo/HEAD"),
        ("https://github.com/owner/repo/issues/3", "owner/repo/HEAD"),
        ("owner/repo/tree/Year5", "owner/repo/Year5"),
        ("https://github.com/owner/repo/tree/year/5", "owner/repo/year%2F5"),
        ("https://github.com/owner/repo/tree/main/lessons/scopa", "owner/repo/main"),
        ("https://github.com/owner/repo/blob/v1.0/README.md", "owner/repo/v1.0"),
        ("github.com/owner/repo/tree/citt%C3%A0%23docs", "owner/repo/citt%C3%A0%23docs"),
    ],
)
def test_a_repository_is_read_as_people_type_it(typed, spec):
    found = Repository.read(typed)
    assert found.launch == f"https://mybinder.org/v2/gh/{spec}"
    assert Repository.read(str(found)) == found


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (" ", "Type where"),
        ("https://github.com/", "Type where"),
        ("repo", "only half"),
        ("github.com/owner", "only half"),
        ("https://gitlab.com/owner/repo", "not on GitHub"),
        ("github.com.invalid/owner/repo", "not on GitHub"),
        ("my school/repo", "“my school” cannot be an owner"),
        ("owner/<b>", "“<b>” cannot be a name"),
        ("owner/..", "cannot be a name"),
        ("owner/repo/main", "owner/name/tree/branch"),
        ("owner/repo/tree/../x", "cannot be the name of a branch"),
        ("owner/repo/tree/\ud800", "cannot be the name of a branch"),
        ("a/" * 5000, "The limit is 400"),
    ],
    ids=lambda each: ascii(each)[:30],
)
def test_a_bad_repository_is_named(typed, said):
    with pytest.raises(InputError) as refused:
        Repository.read(typed)
    assert said in refused.value.say()
    assert refused.value.say("it") != refused.value.say()


@pytest.mark.parametrize(("game", "rules"), MAIN_RULES)
def test_the_teachers_link_beats_a_pupils_own_settings(game, rules):
    page = teacher("lang=it").tap(f"game-{game}", "lesson-4", f"online-{game}-{rules}")
    last = [each["id"] for each in parts(page.screen) if each.get("id", "").startswith("step-")][-1]
    [link] = links_on(page.tap(last))
    pupil = Visitor("?rules=alley+target=31,farm").go(address_in(link))
    settings = pupil.session.learner.settings
    assert pupil.session.page.path == (game, "4", last.removeprefix("step-"))
    assert (settings.lang, settings.rules_text(pupil.session.page.game)) == ("it", rules)
    assert pupil.screen["notice"] is None
    assert links_on(page.reloaded()) == [link]


@pytest.mark.parametrize("variables", [{}, HUB, BINDER], ids=["laptop", "hub", "binder"])
def test_any_link_of_the_tutors_can_be_pasted(host, variables):
    host(variables)
    address = "scopa/practice/captures?lang=it&rules=alley+target=31&seed=7"
    page = teacher().tap("place", typed=f" {LinkMaker(PAGE).link(address)}\n")
    assert [address_in(link) for link in links_on(page)] == [address]
    assert links_on(Visitor(page.screen["address"])) == links_on(page)


@pytest.mark.parametrize("pasted", ["#progress/{}", "#scopa/4?progress={}"])
def test_the_teachers_own_progress_is_not_handed_out(pasted):
    code = History(Progress({"scopa/4/two-sums"})).code()
    [link] = links_on(teacher().tap("place", typed=pasted.format(code)))
    assert Visitor(address_in(link)).progress.done == frozenset()


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ("http://127.0.0.1:8866/?token=secret", "does not lead to a page"),
        ("#teach/online", "does not lead to a page"),
        ("#scopa/44", "44"),
        ("#scopa/4/nowhere", "nowhere"),
        ("#scopa/4?rules=aley", "alley"),
        ("x" * 3000, "The limit is 2"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_link_is_named_and_the_choice_stays(pasted, said):
    page = teacher().tap("game-scopa")
    before = links_on(page)
    assert said in page.tap("place", typed=pasted).screen["notice"]
    assert links_on(page) == before


@pytest.mark.slow
def test_a_teachers_own_lesson_is_found_in_their_copy_on_binder(monkeypatch, tmp_path):
    start = [Path(__file__).parents[2] / "binder/start", "sh", "-c", "echo $CARDGAMES_LESSONS"]
    assert subprocess.check_output(start, cwd=tmp_path, text=True).strip() == ""
    for folder in ("at-school", "my-lessons"):
        (tmp_path / folder).mkdir()
        shutil.copy(lessons_folder() / "scopa/03-taking.ipynb", tmp_path / folder / "ours.ipynb")

    monkeypatch.setenv("CARDGAMES_LESSONS", str(tmp_path / "at-school"))
    page = Visitor("teach/online/owner%2Frepo/scopa", session=course_session())
    [own] = [each["id"] for each in parts(page.screen) if each.get("id", "").startswith("own-")]
    [link] = links_on(page.tap(own))

    on_binder = subprocess.check_output(start, cwd=tmp_path, text=True).strip()
    monkeypatch.setenv("CARDGAMES_LESSONS", on_binder)
    pupil = Visitor(address_in(link), session=course_session())
    assert pupil.session.page.path == ("scopa", own.removeprefix("own-"))


def test_no_link_is_made_up_without_a_repository(host):
    assert links_on(Visitor("teach/online")) == []


def test_links_handed_round_never_lead_to_ones_own_server(host):
    links, landing = LinkMaker(PAGE), f"{COURSE}?at=scopa/4%3Flang%3Dit"
    assert links.link("scopa/4?lang=it") == f"{PAGE}?at=scopa/4%3Flang%3Dit"
    host(HUB)
    redirect = f"jupyter/hub/user-redirect/{landing}"
    assert links.link("scopa/4?lang=it") == f"https://school.invalid/{redirect}"
    host({"JUPYTERHUB_HOST": "https://hub.invalid"})
    assert links.link("scopa/4?lang=it") == f"https://hub.invalid/{redirect}"
    host(BINDER)
    launch, _, query = links.link("scopa/4?lang=it").partition("?")
    assert (launch, parse_qs(query)) == (LAUNCH, {"urlpath": [landing]})


def test_screens_carry_no_way_back_where_a_reload_will_do(host):
    assert Visitor("scopa/4").screen["way_back"] is None


def test_the_way_back_carries_a_whole_course_and_every_setting(host):
    host(BINDER)
    chosen = "lang=it&rules=alley+target=31,farm&seed=7&theme=dark&deck=french"
    before = Visitor(f"scopa/4/two-sums?{chosen}", {"progress": History(whole_course()).write()})
    link = before.screen["way_back"]["link"]
    assert len(link) < LONGEST_LAUNCH
    after = Visitor(address_in(link))
    assert after.screen["address"] == "scopa/4/two-sums?seed=7"
    assert after.progress == before.progress
    assert (
        after.reloaded().session.learner.settings.choices()
        == before.session.learner.settings.choices()
    )


def test_a_match_in_play_comes_along_but_never_replaces_another(host):
    host(BINDER)
    before = Visitor("play/scala40?rules=farm")
    back = address_in(before.screen["way_back"]["link"])
    assert Visitor(back).saved_match == before.saved_match
    elsewhere = Visitor("play/scala40?rules=farm")
    records = [json.loads(each.saved_match)["record"] for each in (before, elsewhere)]
    kept = [json.loads(t)["record"] for n, t in elsewhere.go(back).stored.items() if "match" in n]
    assert sorted(kept, key=str) == sorted(records, key=str)
    assert "cut short" in Visitor(back[:-20]).screen["notice"]


def test_what_does_not_fit_beside_the_progress_is_named(host):
    host(BINDER)
    stored = {
        "progress": History(whole_course()).write(),
        "pad": History(oversized_progress()).write(),
    }
    before = Visitor("scopa/4", stored)
    assert "stay behind: unfinished work and the score pad" in before.screen["way_back"]["said"][1]
    assert (
        Visitor(address_in(before.screen["way_back"]["link"])).progress.done == before.progress.done
    )


def test_earlier_pads_stay_behind_before_the_pad_under_way_does(host):
    host(BINDER)
    stored = Visitor("pad").tap("start").stored | {"pad-1": History(oversized_progress()).write()}
    offer = Visitor("pad", stored).screen["way_back"]
    assert "earlier score pads" in offer["said"][1]
    assert Visitor(address_in(offer["link"])).stored["pad"] == stored["pad"]


def test_too_much_progress_is_said_and_the_place_still_travels(host):
    host(BINDER)
    before = Visitor("scopa/4/two-sums", {"progress": History(oversized_progress()).write()})
    offer = before.screen["way_back"]
    assert "progress" not in offer["said"][0]
    assert "stay behind: your progress" in offer["said"][1]
    assert offer["file"]["name"] == "cardgames-backup.json"
    assert Visitor(address_in(offer["link"])).screen["address"] == "scopa/4/two-sums"


def test_a_link_cut_short_still_opens_its_step_and_loses_nothing():
    kept = Progress({"scopa/1/a"})
    cut = History(whole_course()).code()[:500]
    visitor = Visitor(f"scopa/4/two-sums?progress={cut}", {"progress": History(kept).write()})
    assert "cut short" in visitor.screen["notice"]
    assert (visitor.screen["address"], visitor.progress.done) == ("scopa/4/two-sums", kept.done)
