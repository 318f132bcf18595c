"""Sweeps, the table after one, and the cards left at the end of a round."""

from dataclasses import replace

from cardgames.core.cards import Cards, without
from cardgames.core.deal_tasks import seat_choices
from cardgames.core.notation import CardsText, read_choice, read_number
from cardgames.core.rulings import Ruling
from cardgames.core.showing import Ring, Row
from cardgames.core.speech import Who, sentences
from cardgames.core.tasks import NO, YES, Choice, Question, Slip, exercise
from cardgames.scopa.engine import rulebook
from cardgames.scopa.engine.deck import DECK, words
from cardgames.scopa.engine.game import GAME
from cardgames.scopa.engine.moves import Move
from cardgames.scopa.engine.round import Position
from cardgames.scopa.engine.rules import Rules
from cardgames.scopa.engine.sweeps import clearing, sweepers
from cardgames.scopa.teaching import mistakes
from cardgames.scopa.teaching.ask.dealing import deals_again, ring_of
from cardgames.scopa.teaching.ask.parts import (
    FOX,
    YOU,
    after_words,
    choices,
    some_cards,
    staged,
    yes_or_no,
)

MOMENTS = {"middle": "ask-scopa-middle", "hand": "ask-scopa-hand", "round": "ask-scopa-round"}
MIDDLE, NOWHERE = "middle", "nowhere"


def _small_table(rules: Rules) -> tuple[int, int]:
    """The fewest players, and their sides, among whom "who?" is more than a toss of a coin."""
    return min(table for table in rules.tables if table[0] > 2)


def _is_scopa(position: Position, move: Move) -> bool:
    return any(position.play(move).sweeps)


@exercise(GAME)
def is_it_scopa(
    rules: Rules, table: CardsText, last_of: str = "middle", lays: CardsText = "5c"
) -> Question | None:
    """A card takes this whole table as the last of a hand or round, or `lays` on an empty one."""
    laid, moment = DECK.read(table), read_choice(last_of, "last_of", [*MOMENTS])
    found = clearing(laid, rules) if laid else some_cards(lays)
    if not found or (moment == "hand" and not deals_again(rules)):
        return None
    card, *spare = (found[0], *without(DECK.cards, (*laid, found[0]))[::-7])
    hands = ((card, spare[0]), (spare[1],)) if moment == "middle" else ((card,), ())
    # Rules that refill the table leave it empty only once the stock has gone.
    stock = 0 if moment == "round" or (rules.refill and not laid) else 12
    before, move = staged(rules, hands, laid, stock=stock), Move(card, laid)
    after, scopa = before.play(move), _is_scopa(before, move)
    ruling = after.events[1 if laid else 0].ruling
    if scopa and moment == "hand":
        ruling = replace(ruling, rule=rulebook.LAST_CARD)
        if not rules.last_card_scopa:
            ruling = after_words(words("more-to-come"), ruling)
    refills = [event.ruling.message for event in after.events if event.kind == "refill"]
    ruling = replace(ruling, message=sentences(ruling.message, *refills))
    ask = words(MOMENTS[moment] if laid else "ask-scopa-empty", card=card)
    if not laid:
        look = words("look-at-taken")
        ask = sentences(words("no-stock-to-refill"), ask) if rules.refill else ask
    else:
        look = words("look-at-cleared-table" if rules.last_card_scopa else "look-at-stock")
    generous = before.under(replace(rules, last_card_scopa=True))
    return Question(
        ask=ask,
        show=(before,),
        accepted=(yes_or_no(scopa),),
        ruling=ruling if laid else replace(ruling, rule=rulebook.SCOPA),
        look=look,
        skill="sweeps",
        choices=(YES, NO),
        slips=(
            Slip(mistakes.LAST_CARD_COUNTS, yes_or_no(_is_scopa(generous, move))),
            Slip(mistakes.EMPTY_IS_SCOPA, yes_or_no(scopa or not laid)),
            # At the round's end, saying no is simply the rule of other tables.
            *([Slip(mistakes.NO_LAST_CARD, NO.key)] if moment == "hand" else []),
        ),
        after=(after,),
    )


def marking(swept: Position) -> Question:
    """Turn up one of the cards just won, as the mark of a scopa."""
    won = swept.events[0].ruling.cards

    def explain(answer: Cards) -> Ruling:
        if len(answer) == 1:
            return rulebook.SCOPA.allows("marked", answer, card=answer)
        return rulebook.SCOPA.refuses("mark-just-one", answer, count=len(answer))

    return Question(
        ask=words("ask-mark"),
        show=(Row(words("row-you-took"), won, pickable=True),),
        accepted=tuple((card,) for card in won),
        ruling=explain(won[:1]),
        look=words("look-at-mark"),
        skill="sweeps",
        explain=explain,
    )


@exercise(GAME)
def after_scopa(rules: Rules, players: int | None = None, stock: int = 12) -> Question:
    """The learner deals and Fox has swept: where new cards go, if any do."""
    players = _small_table(rules)[0] if players is None else read_number(players, "players", 2, 6)
    stock = read_number(stock, "stock", 1, 24)
    table = DECK.read("6b")
    card = sweepers(table, DECK.cards, rules)[0]
    spare = without(DECK.cards, (*table, card))[::-1]
    hands = tuple((card,) if seat == FOX else (spare[seat],) for seat in range(players))
    before = staged(rules, hands, table, stock=stock, turn=FOX)
    before = replace(before, dealer=YOU)
    move = Move(card, table)

    def place(refill: bool) -> str:
        dealing = replace(rules, refill=refill, short_stock=True)
        return MIDDLE if before.under(dealing).play(move).table else NOWHERE

    after = before.play(move)
    ruling = after.events[-1].ruling if after.table else rulebook.REFILL.allows("stays-empty")
    return Question(
        ask=words("ask-after-scopa"),
        show=(replace(ring_of(after), stock=stock, face_up=()),),
        accepted=(place(rules.refill),),
        ruling=ruling,
        look=words("look-after-scopa"),
        skill="leftovers",
        choices=(
            *seat_choices(players),
            Choice(MIDDLE, words("table"), MIDDLE),
            *choices("choice-nowhere"),
        ),
        slips=(Slip(mistakes.REFILLS, place(True)), Slip(mistakes.NO_REFILL, place(False))),
        after=(ring_of(after),),
    )


@exercise(GAME)
def leftovers(rules: Rules, table: CardsText, took: int, played: int) -> Question | None:
    """Who gets the table, when one seat `took` last and another `played` the table's last card."""
    players, sides = _small_table(rules)
    took, played = (read_number(seat, "seat", 0, 2) for seat in (took, played))
    *rest, last = laid = some_cards(table)
    hands = tuple((last,) if seat == played else () for seat in range(players))
    before = staged(rules, hands, tuple(rest), turn=played, sides=sides)
    before, move = replace(before, last_capture=took % sides), Move(last)
    if not before.check(move):
        return None

    def seats(way: str) -> tuple[str, ...]:
        piles = before.under(replace(rules, leftovers=way)).play(move).piles
        return tuple(f"seat-{seat}" for seat in range(players) if piles[seat % sides])

    ring = Ring(played, (0,) * players, 0, laid)
    return Question(
        ask=words("ask-leftovers", took=Who(took), played=Who(played)),
        show=(ring,),
        accepted=seats(rules.leftovers),
        ruling=before.play(move).events[-1].ruling,
        look=words("look-at-leftovers"),
        skill="leftovers",
        choices=seat_choices(players),
        slips=(
            *(Slip(mistakes.LAST_TO_PLAY, seat) for seat in seats("play")),
            *(Slip(mistakes.LAST_TO_TAKE, seat) for seat in seats("capture")),
        ),
    )
