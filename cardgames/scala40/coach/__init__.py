"""The Scala Quaranta coach: the hard opponent's play, with reasons that a person can see."""

from cardgames.core.coaching import Coach
from cardgames.scala40.bots import choose
from cardgames.scala40.bots.watching import seen
from cardgames.scala40.coach.advising import advise
from cardgames.scala40.coach.comparing import warn
from cardgames.scala40.coach.judging import judge
from cardgames.scala40.coach.standing import lead

__all__ = ["COACH"]

COACH = Coach(choose, advise, judge, lead, seen, warn)
