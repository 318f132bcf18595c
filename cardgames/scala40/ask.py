"""Questions about Scala Quaranta, for `quiz`."""

from cardgames.core.showing import Row
from cardgames.core.speech import Who
from cardgames.core.tasks import Question, exercise
from cardgames.scala40.deck import DECK, words
from cardgames.scala40.game import GAME
from cardgames.scala40.rules import Rules
from cardgames.scala40.scoring import penalty


@exercise(GAME)
def hand_cost(rules: Rules, cards: str) -> Question:
    counted = penalty(cards)
    return Question(
        ask=words("ask-cost"),
        show=(Row(words("hand-of", who=Who(0)), DECK.read(cards)),),
        accepted=(counted.points,),
        ruling=counted.ruling,
        look=words("look-cost"),
        skill="counting",
    )
