"""Questions about Scopa, for `quiz`."""

from cardgames.core import deal_tasks
from cardgames.core.showing import Ring
from cardgames.core.tasks import Question, exercise
from cardgames.scopa.dealing import deal
from cardgames.scopa.game import GAME
from cardgames.scopa.rules import Rules


@exercise(GAME)
def first_cards(rules: Rules, dealer: int) -> Question:
    dealt = deal(rules, 4, seed=dealer, dealer=dealer)
    done = Ring(dealer, tuple(map(len, dealt.hands)), len(dealt.stock), dealt.table)
    return deal_tasks.first_cards(GAME, done)
