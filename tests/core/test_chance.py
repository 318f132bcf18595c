"""Links and records hold only a seed, so these values must never change."""

from collections import Counter

from cardgames import scala40, scopa
from cardgames.core.chance import Chance


def test_a_shuffle_is_pinned():
    assert Chance("pinned", 1).shuffled(range(10)) == (3, 7, 4, 6, 1, 5, 8, 9, 0, 2)


def test_a_scopa_deal_is_pinned():
    dealt = scopa.deal(seed=7)
    assert dealt.hands == (scopa.cards("3b 10c 7d"), scopa.cards("10d 3s 4s"))
    assert (dealt.table, dealt.dealer) == (scopa.cards("6s 2c 1d 8c"), 0)


def test_a_scala_deal_is_pinned():
    dealt = scala40.deal(seed=7)
    assert dealt.hands[0] == scala40.cards("7h 8s 3c Qd Qc 8h 10d 5h 3s JK 10s 8d Kh")
    assert (dealt.discards, dealt.stock[:3]) == (scala40.cards("Ah"), scala40.cards("Kd 5d 5s"))


def test_a_later_round_is_pinned():
    match = scopa.match(seed=7)
    while match.round == 1:
        match = match.play(match.moves()[0])
    assert match.position.table == scopa.cards("7s 6s 8b 6d")


def test_a_rebuilt_stock_is_pinned():
    now = scala40.deal("farm", 6, seed=7)
    for _ in now.stock:
        now = now.play("draw")
        now = now.play(scala40.Discard(now.hand[-1]))
    assert now.stock[:5] == scala40.cards("4s 4h 10s 3h Qh")


def test_every_order_is_about_as_likely():
    chance = Chance("even")
    counts = Counter(chance.shuffled("abc") for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_a_match_without_a_seed_gets_a_fresh_one_and_records_it():
    first, second = scopa.match(), scopa.match()
    assert first.start.seed != second.start.seed
    assert scopa.replay(first.record()) == first
