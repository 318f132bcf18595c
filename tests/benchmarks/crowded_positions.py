"""The slowest answer on made-up, crowded positions, beside the same on ordinary ones."""

import random
import time
from argparse import Namespace
from collections import defaultdict
from functools import partial

from cardgames import scala40, scopa
from cardgames.core.cards import codes, without
from cardgames.core.coaching import LEVELS
from cardgames.core.errors import InputError
from cardgames.games import GAMES
from cardgames.scala40.engine.melds import melds_in
from cardgames.scopa.referee import commands
from tests.benchmarks.referee_questions import slowest_questions
from tests.benchmarks.report import compare
from tests.visitor import Visitor

A_SECOND = 1000
SCOPA_RULES = (
    *("standard", "alley", "quindici", "quindici fewest_cards=yes", "asso-piglia-tutto"),
    *("scopone-10 capture=fifteen", "alley capture=fifteen"),
)


def link(cards):
    return "-".join(card.code for card in cards) or "none"


def low_cards(rng, count):
    """Low cards add up in the most ways."""
    blur = rng.choice((1, 3, 8))
    return sorted(scopa.GAME.deck.cards, key=lambda card: card.rank + blur * rng.random())[:count]


def scopa_cards(rng, rules, table_size):
    table = low_cards(rng, table_size)
    rest = list(without(scopa.GAME.deck.cards, table))
    rest = rng.sample(rest, len(rest)) if rng.random() < 0.5 else sorted(rest)
    held = scopa.Rules.read(rules).hand_size
    return tuple(rest[:held]), tuple(table), tuple(rest[held:])


def scala_cards(rng):
    """A hand and melds from few ranks and suits, so that nearly everything fits together."""
    low, span = rng.randint(1, 8), rng.randint(4, 13)
    suits = rng.sample(["hearts", "diamonds", "clubs", "spades"], 4 if span < 8 else 2)
    deck = scala40.GAME.deck.cards
    pool = [c for c in deck if c.is_joker or (c.suit in suits and (c.rank - low) % 13 < span)]
    opened, melds = rng.random() < 0.5, []
    hand = rng.sample(pool, rng.randint(6, 11) if opened else 14)
    pool = without(deck if rng.random() < 0.3 else pool, hand)
    for _ in range(rng.randint(opened, 7)):
        if found := list(melds_in(pool, 4)):
            melds.append(rng.choice(found).cards)
            pool = without(pool, melds[-1])
    return opened, tuple(hand), melds


def page_jobs(game, cards, tasks, rules):
    """Each tap on a teacher's position, for a pupil and on the projector."""
    query = f"/v1?rules={rules.replace(' ', '+')}"
    visitor = Visitor()
    yield "set-up", partial(visitor.go, f"teach/present/{game}/setup/{cards}{query}")
    for task in tasks:
        yield "link", partial(visitor.go, f"position/{game}/{cards}/task.{task}{query}")
        if runner := getattr(visitor.session.page, "runner", None):
            if runner.task.goal.cannot:
                yield "wrong move", partial(visitor.tap, "cannot")
            if not runner.done:
                yield from (("hint", partial(visitor.tap, "hint")) for _ in range(3))
            slips = [slip.answer for slip in runner.task.slips if not isinstance(slip.answer, str)]
            for move in slips[:1]:
                yield "wrong move", partial(runner.attempt.attempt, move)
            visitor.go(f"teach/present/{game}/cards/{cards}/task.{task}{query}")
            yield "ask the class", partial(visitor.tap, "ask")
            visitor.tap("ask")


def thinking_jobs(game, position):
    coach, view = GAMES[game].coach, position.view(0)
    yield from (("bots", partial(coach.choose, view, level, 1)) for level in LEVELS)
    yield "coach", partial(coach.advise, view)
    if game == "scopa":
        yield "coach", partial(coach.judge, view, [position.moves()[-1]])


def scopa_jobs(rng, crowded):
    rules = rng.choice(SCOPA_RULES)
    hand, table, _ = scopa_cards(rng, rules, 12 if crowded else 4)
    cards = f"hand.{link(hand)}/table.{link(table)}/fox.none"
    yield from page_jobs("scopa", cards, ("play", "take", "scopa", "best", "safe"), rules)
    for size in (rng.randint(7, 11), rng.randint(12, 28)) if crowded else (4,):
        hand, table, rest = scopa_cards(rng, rules, size)
        yield from thinking_jobs("scopa", scopa.position(rules=rules, hand=hand, table=table))
        asked = {"rules": rules, "lang": "en", "table": codes(table), "last_capture": None}
        capture = Namespace(**asked, play=hand[0].code, take=None)
        yield "command", partial(commands.capture, capture)
        for piles in ((), rest[len(hand) :]) if len(hand) == 3 else ():
            advise = Namespace(**asked, hand=codes(hand), mine=codes(piles), theirs="")
            yield "command", partial(commands.advise, advise)


def scala_jobs(rng, crowded):
    rules = rng.choice(("standard", "farm", "standard keep_joker=yes attach_at_once=no"))
    opened, hand, melds = scala_cards(rng) if crowded else (False, scala40.deal(seed=1).hand, [])
    hand = hand if crowded else (*hand, scala40.GAME.deck.cards[0])
    table = "_".join(map(link, melds)) or "none"
    start = f"opened.{'yes' if opened else 'no'}/hand."
    drawn = f"{start}{link(hand)}/discard.none/melds.{table}"
    tasks = ("open", "lay", "attach", "joker", "close", "discard")
    yield from page_jobs("scala40", drawn, tasks, rules)
    to_draw = f"{start}{link(hand[1:])}/discard.{link(hand[:1])}/melds.{table}"
    yield from page_jobs("scala40", to_draw, ("take", "turn"), rules)
    visitor = Visitor()
    for question in (
        f"take/{start}{link(hand[1:])}/card.{link(hand[:1])}/melds.{table}",
        f"open/hand.{link(hand)}",
    ):
        yield "referee", partial(visitor.go, f"referee/scala40/{question}/v1?rules=farm")
    parts = {"rules": rules, "melds": melds or None, "opened": "0 1" if opened else "1"}
    for held in ({"hand": hand, "drawn": "yes"}, {"hand": hand[1:], "discards": hand[:1]}):
        yield from thinking_jobs("scala40", scala40.position(**parts, **{"drawn": "no"} | held))


def slowest(jobs, crowded, seeds):
    """For each kind of job, the most milliseconds of processor time that one took, and its seed."""
    worst = defaultdict(lambda: (0.0, 0))
    for seed in seeds:
        for kind, job in jobs(random.Random(seed), crowded):
            start = time.process_time()
            try:
                job()
            except InputError:
                continue
            worst[kind] = max(worst[kind], ((time.process_time() - start) * 1000, seed))
    return worst


def referee_jobs(rng, crowded):
    visitor = Visitor("referee")
    easy = ["referee/scopa/take/card.7c/table.7d-4s-3b/v1"]
    return (("referee", partial(visitor.go, q)) for q in (slowest_questions() if crowded else easy))


def run(positions=12):
    met = []
    for name, jobs in (
        ("Scopa", scopa_jobs),
        ("Scala Quaranta", scala_jobs),
        ("Both", referee_jobs),
    ):
        slowest(jobs, False, [0])  # Loads the words.
        usual = slowest(jobs, False, range(3))
        for kind, (took, seed) in slowest(jobs, True, range(positions)).items():
            baseline = usual[kind][0]
            met.append(
                compare(f"{name}: {kind} (seed {seed})", took, baseline, A_SECOND / baseline)
            )
    return all(met)
