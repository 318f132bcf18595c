"""The track for players who know the rules: apart from the course, and with plays to watch."""

from pathlib import Path

import pytest

from cardgames import scala40, scopa
from cardgames.games import GAMES
from tests.games import WHOLE_COURSES
from tests.visitor import LIBRARY, Visitor, parts


def links(visitor):
    return [each["href"] for each in parts(visitor.screen) if "href" in each]


def faces(visitor):
    return {each["face"] for each in parts(visitor.screen["stage"]) if "face" in each}


@pytest.mark.parametrize("name", WHOLE_COURSES)
def test_the_contents_list_it_last_and_progress_does_not_count_it(name):
    lessons = LIBRARY.lessons(GAMES[name].game).values()
    later = [f"#{each.key}" for each in lessons if each.advanced]
    later += [f"#{name}/practice/{s.id}" for s in GAMES[name].skills.values() if s.advanced]
    listed = [link for link in links(Visitor(name)) if link.startswith(f"#{name}/")]
    assert listed[-len(later) :] == later
    progress = Visitor(f"{name}/4").follow_hints().go("progress")
    assert not set(later) & set(links(progress))
    assert f"0 of {sum(not each.advanced for each in lessons)}." in str(progress.screen)


@pytest.mark.parametrize(
    "skill",
    [skill for taught in GAMES.values() for skill in taught.skills.values() if skill.advanced],
    ids=lambda skill: skill.id,
)
def test_three_fresh_problems_master_a_skill(skill):
    visitor = Visitor(
        f"{skill.game.name}/practice/{skill.id}?rules={skill.game.house}&lang=it&seed=3"
    )
    for _ in range(3):
        visitor.follow_hints().tap("another")
    assert visitor.progress.standing(skill.key).mastered


def test_a_skill_shows_in_progress_once_it_is_tried():
    visitor = Visitor("scala40/practice/reading?seed=1").follow_hints().go("progress")
    assert "#scala40/practice/reading" in links(visitor)
    assert "#scala40/practice/shedding" not in links(visitor)


def test_a_capture_shows_and_then_vanishes_and_a_reload_keeps_the_place():
    visitor = Visitor("scopa/12/sevens")
    while "zone" not in visitor.screen["stage"]["scene"]["strip"]:
        visitor.tap("choice-onward")
    taken = {card["face"] for card in visitor.screen["stage"]["scene"]["strip"]["zone"]["cards"]}
    assert visitor.remark["tone"] == "note"
    assert visitor.reloaded().screen["stage"]["scene"] == visitor.screen["stage"]["scene"]
    assert not taken & faces(visitor.tap("choice-onward"))
    assert visitor.follow_hints().progress.standing("scopa/sevens-out").streak == 1


def test_a_wrong_count_is_answered_with_the_card_and_no_other_house():
    visitor = Visitor("scopa/12/sevens?rules=alley")
    while visitor.runner.task.form == "watch":
        visitor.tap("choice-onward")
    task = visitor.runner.task
    missed = next(card for card in task.show[0].cards if card in task.accepted[0])
    assert visitor.tap("none").remark["text"] == f"You have not seen the 7 of {missed.suit} yet."


@pytest.mark.parametrize("step", ["scopa/14/doppia", "scala40/12/dead-pair"])
def test_the_second_hint_is_the_maxim(step):
    visitor = Visitor(step).tap("hint", "hint")
    said = visitor.remark["lead"], visitor.remark["text"]
    assert said == ("A maxim:", visitor.runner.task.maxim.say())


def test_the_games_page_starts_scopone_without_changing_your_rules():
    visitor = Visitor().tap("scopa", "play/scopa/scopone")
    for each in (visitor, visitor.reloaded()):
        position = each.session.page.state.store.seated.match.position
        assert (str(position.rules), len(position.hands), len(position.piles)) == ("scopone", 4, 2)
    assert not visitor.screen["link_bar"]
    for each in (visitor.reloaded(), visitor):
        assert not each.go("").screen["link_bar"]
        assert each.tap("scopa", "play/scopa").screen["rules"] == "Standard rules"
    tomorrow = Visitor("scopa", visitor.stored).session.learner
    assert tomorrow.settings.rules_for(scopa.GAME) == scopa.Rules.read("standard")


def test_a_damaged_link_to_a_scopone_deal_leaves_your_rules_in_force():
    visitor = Visitor("play/scopa?rules=alley").go("play/scopa/deal/1.4.2?rules=scopone")
    assert visitor.screen["rules"] == "Alley rules"


@pytest.mark.parametrize("game", [scopa, scala40])
def test_every_kind_is_in_a_lesson_and_in_the_manual(game):
    page = (Path(__file__).parents[2] / "docs/guides/strategy.md").read_text("utf-8")
    code = "".join(c.source for each in LIBRARY.lessons(game.GAME).values() for c in each.cells)
    for drill in game.teaching.strategy.DRILLS:
        assert [name for name in (drill.id, *drill.kinds) if f"`{name}`" not in page] == []
        assert [kind for kind in drill.kinds if f'strategy("{kind}"' not in code] == []
