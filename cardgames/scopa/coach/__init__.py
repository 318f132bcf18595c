"""Scopa's coach: a search finds the move, and the position itself gives the reasons."""

from cardgames.core.coaching import Coach
from cardgames.scopa.bots import choose
from cardgames.scopa.coach.advice import advise, judge, lead, seen

COACH = Coach(choose, advise, judge, lead, seen)

__all__ = ["COACH"]
