"""Scopa's coach: a search finds the move, and the position itself gives the reasons."""

from cardgames.core.coaching import Coach
from cardgames.scopa.bots import choose
from cardgames.scopa.coach.advice import advise, judge, lead, seen
from cardgames.scopa.coach.warning import warn

COACH = Coach(choose, advise, judge, lead, seen, warn)

__all__ = ["COACH"]
