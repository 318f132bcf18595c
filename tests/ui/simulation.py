"""Simulated learners, each with one wrong rule. Run this module to print their table."""

from cardgames.core.tasks import traps_in
from cardgames.games import GAMES
from cardgames.ui.steps.drill import mistakes_of
from cardgames.ui.steps.step import rules_under
from tests.ui.answering import give
from tests.visitor import MAIN_RULES, Visitor

MOST_PROBLEMS = 5
BY_SEVENS = ("scopa", "primiera=sevens")
SEEDS = range(8)


def believers():
    """Each mistake, under each of the main rules where it is one, or the option that it needs."""
    for name, preset in (*MAIN_RULES, BY_SEVENS):
        game, skills = GAMES[name].game, GAMES[name].skills
        for skill in [skills["primiera"]] if (name, preset) == BY_SEVENS else skills.values():
            for mistake in mistakes_of(
                GAMES[name], skill, rules_under(game, game.rules.read(preset), skill.under)
            ):
                yield name, preset, mistake


def practise(name, preset, mistake, seed):
    """How many problems it took for a mistake to be named, and which mistakes were."""
    visitor = Visitor(f"{name}/practice/{mistake.skill}?rules={preset}&seed={seed}")
    for problem in range(1, MOST_PROBLEMS + 1):
        stage = visitor.runner
        answers = [slip.answer for slip in traps_in(stage.task) if slip.mistake == mistake]
        if answers:
            give(visitor, answers[0])
        if visitor.progress.mistakes:
            return problem, set(visitor.progress.mistakes)
        visitor.follow_hints().tap("another")
    return None, set()


if __name__ == "__main__":
    print(
        "| Game | Rules | Mistake | Skill | Problems to name it: mean | most |\n" + "|---" * 6 + "|"
    )
    for name, preset, mistake in believers():
        took = [practise(name, preset, mistake, seed)[0] for seed in SEEDS]
        mean = sum(took) / len(took)
        print(f"| {name} | {preset} | {mistake.id} | {mistake.skill} | {mean:.1f} | {max(took)} |")
