"""Scala Quaranta as the pages see it."""

from cardgames.scala40 import GAME, cards
from cardgames.scala40.coach import COACH
from cardgames.scala40.coach.reviewing import GUIDE
from cardgames.scala40.engine.cards import words
from cardgames.scala40.guest_kit import GUEST_KIT
from cardgames.scala40.house_questions import QUESTIONS
from cardgames.scala40.pad import SCORER
from cardgames.scala40.position_setup import SETUP
from cardgames.scala40.print_kit import KIT
from cardgames.scala40.referee.commands import COMMANDS
from cardgames.scala40.referee.disputes import DISPUTES
from cardgames.scala40.table import Scala40Table
from cardgames.scala40.teaching.drills import SKILLS
from cardgames.scala40.teaching.mistakes import MISTAKES
from cardgames.scala40.teaching.mistakes.turns import move_slips
from cardgames.scala40.teaching.strategy import STRATEGY_SKILLS
from cardgames.ui.game.taught import StarterLesson, TaughtGame

_HAND = "Kh Kd Kc 4s 5s 6s 2h 9h 3d 7d Jd 2c 8c Qs"
_OPEN = f'puzzle(scala40.your_turn("{_HAND}"), goal=scala40.opens())'
_STARTER_STEPS = {
    "kind": (words("starter-kind"), "meld", 'quiz(scala40.ask.meld_kind("5h 6h 7h"))'),
    "worth": (words("starter-worth"), "values", 'quiz(scala40.ask.worth("Kh Kd Kc / 4s 5s 6s"))'),
    "open": (words("starter-open"), "opening", _OPEN),
}

TAUGHT = TaughtGame(
    GAME,
    table=Scala40Table,
    opponent=COACH.choose,
    scorer=SCORER,
    house_questions=QUESTIONS,
    emblem=cards("Qh Kh JK"),
    back="blue",
    slips=move_slips,
    coach=COACH,
    review_guide=GUIDE,
    skills=SKILLS | STRATEGY_SKILLS,
    daily_skills=(
        ("sets", "runs", "opening", "values"),
        ("opening", "jokers", "attaching", "discards", "counting"),
        ("opening", "best-discard", "jokers", "reading", "discards", "shedding"),
    ),
    mistakes=MISTAKES,
    disputes=DISPUTES,
    referee_commands=COMMANDS,
    position_setup=SETUP,
    print_kit=KIT,
    guest_kit=GUEST_KIT,
    starter=StarterLesson(words("starter-cards"), _STARTER_STEPS),
)
