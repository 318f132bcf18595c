"""A first turn, for someone who knows no card game: watch Fox open, and then open the same way."""

from dataclasses import replace

from cardgames.core.notation import read_choice
from cardgames.core.showing import Row
from cardgames.core.speech import Who
from cardgames.core.tasks import ONWARD, Puzzle, Question, chain, exercise
from cardgames.scala40.engine import rulebook
from cardgames.scala40.engine.cards import words
from cardgames.scala40.engine.dealing import position
from cardgames.scala40.engine.game import GAME
from cardgames.scala40.engine.round import Position
from cardgames.scala40.engine.rules import Rules
from cardgames.scala40.teaching.ask.parts import FOX, YOU
from cardgames.scala40.teaching.goals import discards, lays

_FOXS_SET, _FOXS_RUN, _FOXS_REST = "8h 8d 8c", "5s 6s 7s", "2h 4h Kh Ad Jc 3s Qs"
_YOUR_SET, _YOUR_RUN, _SPARE = "10h 10d 10s", "3c 4c 5c", "6h 2d 9d"


@exercise(GAME)
def watch_a_turn(rules: Rules) -> Question:
    """Fox draws, opens and discards, one picture at a time."""
    yours = f"{_YOUR_SET} {_YOUR_RUN} {_SPARE} Jh Qd 7c Ks"
    dealt = position(
        rules=rules,
        hands=f"{yours} / {_FOXS_SET} {_FOXS_RUN} {_FOXS_REST}",
        stock="2c",
        discards="3d",
        turn=FOX,
        dealer=YOU,
    )
    drawn = dealt.play("draw")
    laid = drawn.play(f"lay {_FOXS_SET}").play(f"lay {_FOXS_RUN}")
    ended = laid.play("discard 2c")
    first, second = (meld.points(rules) for meld in laid.melds)

    def hand(now: Position, seat: int) -> Row:
        held = tuple(sorted(now.hands[seat], key=lambda card: (card.suit, card.rank)))
        return Row(words("hand-of", who=Who(seat)), held, face_down=seat == FOX)

    def melds(key: str) -> tuple[Row, ...]:
        return tuple(Row(words(key, points=each.points(rules)), each.cards) for each in laid.melds)

    # The table comes last, when every word that is written on it has been explained.
    stock = Row(words("watch-stock"), drawn.stock[:1], face_down=True)
    pictures = [
        ((hand(dealt, YOU),), words("watch-aim")),
        ((stock, hand(drawn, FOX)), words("watch-draw")),
        (melds("watch-meld"), words("watch-lay")),
        (
            melds("watch-points"),
            words("watch-open", first=first, second=second, total=first + second),
        ),
    ]
    *earlier, last = (
        Question(
            ask=said,
            show=shown,
            accepted=(ONWARD.key,),
            ruling=rulebook.TURN.allows("watch-silence", ()),
            look=words("watch-look"),
            choices=(ONWARD,),
            at_once=True,
        )
        for shown, said in pictures
    )
    ending = rulebook.TURN.allows("watch-discard", ended.discards[-1:])
    return chain([*earlier, replace(last, ruling=ending, after=(ended,))])


def _your_turn(rules: Rules, hand: str, *laid: str) -> Position:
    """Fox's melds stay on the table as examples, and the learner is shown only a few cards."""
    return position(
        rules=rules,
        hands=f"{' '.join(laid)} {hand} / {_FOXS_REST}",
        melds=f"{_FOXS_SET} / {_FOXS_RUN}",
        discards="3d 2c",
        dealer=YOU,
        drawn="yes",
        steps=" / ".join(f"lay {meld}" for meld in laid),
    )


@exercise(GAME)
def first_meld(rules: Rules, kind: str) -> Puzzle:
    """Lay a `"set"` from six cards, or the `"run"` that follows it and brings the total past 40."""
    if read_choice(kind, "kind", ("set", "run")) == "set":
        start = _your_turn(rules, f"{_YOUR_SET} {_SPARE}")
    else:
        start = _your_turn(rules, f"{_YOUR_RUN} {_SPARE}", _YOUR_SET)
    goal = replace(lays(kind), ask=words("first-meld", kind=kind), cannot=None, explain=None)
    return Puzzle(replace(start, undo=None), goal)


@exercise(GAME)
def first_discard(rules: Rules) -> Puzzle:
    """End that turn, which opens."""
    start = _your_turn(rules, _SPARE, _YOUR_SET, _YOUR_RUN)
    return Puzzle(
        replace(start, undo=None),
        replace(discards(), ask=words("first-discard"), skill=None, rule=rulebook.TURN),
    )
