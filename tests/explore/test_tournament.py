"""Tournaments: fair, repeatable, rightly counted, and clear about a strategy that fails."""

import random
import subprocess
import sys
from statistics import fmean, stdev

import numpy as np
import pytest
from matplotlib.figure import Figure

from cardgames import scala40, scopa
from cardgames.core.errors import InputError
from cardgames.explore import StrategyError, play_match, play_round, tournament
from cardgames.explore._estimates import estimate, share
from cardgames.games import GAMES
from cardgames.hosts.browser.sources import tutor
from tests.games import games_with


def grabby(view):
    return max(view.moves(), key=lambda move: len(move.take))


def first(view):
    return view.moves()[0]


def dicey(view):
    return random.choice(view.moves()) if np.random.random() < 0.5 else first(view)


def test_the_lead_is_that_of_each_deal_played_by_hand_from_both_sides():
    result = tournament(scopa, [grabby, first], deals=10, seed=1, rules="alley")
    leads = []
    for seed in dict.fromkeys(each["seed"] for each in result.rounds):
        both = []
        for seat in (0, 1):
            now = scopa.deal("alley", seed=seed)
            while not now.over:
                now = now.play((grabby if now.turn == seat else first)(now.view(now.turn)))
            both.append(now.score().points[seat] - now.score().points[1 - seat])
        leads.append(fmean(both))
    lead, behind = result.lead("grabby", "first"), result.lead(first, grabby)
    assert len(result.rounds) == 20
    assert lead.mean == pytest.approx(fmean(leads))
    assert lead.margin == pytest.approx(2.262 * stdev(leads) / 10**0.5, rel=1e-3)
    assert (behind.mean, behind.low, behind.high) == (-lead.mean, -lead.high, -lead.low)


@pytest.mark.parametrize("game", [scopa, scala40])
def test_a_positive_lead_is_better_in_both_games(game):
    result = tournament(game, ["random", "medium"], deals=12, seed=2)
    assert result.lead("medium", "random").low > 0
    assert result.wins("medium", "random").mean > 0.5
    assert result.ranking == ["medium", "random"]


@pytest.mark.parametrize("name", GAMES)
def test_a_strategy_is_level_with_itself_at_every_table(name):
    for players, sides in GAMES[name].game.rules.read().tables[:3]:
        options = {"players": players, "partners": sides < players}
        result = tournament(name, ["greedy", "greedy"], deals=2, seed=3, **options)
        assert result.lead("greedy", "greedy 2").mean == pytest.approx(0)


def test_the_seed_decides_even_for_a_strategy_that_rolls_dice():
    before = random.getstate()
    runs = [tournament(scopa, [dicey, "random"], deals=4, seed=seed).rounds for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]
    assert random.getstate() == before


@pytest.mark.slow
def test_every_core_gives_the_same_result_and_the_same_errors():
    script = """
import random
from cardgames.explore import StrategyError, tournament
bots = {"dice": lambda view: random.choice(view.moves()), "greedy": "greedy"}
one, two = (tournament("scopa", bots, deals=6, seed=1, jobs=jobs).rounds for jobs in (1, 2))
assert one == two
try:
    tournament("scopa", [lambda view: 1 / 0, "easy"], jobs=2)
except StrategyError as error:
    print(error.strategy, error.position)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.startswith(b"lambda rules: standard; hands: ")


@pytest.mark.parametrize(("game", "rules"), [(scopa, "standard"), (scala40, "farm limit=51")])
def test_whole_matches_are_played_to_their_winner(game, rules):
    result = tournament(game, ["medium", "greedy"], matches=2, seed=1, rules=rules)
    winners = {(each["seed"], each["seating"]): each["winner"] for each in result.rounds}
    assert len(winners) == 4 < len(result.rounds)
    assert result.wins("medium", "greedy").mean == [*winners.values()].count("medium") / 4


@pytest.mark.parametrize("game", [scopa, scala40])
def test_one_round_or_one_match_can_be_played_and_gone_through_again(game):
    positions = play_round(game, ["greedy", first, "random"], seed=4)
    assert positions[0] == game.deal(players=3, seed=4)
    assert [each.over for each in positions].index(True) == len(positions) - 1
    match = play_match(game, ["greedy", "medium"], seed=4)
    assert match.over
    assert game.replay(match.record()) == match


@pytest.mark.parametrize("name", games_with("coach"))
def test_a_position_in_place_of_a_view_is_explained(name):
    taught = GAMES[name]
    position = taught.game.deal("standard", seed=1)
    for asked in (taught.coach.advise, taught.coach.lead, lambda p: taught.opponent(p, "easy", 0)):
        with pytest.raises(InputError, match=r"position.view\(position.turn\)"):
            asked(position)


def broken(view):
    return view.hand[99]


def cheat(view):
    return scopa.Move(view.hand[0], view.hand[1:])


def forgetful(view):
    view.moves()


def peeking(view):
    return view.hands[1]


def dithering(view):
    return "back" if view.so_far.new_melds else first(view)


@pytest.mark.parametrize(
    ("game", "strategy", "cause"),
    [
        (scopa, broken, "IndexError"),
        (scopa, cheat, "not a legal move"),
        (scopa, forgetful, "returned None"),
        (scala40, forgetful, "returned None"),
        (scopa, forgetful, "must return one of view.moves"),
        (scopa, peeking, "asked for view.hands.*hand_sizes"),
        (scala40, peeking, "asked for view.hands.*melds"),
        (scala40, dithering, "might never end"),
    ],
)
def test_a_faulty_strategy_is_named_with_the_position(game, strategy, cause):
    with pytest.raises(StrategyError, match=f"“{strategy.__name__}”.*{cause}") as caught:
        tournament(game, ["greedy", strategy], deals=5, seed=1)
    assert str(game.position(caught.value.position)) in str(caught.value)
    shown = "\n".join(caught.value._render_traceback_())
    assert ("view.hand[99]" in shown) == (strategy is broken)


def test_a_round_that_would_never_end_is_stopped(monkeypatch):
    def hoarder(view):
        moves = view.moves()
        if view.seat not in view.opened:
            return moves[0]
        return [move for move in moves if isinstance(move, scala40.Take | scala40.Discard)][-1]

    monkeypatch.setattr("cardgames.explore._playing.LONGEST_ROUND", 300)
    with pytest.raises(StrategyError, match=r"hoarder.*not finished"):
        tournament(scala40, [hoarder, hoarder], seed=1, rules="keep_discard=yes")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"strategies": ["gredy", "easy"]}, "Did you mean “greedy”"),
        ({"strategies": "greedy"}, "list of 2"),
        ({"strategies": [grabby]}, "list of 2"),
        ({"game": "poker"}, "no game called"),
        ({"game": scala40, "partners": True}, "not played with partners"),
        ({"rules": "farm"}, "farm"),
        ({"deals": 0}, "deals"),
        ({"deals": 5, "matches": 5}, "not both"),
        ({"jobs": 0}, "jobs"),
    ],
)
def test_a_bad_request_names_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        tournament(**{"game": scopa, "strategies": ["easy", "random"]} | changes)


def test_the_result_is_a_table_and_a_plot_in_which_names_stay_text():
    result = tournament(scopa, {"<i>$\\x$": grabby, "luck": "random"}, deals=5, seed=1)
    lead = result.lead(*result.ranking)
    assert str(lead) in repr(result)
    assert str(lead) in result._repr_html_()
    assert "<i>" not in result._repr_html_()
    axes = result.plot(Figure().subplots())
    axes.figure.draw_without_rendering()
    assert axes.containers[0].lines[0].get_xdata()[0] == lead.mean
    with pytest.raises(InputError, match="No strategy called “medium”"):
        result.lead("luck", "medium")


def test_the_interval_holds_the_true_mean_nineteen_times_in_twenty():
    draw = random.Random(1).gauss
    found = [estimate([[draw(3, 2)] * 2 for _ in range(6)]) for _ in range(2000)]
    assert 0.935 < fmean(each.low < 3 < each.high for each in found) < 0.965
    assert share([[1, 1]] * 10).low == pytest.approx(0.6915, abs=1e-4)


def test_the_static_site_does_not_ship_it():
    assert [name for name in tutor() if "/explore/" in name] == []
