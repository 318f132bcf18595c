"""Questions about what makes a meld, what it is worth and what it takes."""

from dataclasses import replace

from cardgames.core.cards import Card, Cards
from cardgames.core.errors import ImpossibleError
from cardgames.core.notation import split_groups
from cardgames.core.rulings import Ruling
from cardgames.core.showing import Row
from cardgames.core.speech import Message, sentences
from cardgames.core.tasks import Choice, Question, Slip, exercise, picked
from cardgames.scala40.engine import rulebook, search
from cardgames.scala40.engine.cards import ACE, JOKER, words
from cardgames.scala40.engine.deck import DECK
from cardgames.scala40.engine.game import GAME
from cardgames.scala40.engine.meld_rulings import check_meld, describe, has_cheap_ace, stand_ins
from cardgames.scala40.engine.melds import Meld, arrange, melds_in
from cardgames.scala40.engine.openings import checked_hand, points_of, with_points
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.engine.search import Melds
from cardgames.scala40.teaching.ask.parts import fox_claims, miscounts, read_melds
from cardgames.scala40.teaching.mistakes.counts import miscounted_melds, missed_best
from cardgames.scala40.teaching.mistakes.shapes import allowing, false_melds

_KINDS = (
    Choice("set", words("choice-set")),
    Choice("run", words("choice-run")),
    Choice("neither", words("choice-neither")),
)


def _shape(cards: Cards, rules: Rules) -> Ruling:
    """Like `check_meld`, for a learner who has yet to hear what melds are worth."""
    meld = arrange(cards, rules)
    if meld is None:
        return check_meld(cards, rules)
    rule = rulebook.RUN if meld.is_run else rulebook.SET
    said = [words("meld-shape", cards=meld.cards, run=meld.is_run)]
    if meld.stands_for:
        said.append(stand_ins(meld))
    return Ruling(True, rule, sentences(*said), meld.cards)


def _nearest_kind(cards: Cards) -> str:
    return "set" if len({card.rank for card in cards if card != JOKER}) == 1 else "run"


def _skill(cards: Cards) -> str:
    return "jokers" if JOKER in cards else f"{_nearest_kind(cards)}s"


@exercise(GAME)
def meld_kind(rules: Rules, cards: str) -> Question:
    """Say whether these cards are a set, a run or neither."""
    group = checked_hand(DECK.read(cards))
    ruling, kind = _shape(group, rules), _nearest_kind(group)
    return Question(
        ask=words("ask-meld-kind"),
        show=(Row(words("row-your-cards"), group),),
        accepted=(kind if ruling else "neither",),
        ruling=ruling,
        look=words("look-meld-kind"),
        skill=_skill(group),
        choices=_KINDS,
        slips=tuple(Slip(mistake, kind) for mistake in allowing(group, rules)),
    )


@exercise(GAME)
def completes(rules: Rules, cards: str, options: str) -> Question:
    """Tap the one of `options` that makes a meld with `cards`."""
    held, offered = DECK.read_together([cards, options])
    right = [card for card in offered if arrange((*held, card), rules)]
    if not right:
        raise ImpossibleError(words("question-has-no-meld", cards=held + offered))
    return Question(
        ask=words("ask-completes"),
        show=(Row(words("row-your-cards"), held), Row(words("row-pick"), offered, pickable=True)),
        accepted=tuple((card,) for card in right),
        ruling=_shape((*held, right[0]), rules),
        look=words("look-completes", cards=held),
        skill=_skill((*held, right[0])),
        one_tap=True,
        slips=tuple(
            Slip(each, (card,)) for card in offered for each in allowing((*held, card), rules)
        ),
        explain=lambda answer: _shape((*held, *answer), rules),
    )


@exercise(GAME)
def find_meld(rules: Rules, cards: str) -> Question:
    """Pick any meld out of these cards."""
    hand = checked_hand(DECK.read(cards))
    melds = [meld.cards for meld in melds_in(hand, rules=rules)]
    if not melds:
        raise ImpossibleError(words("question-has-no-meld", cards=hand))
    return Question(
        ask=words("ask-find-meld"),
        show=(Row(words("row-your-cards"), hand, pickable=True),),
        accepted=tuple(dict.fromkeys(map(picked, melds))),
        ruling=_shape(melds[0], rules),
        look=words("look-lays", kind="meld"),
        skill=_skill(melds[0]),
        slips=tuple(Slip(mistake, group) for mistake, group in false_melds(hand, rules)),
        explain=lambda answer: _shape(answer, rules),
    )


def _meld_rows(melds: Melds, label: str) -> tuple[Row, ...]:
    return tuple(Row(words(label, run=meld.is_run), meld.cards) for meld in melds)


def _notes(melds: Melds, rules: Rules) -> list[Message]:
    notes = [
        words("joker-counts", value=value)
        for meld in melds
        for card, value in zip(meld.cards, meld.values(rules), strict=True)
        if card == JOKER
    ]
    if any(meld.low == ACE for meld in melds):
        notes.append(words("low-ace-counts", value=rules.low_ace))
    if any(has_cheap_ace(meld, rules) for meld in melds):
        notes.append(words("high-ace-counts", value=rules.high_ace))
    return notes


def _worth(melds: Melds, rules: Rules) -> Question:
    points = points_of(melds, rules)
    if len(melds) == 1:
        ruling = describe(melds[0], rules)
    else:
        total = words("melds-make", melds=with_points(melds, rules), points=points)
        ruling = Ruling(True, rulebook.VALUES, sentences(total, *_notes(melds, rules)), _all(melds))
    return Question(
        ask=words("ask-worth", count=len(melds)),
        show=_meld_rows(melds, "row-meld"),
        accepted=(points,),
        ruling=replace(ruling, rule=rulebook.VALUES),
        look=words("look-worth"),
        skill="values",
        slips=miscounts(miscounted_melds(melds, rules), points),
    )


def _all(melds: Melds) -> Cards:
    return tuple(card for meld in melds for card in meld.cards)


@exercise(GAME)
def worth(rules: Rules, melds: str) -> Question:
    """Say what these melds are worth together."""
    return _worth(read_melds(melds, rules), rules)


@exercise(GAME)
def fox_counts(rules: Rules, melds: str, mistake: str) -> Question:
    """Fox counts the melds by the wrong rule of this mistake. Say whether Fox is right."""
    laid = read_melds(melds, rules)
    return fox_claims(_worth(laid, rules), miscounted_melds(laid, rules), mistake, "ask-fox-counts")


@exercise(GAME)
def most_points(rules: Rules, cards: str) -> Question:
    """Say how many points these cards can lay at most."""
    hand = checked_hand(DECK.read(cards))
    rules = replace(rules, jokers_in_opening=True)  # This is about worth, not about opening.
    best = search.most_points(hand, rules)
    if not best:
        raise ImpossibleError(words("question-has-no-meld", cards=hand))
    points = points_of(best, rules)
    return Question(
        ask=words("ask-most-points"),
        show=(Row(words("row-your-cards"), hand),),
        accepted=(points,),
        ruling=rulebook.OPENING.allows(
            "most-points-are", _all(best), melds=with_points(best, rules), points=points
        ),
        look=words("look-most-points"),
        skill="opening",
        slips=miscounts(missed_best(hand, rules), points),
    )


@exercise(GAME)
def fits(rules: Rules, melds: str, cards: str) -> Question:
    """Pick every card that a meld would take by itself."""
    DECK.read_together([*split_groups(melds), cards])  # No card may be there three times.
    table, hand = read_melds(melds, rules), checked_hand(DECK.read(cards))

    def taker(card: Card) -> Meld | None:
        return next((meld for meld in table if meld.takes(card)), None)

    right = tuple(card for card in hand if taker(card))

    def explain(answer: Cards) -> Ruling | None:
        for card in hand:
            meld = taker(card)
            if bool(meld) != (card in answer):
                joined = meld.cards if meld else ()
                return rulebook.ATTACH.refuses("card-fits", (card, *joined), card=card, meld=joined)
        return None

    return Question(
        ask=words("ask-fits"),
        show=(
            *_meld_rows(table, "row-on-table"),
            Row(words("row-your-cards"), hand, pickable=True),
        ),
        accepted=(picked(right),),
        ruling=rulebook.ATTACH.allows("cards-fit", right, cards=right),
        look=words("look-attaches"),
        skill="attaching",
        explain=explain,
    )
