"""What can be said of the static site with no browser, no Node.js and no Pyodide."""

import json
import tarfile
from base64 import b64decode

import pytest

from cardgames.app.cli import main
from cardgames.core.errors import InputError
from cardgames.features.classroom import stores
from cardgames.features.library.cells import read_cells
from cardgames.features.library.folder import lessons_folder
from cardgames.features.printing.files import kit_files
from cardgames.features.printing.ready import ready_orders
from cardgames.hosts.browser import build, sources
from cardgames.hosts.browser.bridge import Bridge
from cardgames.ui.built_site import BUILT_SITE_VARIABLE, BuiltSite
from cardgames.ui.links import SITE_VARIABLE, Link, LinkMaker, read_site
from tests.visitor import Visitor, parts

SITE = "https://cards.example/tutor/"
OWN_RULES = "alley target=15"


@pytest.fixture
def on_site(monkeypatch):
    monkeypatch.setenv(BUILT_SITE_VARIABLE, BuiltSite(OWN_RULES).write())


def blocks_of(visitor, kind):
    return [each for each in parts(visitor.screen) if each.get("kind") == kind]


def test_every_lesson_is_bundled_with_its_cells_and_no_output():
    bundled = sources.tutor()
    assert [name for name in bundled if "/explore/" in name] == []
    for path in lessons_folder().glob("sc*/*.ipynb"):
        bare = bundled[f"cardgames/lessons/{path.parent.name}/{path.name}"]
        assert read_cells(bare) == read_cells(path.read_bytes())
        assert b"outputs" not in bare
    assert "cardgames/features/pad/words/it/pad.ftl" in bundled


def test_a_visitors_own_choice_beats_the_sites(on_site):
    def send(bridge, number, stored, **message):
        sent = {"view": "v", "number": number, "stored": stored, **message}
        return json.loads(bridge.answer(json.dumps(sent)))

    first = send(bridge := Bridge("it"), 0, {}, kind="hello", address="scopa")
    assert (first["lang"], first["notice"]) == ("it", None)
    assert first["rules"] != Visitor("scopa?lang=it").screen["rules"]
    tap = {"kind": "tap", "tap": "set-lang-en", "typed": "", "screen": first["screen"]}
    stored = first["store"] | send(bridge, 1, {}, **tap)["store"]
    assert send(Bridge("it"), 0, stored, kind="hello", address="scopa")["lang"] == "en"


@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize(
    "kit",
    ["scopa standard", "scopa alley", f"scopa {OWN_RULES}", "scala40 standard", "scala40 farm"],
)
def test_the_print_page_offers_the_files_that_were_built(on_site, kit, lang):
    papers = [paper for order in ready_orders(OWN_RULES) for paper in kit_files(order)]
    built = {f"prints/{paper.file_name}": paper.order for paper in papers}
    game, rules = kit.split(" ", 1)
    visitor = Visitor(f"teach/print/{game}?lang={lang}&rules={rules.replace(' ', '+')}")
    offered = [built[each["href"]] for each in blocks_of(visitor, "ready-file")][:5]
    wanted = (visitor.session.page.game.rules.read(rules), lang)
    assert [(order.rules, order.lang) for order in offered] == [wanted] * 5


def test_other_rules_get_a_command_and_no_wrong_kit(on_site):
    visitor = Visitor("teach/print/scopa?rules=quindici")
    assert blocks_of(visitor, "ready-file") == []
    assert "--game scopa --rules quindici" in json.dumps(visitor.screen)


def hand_in(teacher, name):
    pupil = Visitor("scopa/4/tempting-sum").follow_hints().go("progress").tap("hand-in", typed=name)
    text = b64decode(pupil.screen["download"]["base64"]).decode()
    files = [{"name": "x.json", "text": text, "modified": 0}]
    return teacher.tap("homework", typed=json.dumps({"files": files, "first": True}))


def names(teacher):
    return [row["name"] for each in blocks_of(teacher, "register") for row in each["rows"]]


def test_the_class_summary_outlasts_a_reload_and_two_tabs(on_site, monkeypatch):
    one = Visitor("teach/class")
    two = Visitor("teach/class", one.stored)
    hand_in(one, "Ada")
    hand_in(two, "Bruno")
    assert names(Visitor("teach/class", one.stored)) == ["Ada", "Bruno"]

    monkeypatch.setitem(vars(stores.STORES[0]), "limit", 10)
    assert hand_in(two, "Carla").screen["notice"]
    assert (names(two), "Pupils added" in json.dumps(two.screen)) == (["Ada", "Bruno"], False)


def test_the_learners_backup_adds_its_classes_to_those_here(on_site):
    home, school = (hand_in(Visitor("teach/class"), name) for name in ("Ada", "Bruno"))
    home.session.learner.kept.bring("class", school.stored["class"])
    assert names(home.go("teach/class")) == ["Ada", "Bruno"]


def test_damaged_results_are_left_alone(on_site):
    teacher = Visitor("teach/class", {"class": "rubbish!"})
    assert "damaged" in json.dumps(teacher.screen["blocks"])
    assert teacher.stored["class"] == "rubbish!"


@pytest.mark.parametrize(
    ("page", "in_class", "audience"),
    [
        ("http://127.0.0.1:8866/", False, "link-for-token-here"),
        ("https://lab.example/", False, "link-for-token"),
        ("http://192.0.2.7:8866/?token=BCD", True, "link-for-class"),
        ("http://localhost:8866/?token=BCD", True, "link-for-this-computer"),
    ],
)
def test_a_link_says_who_can_open_it_or_leads_to_the_site(page, in_class, audience, monkeypatch):
    links = LinkMaker(page, in_class)
    assert links.shared("pad") == Link(f"{page}#pad", audience)
    monkeypatch.setenv(SITE_VARIABLE, SITE)
    assert links.shared("pad") == Link(f"{SITE}#pad")
    assert links.for_pupils("pad").url == f"{page if in_class else SITE}#pad"


def test_a_link_on_the_site_is_for_anyone_once_it_is_published(on_site):
    assert LinkMaker(SITE).shared("pad") == Link(f"{SITE}#pad")
    assert LinkMaker("http://[::1]:8000/").shared("pad").audience == "link-for-this-computer"


def test_the_page_shows_who_can_open_a_link(monkeypatch):
    visitor = Visitor().send(kind="hello", address="progress", page="http://127.0.0.1:1/")
    assert "only on this computer" in blocks_of(visitor, "copy")[0]["audience"]
    monkeypatch.setenv(SITE_VARIABLE, SITE)
    for address in ("progress", "teach/online"):
        copy = blocks_of(visitor.go(address), "copy")[0]
        assert (copy["link"].startswith(f"{SITE}#"), copy["audience"]) == (True, None)


@pytest.mark.parametrize(
    "typed", [SITE, " cards.example/tutor\n", f"{SITE}index.html?fbclid=1#scopa/4", f"{SITE}/"]
)
def test_a_sites_address_is_read_as_people_give_it(typed):
    assert read_site(typed) == SITE


@pytest.mark.parametrize("typed", ["ftp://x/", "my site", "https://", "x" * 600, 'a.b/"><'])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(InputError, match="not the address of a site"):
        read_site(typed)


@pytest.fixture
def refused(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("cardgames.hosts.browser.pyodide.user_cache_path", lambda _: tmp_path)

    def run(*flags):
        assert main(["site", "--out", str(tmp_path / "out"), *map(str, flags)]) == 2
        return capsys.readouterr().err

    return run


def test_with_no_npm_and_no_pyodide_it_says_what_to_install(refused):
    assert "Install Node.js" in refused()


def test_another_pyodide_is_refused(refused, tmp_path):
    (script := tmp_path / "pyodide.mjs").write_text("export {};")
    with tarfile.open(archive := tmp_path / "other.tgz", "w:gz") as other:
        other.add(script, "package/pyodide.mjs")
    for given in (archive, tmp_path):
        assert "pyodide.mjs is missing or has another checksum" in refused("--pyodide", given)
    for given in (script, tmp_path / "nowhere"):
        assert "cannot be read" in refused("--pyodide", given)


def test_somebody_elses_page_is_not_written_over(refused, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/index.html").write_text("mine")
    assert "nothing was written" in refused()
    assert (tmp_path / "out/index.html").read_text() == "mine"


def test_a_new_site_replaces_the_old_one_and_leaves_the_rest(tmp_path):
    (tmp_path / "CNAME").write_text("cards.example")
    for pack in (b"old", b"new"):
        build.check_folder(tmp_path)
        build.write_site(tmp_path, build.files_around({"tutor": pack}, {}, "it", SITE))
    assert [path.read_bytes() for path in tmp_path.glob("app/*.bin")] == [b"new"]
    assert (tmp_path / "CNAME").exists()
    assert '<html lang="it">' in (tmp_path / "index.html").read_text("utf-8")


def test_what_only_a_notebook_needs_is_not_shipped():
    shipped = sources.tutor() | sources.libraries()
    heavy = ("explore/", "matplotlib", "numpy", "joblib", "tqdm")
    assert [name for name in shipped if any(each in name for each in heavy)] == []
