"""What each kind of the coach's reasons claims, checked with the engine and none of the coach."""

from dataclasses import replace
from functools import reduce

from cardgames import scopa
from cardgames.core.cards import without
from cardgames.scopa.engine.captures import captures
from cardgames.scopa.engine.deck import DECK, RE_BELLO, SETTEBELLO, total
from cardgames.scopa.engine.scoring import PRIMIERA_VALUES
from cardgames.scopa.engine.sweeps import check_sweep
from tests.scopa.positions import brute_force, match_by_force


class Seen:
    """A position, and if a move is given what it wins and leaves."""

    def __init__(self, position, move=None):
        self.position, self.move, self.rules = position, move, position.rules
        self.side = position.turn % len(position.piles)
        self.pile = position.piles[self.side]
        self.out = without(DECK.cards, sum(position.piles, position.table + position.hand))
        if move:
            self.after = position.play(move)
            self.won = (move.card, *move.take) if move.take else ()
            self.kept = without(position.hand, [move.card])
            self.table = without(position.table, move.take) + (() if move.take else (move.card,))
            self.swept = self.after.sweeps != position.sweeps

    def takes(self, card):
        return captures(card, self.table, self.rules)

    def rival_next(self):
        rival = self.after.turn % len(self.after.piles) != self.side
        return rival and not self.after.over and self.after.table == self.table

    def threats(self):
        assert self.rival_next()
        return [(card.rank, take) for card in self.out for take in self.takes(card)]

    def sweepers(self, cards):
        assert self.rival_next()
        assert self.rules.point_per_scopa or self.rules.most_scope
        assert self.after.stock or sum(map(len, self.after.hands)) > 1 or self.rules.last_card_scopa
        return [
            card
            for card in cards
            if any(len(take) == len(self.table) for take in self.takes(card))
            and check_sweep(card, self.table, self.rules)
        ]

    def passed_over(self, seat, rank):
        return seat == self.after.turn and any(
            who == seat and not move.take and captures(scopa.card(f"{rank}c"), table, self.rules)
            for who, move, table in self.after.since_deal
        )

    def is_a(self, card, what):
        return {
            "prize": card == SETTEBELLO or (card == RE_BELLO and self.rules.re_bello),
            "seven": card.rank == 7 and self.rules.primiera != "none",
            "coin": card.suit == "coins",
        }[what]

    def race_open(self, race):
        *_, second, first = sorted(count(pile, race) for pile in self.position.piles)
        return first - second <= count(without(DECK.cards, sum(self.position.piles, ())), race)

    def tops_suit(self, card):
        best = max(PRIMIERA_VALUES[c.rank] for c in self.pile + self.won if c.suit == card.suit)
        counted = self.rules.primiera == "points"
        return counted and card in self.won and PRIMIERA_VALUES[card.rank] == best

    def napola_needs(self, card):
        run = [scopa.card(f"{rank}d") for rank in range(1, max(card.rank, 3) + 1)]
        holders = [pile for pile in self.position.piles if set(pile) & set(run)]
        counts = self.rules.napola and (self.rules.napola_grows or card.rank <= 3)
        return counts and card in run and card in self.won and len(holders) <= 1

    def can_take_later(self, card, take):
        return card in self.kept and set(take) in map(set, self.takes(card))


def count(cards, race):
    return sum(race == "cards" or card.suit == "coins" for card in cards)


def left(s, f):
    return sorted(f["leaves"]) == sorted(s.table)


def sweep_counted(s, f):
    sweepers = s.sweepers(DECK.cards)
    return (
        left(s, f)
        and {card.rank for card in sweepers} >= {f["rank"]}
        and (len({card.rank for card in sweepers}) == 1 or s.rules.ace_scopa)
        and sum(card.rank == f["rank"] for card in s.sweepers(s.out)) == f["out"]
        and bool(s.sweepers(s.out)) == bool(f["out"])
        and f["fifteen"] == (s.rules.capture == "fifteen")
    )


def worth_the_risk(s, f):
    others = (Seen(s.position, move) for move in s.position.moves())
    if f["worth"] == "unavoidable":
        return all(other.sweepers(other.out) for other in others)
    return f["worth"] == "other" or s.won


def all_can(s, ranks, wanted):
    return ranks and set(ranks) <= {rank for rank, take in s.threats() if wanted(take)}


def rivals_for(s, take):
    return {rank for rank, other in s.threats() if set(other) & set(take)}


def lines_differ(s, f):
    """Both lines are best play after their first move, and the first gains the part named."""
    seat, leads = s.position.turn, []
    for line in (f["line"], f["worse_line"]):
        start = end = s.position.play(line[0])
        for move in line[1:]:
            end = end.play(move)
        assert end.over
        assert brute_force(end, seat) == brute_force(start, seat)
        awards = [a for a in end.score().awards if a.ruling.rule.id == f["part"]]
        leads.append(sum(a.points[seat] - a.points[1 - seat] for a in awards))
    return leads[0] > leads[1] and f.get("scores", leads[0] > 0) == (leads[0] > 0)


def last_capture_counts(s):
    return not s.position.stock and s.rules.leftovers == "capture"


def can_capture(s):
    return {move.card for move in s.position.moves() if move.take}


def odd(position):
    """The ranks of which an odd number are still in play, hidden cards and all."""
    ranks = [card.rank for card in without(DECK.cards, sum(position.piles, ()))]
    return {rank for rank in ranks if ranks.count(rank) % 2}


def odd_after(s):
    piles = (s.pile + s.won, s.position.piles[1 - s.side])
    return odd(replace(s.position, piles=piles))


def deals(s):
    return len(s.position.hands) == 4 and s.position.dealer % 2 == s.side


def unpairs(s, f):
    before, after = odd(s.position), odd_after(s)
    return len(after) > len(before) and set(f["odd"]) == after - before


def held(cards, rank):
    return sum(card.rank == rank for card in cards)


def partner_lost(s, rank):
    (seat, laid, _), (_, reply, _) = s.position.since_deal[-2:]
    lost = not laid.take and laid.card.rank == rank and laid.card in reply.take
    return lost and seat == (s.position.turn + 2) % 4 and held(s.out, rank)


def lays(s, rank):
    return not s.won and s.move.card.rank == rank


def match_ends(s, f):
    """After each line, 1 if the seat has won the match, -1 if it has lost, or 0."""
    for line in (f["line"], f["worse_line"]):
        end = reduce(scopa.Position.play, line, s.position)
        winner = scopa.Sheet(s.rules, end.totals).after(end).winner
        assert end.over
        assert match_by_force(s.position.play(line[0]), s.side) == match_by_force(end, s.side)
        yield 0 if winner is None else 1 if winner == s.side else -1


def decides_match(s, f):
    good, bad = match_ends(s, f)
    return (
        good > bad
        and f.get("wins", good == 1) == (good == 1)
        and f.get("loses", bad < 0) == (bad < 0)
    )


# Each takes the move that the reason is about, the facts, and for some the better move.
CLAIMS = {
    "see-total": lambda s, f: f["total"] == total(s.position.table) > 0,
    "see-empty-table": lambda s, f: not s.position.table,
    "see-card": lambda s, f: f["card"] in (s.position.hand if f["held"] else s.position.table),
    "see-race": lambda s, f: (
        f["count"] == count(s.pile, f["race"])
        and f["left"] == count(s.out + s.position.table + s.position.hand, f["race"])
    ),
    "see-next": lambda s, f: s.rival_next() and f["who"].seat == s.after.turn,
    "see-hand": lambda s, f: f["count"] == len(s.position.hand) > 1,
    "see-rivals": lambda s, f: can_capture(s) and s.kept,
    "see-no-stock": lambda s, f: not s.position.stock,
    "see-last-hand": lambda s, f: (
        not s.position.stock and set(f["cards"]) == set(s.position.hands[f["who"].seat])
    ),
    "see-takers": lambda s, f: f["count"] == len(can_capture(s)),
    "sweeps": lambda s, f: (
        s.swept and f["point"] == s.rules.point_per_scopa and (f["point"] or s.rules.most_scope)
    ),
    "wins-prize": lambda s, f: f["card"] in s.won and s.is_a(f["card"], "prize"),
    "wins-more": lambda s, f: f["count"] == count(s.won, f["race"]) > 0 and s.race_open(f["race"]),
    "settles": lambda s, f: (
        f["count"] == count(s.pile + s.won, f["race"]) > count(DECK.cards, f["race"]) / 2
        and s.race_open(f["race"])
    ),
    "wins-seven": lambda s, f: f["card"] in s.won and s.is_a(f["card"], "seven"),
    "wins-six": lambda s, f: f["card"] in s.won and f["card"].rank == 6 and s.rules.sixes_break_tie,
    "wins-best-of-suit": lambda s, f: s.tops_suit(f["card"]),
    "wins-napola": lambda s, f: s.napola_needs(f["card"]),
    "plans": lambda s, f: s.can_take_later(f["card"], f["take"]),
    "can-wait": lambda s, f: (
        s.can_take_later(f["card"], f["take"]) and not rivals_for(s, f["take"])
    ),
    "may-wait": lambda s, f: (
        s.can_take_later(f["card"], f["take"])
        and all(s.passed_over(f["who"].seat, rank) for rank in rivals_for(s, f["take"]))
    ),
    "keeps-ace": lambda s, f: s.rules.ace_takes_all and f["card"] in s.kept and f["card"].rank == 1,
    "saves-capture": lambda s, f: (
        last_capture_counts(s) and f["card"] in s.kept and s.takes(f["card"])
    ),
    "too-high": lambda s, f: left(s, f) and total(s.table) > 10 and not s.sweepers(DECK.cards),
    "too-low": lambda s, f: left(s, f) and total(s.table) < 5 and not s.sweepers(DECK.cards),
    "none-out": lambda s, f: sweep_counted(s, f) and f["out"] == 0,
    "few-out": lambda s, f: sweep_counted(s, f) and f["out"] in (1, 2),
    "risks-sweep": lambda s, f: sweep_counted(s, f) and f["out"] > 0 and worth_the_risk(s, f),
    "passed-over": lambda s, f: (
        left(s, f)
        and {card.rank for card in s.sweepers(s.out)} == {f["rank"]}
        and s.passed_over(f["who"].seat, f["rank"])
    ),
    "keeps": lambda s, f: f["card"] in s.kept and s.is_a(f["card"], f["what"]),
    "shields": lambda s, f: f["card"] in s.table and not rivals_for(s, [f["card"]]),
    "no-sums": lambda s, f: all(len(take) == 1 for _, take in s.threats()),
    "no-takers": lambda s, f: not s.threats(),
    "few-takers": lambda s, f: set(f["ranks"]) == {rank for rank, _ in s.threats()},
    "plays-out": lambda s, f: f["line"][0] == s.move and lines_differ(s, f),
    "only-play": lambda s, f: s.position.moves() == [s.move],
    "takes": lambda s, f: f["count"] == len(s.won) > 0,
    "lays": lambda s, f: (
        not s.won
        and f["forced"] == (not can_capture(s))
        and f["sevens"] == (s.rules.primiera != "none")
        and f["spare"]
        == (f["forced"] and not any(s.is_a(s.move.card, w) for w in ("coin", "seven")))
    ),
    "see-dealer": lambda s, f: f["ours"] == deals(s) and len(s.position.moves()) > 1,
    "see-doubles": lambda s, f: held(s.position.hand, s.move.card.rank) > 1,
    "see-partner": lambda s, f: (
        f["who"].seat == (s.position.turn + 2) % 4 and partner_lost(s, s.move.card.rank)
    ),
    "pariglio": lambda s, f: deals(s) and len(s.won) == 2 and odd_after(s) == odd(s.position),
    "spariglio": lambda s, f: not deals(s) and unpairs(s, f),
    "quarantotto": lambda s, f: (
        deals(s)
        and len(odd_after(s)) < len(odd(s.position))
        and set(f["odd"]) == odd(s.position) - odd_after(s)
    ),
    "doppia": lambda s, f: lays(s, f["rank"]) and held(s.kept, f["rank"]),
    "compagno": lambda s, f: lays(s, f["rank"]) and partner_lost(s, f["rank"]),
    "mulinello": lambda s, f: (
        s.swept and s.rival_next() and not s.position.since_deal[-1].table and not s.after.table
    ),
    "sette": lambda s, f: (
        [c for c in s.position.hand if c.rank == 7] == [f["card"]] != [s.move.card]
    ),
    "franca": lambda s, f: (
        held(s.table, f["rank"])
        and held(s.kept, f["rank"])
        and not held(s.out, f["rank"])
        and not s.sweepers(s.out)
    ),
    "for-match": lambda s, f: f["line"][0] == s.move and decides_match(s, f),
    "against-match": lambda s, f: f["worse_line"][0] == s.move and decides_match(s, f),
    "unpairs": lambda s, f: deals(s) and unpairs(s, f),
    "misses-spariglio": lambda s, f, b: (
        not deals(s)
        and f["take"] == b.move.take
        and len(odd_after(b)) > len(odd(s.position)) >= len(odd_after(s))
    ),
    "misses-doppia": lambda s, f, b: (
        lays(s, f["rank"])
        and not held(s.kept, f["rank"])
        and CLAIMS["doppia"](b, {"rank": f["double"]})
        and held(s.out, f["double"]) < held(s.out, f["rank"])
    ),
    "misses-compagno": lambda s, f, b: not lays(s, f["rank"]) and CLAIMS["compagno"](b, f),
    "misses-sweep": lambda s, f, b: b.swept and not s.swept and f["card"] == b.move.card,
    "misses-prize": lambda s, f, b: f["card"] not in s.won and CLAIMS["wins-prize"](b, f),
    "wins-fewer": lambda s, f, b: (
        count(s.won, f["race"]) == f["count"] < f["more"] == count(b.won, f["race"])
        and s.race_open(f["race"])
    ),
    "misses-seven": lambda s, f, b: f["card"] not in s.won and CLAIMS["wins-seven"](b, f),
    "misses-six": lambda s, f, b: f["card"] not in s.won and CLAIMS["wins-six"](b, f),
    "misses-best-of-suit": lambda s, f, b: f["card"] not in s.won and b.tops_suit(f["card"]),
    "misses-napola": lambda s, f, b: f["card"] not in s.won and b.napola_needs(f["card"]),
    "misses-plan": lambda s, f, b: (
        b.can_take_later(f["card"], f["take"]) and not s.can_take_later(f["card"], f["take"])
    ),
    "hurries": lambda s, f, b: (
        b.can_take_later(s.move.card, s.move.take)
        and f["sure"] == (not rivals_for(b, s.move.take))
        and all(b.passed_over(f["who"].seat, rank) for rank in rivals_for(b, s.move.take))
    ),
    "spends-ace": lambda s, f: s.rules.ace_takes_all and s.move.card.rank == 1 and s.kept,
    "takes-early": lambda s, f: last_capture_counts(s) and s.won and s.kept,
    "leaves-sweep": lambda s, f: sweep_counted(s, f) and f["out"] > 0,
    "gives-away": lambda s, f: (
        not s.won
        and s.is_a(s.move.card, f["what"])
        and all_can(s, f["ranks"], lambda take: s.move.card in take)
    ),
    "exposes": lambda s, f: all_can(s, f["ranks"], lambda take: f["card"] in take),
    "offers-sums": lambda s, f: all_can(s, f["ranks"], lambda take: len(take) > 1),
    "offers-more": lambda s, f: all_can(s, f["ranks"], bool),
    "answered": lambda s, f: (
        f["worse_line"][0] == s.move
        and (f["who"].seat, f["card"]) == (s.after.turn, f["worse_line"][1].card)
        and lines_differ(s, f)
    ),
    "ends-worse": lambda s, f: f["worse_line"][0] == s.move and lines_differ(s, f),
}


def holds(reason, position, advised):
    facts = reason.facts
    better = [Seen(position, facts["better"])] if "better" in facts else []
    seen = Seen(position, facts.get("move", advised))
    on_show = set(reason.cards) <= {*position.hand, *position.table}
    return on_show and CLAIMS[reason.kind](seen, facts, *better)
