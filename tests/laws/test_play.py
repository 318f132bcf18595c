"""What holds at every step of every game, at every table and under any options."""

import copy
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from cardgames import scala40, scopa
from cardgames.core.cards import without
from cardgames.core.chance import Chance
from cardgames.core.errors import IllegalMoveError
from cardgames.core.match import Match
from cardgames.core.speech import Voice
from cardgames.games import GAMES
from tests import soak
from tests.games import package_of
from tests.laws.catalogues import languages
from tests.options import any_rules
from tests.players import TABLES, choose, new_match, pick


def random_table(name, number):
    chance = Chance("options", name, number)
    rules = any_rules(GAMES[name].game.rules, chance)
    players, sides = pick(rules.tables, chance)
    return name, str(rules), players, sides < players


RANDOM_TABLES = [random_table(game, number) for game in GAMES for number in range(12)]
pytestmark = pytest.mark.parametrize(
    "table",
    [*TABLES, *RANDOM_TABLES],
    ids=[*("-".join(map(str, t)) for t in TABLES), *(f"{t[0]}-options" for t in RANDOM_TABLES)],
)


@cache
def history(table):
    """The match after each step of its first two rounds."""
    chance = Chance("laws", *table)
    steps = [new_match(*table, chance.below(10**6))]
    while not steps[-1].over and steps[-1].round <= 2 and len(steps) < soak.MOST_STEPS:
        steps.append(steps[-1].play(choose(steps[-1], chance)))
    return steps


def sample(table, count):
    """Some positions, the end of a round among them."""
    positions = [match.position for match in history(table)]
    return [*Chance("sample").shuffled(positions)[:count], next(p for p in positions if p.over)]


def probes(position, chance):
    """Moves made up with no regard for the rules."""
    game = GAMES[position.GAME].game
    held = [*position.hands[position.turn], pick(game.deck.cards, chance)]
    # In any game, the moves of another deal will do. Ours also get moves that are nearly legal.
    yield from game.deal(position.rules, seed=chance.below(1000)).moves()[:3]
    if position.GAME == "scopa":
        near = sorted({*position.table, *held[-2:]})
        for card in held:
            yield from (scopa.Move(card, chance.shuffled(near)[:n]) for n in (0, 1, 1, 2, 2, 3))
            yield scopa.Move(card, position.table)
    if position.GAME != "scala40":
        return
    yield from (scala40.Draw(), scala40.Take(), scala40.Back())
    for card in chance.shuffled(held)[:5]:
        yield scala40.Discard(card)
        for alike in ("rank", "suit"):
            kin = [
                c for c in position.hand if c.is_joker or getattr(c, alike) == getattr(card, alike)
            ]
            yield scala40.Lay(chance.shuffled(kin)[: 3 + chance.below(2)])
        for place in range(len(position.melds) + 1):
            yield scala40.Attach(card, place, pick([None, "low", "high"], chance))
            yield scala40.Swap(card, place)


@pytest.mark.slow
def test_cards_are_conserved(table):
    deck = sorted(GAMES[table[0]].game.deck.cards)
    assert len(deck) == {"scopa": 40, "scala40": 108}.get(table[0], len(deck))
    for match in history(table):
        assert sorted(match.position.all_cards()) == deck, match.record()


@pytest.mark.slow
def test_rounds_end(table):
    last = history(table)[-1]
    assert last.over or last.round == 3


@pytest.mark.slow
def test_an_unfinished_match_has_a_way_on(table):
    for match in history(table):
        assert bool(match.moves()) != match.over, match.record()


@pytest.mark.slow
def test_listed_moves_and_check_agree(table):
    chance = Chance("probes")
    for position in sample(table, 10):
        moves = position.moves()
        assert len(set(moves)) == len(moves), str(position)
        assert all(position.check(str(move)) for move in moves), str(position)
        results = [position.play(move) for move in moves]
        for probe in probes(position, chance):
            if position.check(probe):
                assert position.play(probe) in results, f"{probe} in {position}"
            else:
                assert probe not in moves


def test_a_refused_move_changes_nothing(table):
    chance = Chance("refusals")
    for position in sample(table, 3):
        before, text = copy.copy(position), str(position)
        for probe in probes(position, chance):
            if not (ruling := position.check(probe)):
                with pytest.raises(IllegalMoveError) as refusal:
                    position.play(probe)
                assert refusal.value.ruling == ruling
        assert (position, str(position)) == (before, text)


@pytest.mark.slow
def test_a_record_replays_exactly(table):
    steps = history(table)
    for match in (steps[len(steps) // 3], steps[-1]):
        again = Match.replay(match.game, match.record())
        assert (again, again.position.events) == (match, match.position.events)


@pytest.mark.slow
def test_a_position_is_read_back_from_its_text(table):
    package = package_of(GAMES[table[0]].game)
    if not hasattr(package, "position"):
        pytest.skip("This game has no text for its positions.")
    for position in sample(table, 15):
        again = package.position(str(position))
        assert (again, again.moves()) == (position, position.moves()), str(position)


def test_shuffling_hidden_cards_changes_no_view(table):
    chance = Chance("hidden")
    for position in sample(table, 8):
        for seat in range(len(position.hands)):
            others = [hand for s, hand in enumerate(position.hands) if s != seat]
            hidden = list(chance.shuffled(sum(others, position.stock)))
            hands = tuple(
                hand if s == seat else tuple(hidden.pop() for _ in hand)
                for s, hand in enumerate(position.hands)
            )
            shuffled = replace(position, hands=hands, stock=tuple(hidden))
            assert shuffled.view(seat) == position.view(seat)
            if seat == position.turn:
                assert shuffled.moves() == position.moves()


def test_an_event_points_at_no_card_that_stays_hidden(table):
    for before, after in pairwise(match.position for match in history(table)):
        seen = set()
        for position in (before, after):
            seen.update(without(position.all_cards(), sum(position.hands, position.stock)))
        for event in after.events:
            if event.kind not in ("bury", "redeal"):  # These cards were shown and put back.
                assert set(event.ruling.cards) <= seen, event


@pytest.mark.slow
def test_every_event_and_ruling_can_be_said(table):
    game, chance, rulings = GAMES[table[0]].game, Chance("said"), []
    for match in history(table):
        rulings += [event.ruling for event in match.position.events]
        if match.position.over:
            score = match.position.score()
            lines = (*getattr(score, "awards", ()), *getattr(score, "penalties", ()))
            rulings += [match.sheet.ruling, match.check("deal"), *(line.ruling for line in lines)]
    for position in sample(table, 5):
        rulings += [position.check(probe) for probe in probes(position, chance)]
    for ruling in {ruling.message.key: ruling for ruling in rulings}.values():
        assert game.rulebook[ruling.rule.id] == ruling.rule
        for lang in languages(game):
            for voice in (Voice(lang), Voice(lang, names=("Ada", "Bo"), you=1)):
                sentence = ruling.say(voice)
                assert sentence[-1] in ".!", sentence
                assert not sentence[0].islower(), sentence
                assert not set(sentence) & set("{}$\ue000"), sentence
