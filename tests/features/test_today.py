"""Today's hand: the same cards for everyone, a streak, and a line that spoils nothing."""

from datetime import UTC, date, datetime, time, timedelta

import pytest

from cardgames.features.course.today import LEVELS
from cardgames.games import GAMES
from tests.games import games_with
from tests.visitor import Visitor, parts

START = date(2027, 2, 26)


def on(day, address, stored=None, hour=12):
    moment = datetime.combine(START + timedelta(days=day), time(hour), UTC)
    return Visitor("", stored, clock=[int(moment.timestamp()), 0]).go(address)


def cards(visitor):
    faces = (each["face"] for each in parts(visitor.screen["stage"]) if "face" in each)
    return sorted(face for face in faces if "back" not in face)


def line(visitor):
    return next(each["link"] for each in parts(visitor.screen) if each.get("kind") == "copy")


@pytest.mark.parametrize("name", games_with("daily_skills"))
@pytest.mark.parametrize(("number", "level"), list(enumerate(LEVELS)))
def test_a_date_gives_everyone_the_same_cards_to_solve_under_their_own_rules(name, number, level):
    game, seen = GAMES[name].game, []
    for day in range(len(GAMES[name].daily_skills[number])):
        seen.append(cards(on(day, f"{name}/today/{level}", hour=0)))
        for preset in game.rules.PRESETS:
            visitor = on(day, f"{name}/today/{level}?rules={preset}", hour=23)
            assert (cards(visitor), visitor.screen["notice"]) == (seen[-1], None)
            if preset == game.house and not visitor.runner.skill.under:
                assert visitor.runner.step.rules(game.rules.read(preset)).preset == preset
            assert visitor.follow_hints().runner.done
    assert len(set(map(tuple, seen))) == len(seen)


def test_the_streak_counts_days_in_a_row_and_travels_with_progress():
    stored = {}
    for day, said in [(0, "Day 1."), (2, "Day 1."), (3, "2 days in a row.")]:
        assert said in line(on(day, "scopa/today", stored).follow_hints().tap("today-result"))
    code = Visitor("", stored).history.code()
    elsewhere = on(4, f"?progress={code}")
    assert "Today’s hand (2 days)" in str(elsewhere.screen)
    assert "3 days" in line(elsewhere.tap("scopa/today").follow_hints().tap("today-result"))
    assert "days)" not in str(on(5, "", stored).screen)


def test_the_line_tells_the_first_try_and_no_card():
    stored = {}
    assert "stage" in on(0, "scala40/today/result", stored).tap("hint").screen
    helped = "Scala Quaranta, the easy hand of 2027-02-26: ★★☆ Right, with a hint! Day 1."
    helped += " #scala40/today/easy"
    for _ in range(2):
        visitor = on(0, "scala40/today", stored).follow_hints().tap("today-result")
        assert line(visitor) == helped


def test_a_hint_taken_under_other_rules_still_counts():
    stored = {}
    on(0, "scopa/today?rules=standard", stored).tap("hint")
    visitor = on(0, "scopa/today?rules=alley", stored).follow_hints().tap("today-result")
    assert "first time" not in line(visitor)
