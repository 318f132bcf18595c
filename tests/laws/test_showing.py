"""What a notebook shows for the things that the engines return, and what it offers to complete."""

import re
from html import unescape
from pathlib import Path

import jedi
import pytest

from cardgames import explore, lesson, pages, scala40, scopa

each_game = pytest.mark.parametrize("game", [scopa, scala40], ids=["scopa", "scala40"])


def pictured(thing):
    return sorted(re.findall(r'<img alt="(.*?)"', thing._repr_html_()))


def rows(thing):
    lines = re.findall(r"<tr>(.*?)</tr>", thing._repr_html_())
    return [[unescape(cell) for cell in re.findall(r"<t[hd] .*?>(.*?)</t", line)] for line in lines]


@pytest.mark.parametrize("module", [scopa, scala40, scopa.ask, scala40.ask, lesson, pages, explore])
def test_completion_offers_only_public_names_and_each_has_a_docstring(module):
    assert dir(module) == sorted(module.__all__)
    assert [name for name in dir(module) if not getattr(module, name).__doc__] == []


@pytest.mark.parametrize(("game", "size"), [(scopa, 40), (scala40, 108)])
def test_the_deck_is_a_sequence_of_the_cards_that_are_dealt(game, size):
    assert len(game.deck) == size
    assert sorted(game.deck) == sorted(game.deal(seed=1).all_cards())
    assert len(pictured(game.deck[:3])) == 3


@each_game
def test_a_view_pictures_its_own_hand_and_the_cards_face_up(game):
    position = game.deal(seed=1)
    face_up = position.table if game is scopa else position.discards
    for seat, hand in enumerate(position.hands):
        assert pictured(position.view(seat)) == pictured(game.cards([*hand, *face_up]))


def test_an_opening_pictures_its_melds():
    opening = scala40.opening("Kh Kd Kc 4s 5s 6s 9d")
    assert pictured(opening) == pictured(scala40.cards("Kh Kd Kc 4s 5s 6s"))
    assert "45 points" in opening._repr_html_()


def test_a_scopa_score_is_a_table_that_adds_up():
    head, *lines, total = rows(scopa.score("7d 7c 7s 7b", sweeps=(1, 0)))
    assert head == ["", "Player 1", "Player 2", "Why"]
    assert lines[2][:3] == ["The settebello", "1", "0"]
    assert total[1:3] == [str(sum(int(line[n]) for line in lines)) for n in (1, 2)] == ["3", "2"]


def test_a_scala_quaranta_score_has_a_line_for_each_seat():
    score = explore.play_round(scala40, ["greedy"] * 3, seed=1)[-1].score()
    assert [int(line[1]) for line in rows(score)[1:]] == list(score.points)


@each_game
def test_a_match_shows_its_totals_and_the_round_in_play(game):
    fresh, finished = game.match(seed=1), explore.play_match(game, ["greedy"] * 2, seed=1)
    assert rows(fresh)[1] == ["Score before round 1", "0", "0"]
    assert pictured(fresh) == pictured(fresh.position)
    totals = map(str, finished.sheet.totals)
    assert rows(finished)[1] == [f"Score after round {finished.round}", *totals]


@each_game
def test_a_position_that_is_taken_for_a_view_says_how_to_get_one(game):
    position = game.deal(seed=1)
    for part in ("seat", "hand_sizes", "stock_size"):
        assert part not in dir(position)
        with pytest.raises(AttributeError, match=r"position\.view\(position\.turn\)"):
            getattr(position, part)


@pytest.mark.parametrize("module", [scopa, scala40, lesson, pages, explore])
@pytest.mark.slow
def test_completion_after_import_offers_only_public_names(module):
    """Here Jupyter reads the module's source, and `__dir__` has no say."""
    script = jedi.Script(
        f"from {module.__name__} import ", environment=jedi.InterpreterEnvironment()
    )
    offered = {each.name: each.type for each in script.complete() if each.name[0] != "_"}
    # Python cannot hide the folders and files of a game's package.
    parts = (
        {path.stem for path in Path(module.__file__).parent.iterdir()}
        if module in (scopa, scala40)
        else set()
    )
    assert set(offered) - parts == set(module.__all__) - parts
