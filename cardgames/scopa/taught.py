"""Scopa as the pages see it."""

from cardgames.scopa import GAME, cards
from cardgames.scopa.coach import COACH
from cardgames.scopa.coach.reviewing import GUIDE
from cardgames.scopa.engine.deck import FRENCH_FACES, words
from cardgames.scopa.guest_kit import GUEST_KIT
from cardgames.scopa.house_questions import QUESTIONS
from cardgames.scopa.pad import SCORER
from cardgames.scopa.position_setup import SETUP
from cardgames.scopa.print_kit import KIT
from cardgames.scopa.referee.commands import COMMANDS
from cardgames.scopa.referee.disputes import DISPUTES
from cardgames.scopa.table import ScopaTable
from cardgames.scopa.teaching.ask.reading import deck_drill
from cardgames.scopa.teaching.drills import SKILLS
from cardgames.scopa.teaching.mistakes import MISTAKES
from cardgames.scopa.teaching.strategy import STRATEGY_SKILLS
from cardgames.scopa.teaching.wrong_takes import refused_moves
from cardgames.ui.game.taught import StarterLesson, TaughtGame

_TAKE = 'puzzle(scopa.position(hand="7c 2b", table="7d 4s 3b"), goal=scopa.takes("7d"))'
_SUM = 'quiz(scopa.ask.what_it_takes("9c", table="4s 5b 7d"))'
_SWEEP = 'puzzle(scopa.position(hand="6d 10s", table="1c 2s 3b"), goal=scopa.sweeps())'
_STARTER_STEPS = {
    "take": (words("starter-take"), "equal", _TAKE),
    "sum": (words("starter-sum"), "sum", _SUM),
    "sweep": (words("starter-sweep"), "scopa", _SWEEP),
}

TAUGHT = TaughtGame(
    GAME,
    table=ScopaTable,
    opponent=COACH.choose,
    scorer=SCORER,
    house_questions=QUESTIONS,
    emblem=cards("1c 7d 9s"),
    worth=lambda card: card.rank,
    french_faces=FRENCH_FACES,
    deck_drill=deck_drill,
    slips=refused_moves,
    coach=COACH,
    review_guide=GUIDE,
    skills=SKILLS | STRATEGY_SKILLS,
    daily_skills=(
        ("captures", "sweeps", "choices"),
        ("tactics", "sweeps", "choices", "primiera", "scoring"),
        ("tactics", "scopone", "sweeps", "partners", "choices"),
    ),
    variants={"scopone": words("play-scopone")},
    mistakes=MISTAKES,
    disputes=DISPUTES,
    referee_commands=COMMANDS,
    position_setup=SETUP,
    print_kit=KIT,
    guest_kit=GUEST_KIT,
    starter=StarterLesson(words("starter-cards"), _STARTER_STEPS),
)
