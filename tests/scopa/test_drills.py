"""A thousand problems from each generator: solvable, of the kind promised, and varied."""

from collections import Counter
from functools import cache
from itertools import cycle, islice, product

import pytest

from cardgames.core.chance import Chance
from cardgames.core.drills import tells_apart
from cardgames.core.speech import LANGUAGES
from cardgames.core.tasks import HARDEST, Puzzle, Question
from cardgames.games import GAMES
from cardgames.scopa import GAME, Rules
from cardgames.scopa.teaching import mistakes
from cardgames.scopa.teaching.drills import SKILLS
from cardgames.ui.steps.drill import Drill, mistakes_of
from cardgames.ui.steps.step import rules_under

PROBLEMS = 1000
RULES = [
    *Rules.PRESETS,
    "alley point_per_scopa=yes napola=yes re_bello=yes target=31",
    "standard fewest_cards=yes primiera=sevens leftovers=play target=16",
    "asso-piglia-tutto ace_scopa=yes primiera_courts=ranked napola=yes napola_grows=no",
    "standard primiera=sevens sixes_break_tie=yes",
    "asso-piglia-tutto ace_blocks_ace=no primiera=sevens sixes_break_tie=yes aces_break_tie=yes",
    "quindici fewest_cards=yes point_per_scopa=no table_size=0 short_stock=yes target=1",
]
# Seats and scores can be set out in far fewer ways than cards can.
FEWEST_DIFFERENT = {"cards": 300, "dealing": 400, "leftovers": 400, "winning": 100, "sweeps": 550}
every_skill = pytest.mark.parametrize("name", SKILLS)


@cache
def problems(name):
    skill, chance, settings = SKILLS[name], Chance("test", name), []
    for written, level in product(RULES, range(HARDEST + 1)):
        rules = rules_under(GAME, Rules.read(written), skill.under)
        settings += [
            (rules, level, trap)
            for trap in (*mistakes_of(GAMES[skill.game.name], skill, rules), None, None)
        ]
    return [
        (rules, level, trap, skill.problem(chance, level, rules, trap).build(rules, 0))
        for rules, level, trap in islice(cycle(settings), PROBLEMS)
    ]


def cards_shown(task):
    if isinstance(task, Puzzle):
        return task.position.hand + task.position.table
    return sum((getattr(shown, "cards", ()) for shown in task.show), ())


@every_skill
@pytest.mark.slow
def test_every_problem_can_be_solved(name):
    for *_, first in problems(name):
        task = first
        if isinstance(task, Puzzle):
            start, plan = task.position, task.plan(task.position)
            assert sorted(start.all_cards()) == sorted(GAME.deck.cards)
            assert task.met(start.play(plan[0])) if plan else task.goal.cannot(start).ok
        while isinstance(task, Question):
            assert task.accepted
            if task.form == "choose":
                assert set(task.accepted) < {choice.key for choice in task.choices}
            elif task.form == "pick":
                offered = {card for row in task.show if row.pickable for card in row.cards}
                assert all(set(answer) <= offered for answer in task.accepted)
            task = task.then


@every_skill
@pytest.mark.slow
def test_every_problem_is_of_its_skill_and_exposes_its_trap_alone(name):
    for rules, level, trap, task in problems(name):
        assert task.skill == name
        assert trap is None or tells_apart(task, [trap]), (rules, level, trap.id)


@every_skill
def test_problems_are_varied(name):
    tasks = [task for *_, task in problems(name)]
    looks = {(t.ask.key, t.position if isinstance(t, Puzzle) else t.show) for t in tasks}
    assert len(looks) >= FEWEST_DIFFERENT.get(name, 650)


@every_skill
def test_every_kind_of_problem_has_words_in_both_languages(name):
    kinds = {}
    for *_, task in problems(name):
        said = task.ruling.message if isinstance(task, Question) else task.goal.look
        inner = said.args.get("second", said)
        kinds[task.ask.key, getattr(inner, "key", None)] = task.ask, said
    for messages, lang in product(kinds.values(), LANGUAGES):
        assert all(message.say(lang)[-1] in ".?!" for message in messages)


@pytest.mark.parametrize("name", ["captures", "choices", "primiera", "tactics"])
def test_harder_levels_show_more_cards(name):
    shown, count = Counter(), Counter()
    for _, level, _, task in problems(name):
        shown[level] += len(cards_shown(task))
        count[level] += 1
    easy, medium, hard = (shown[level] / count[level] for level in range(HARDEST + 1))
    assert easy < medium < hard


@pytest.mark.parametrize(
    ("name", "rare"),
    [
        ("dealing", "kings-redeal"),
        ("dealing", "short-deal"),
        ("winning", "level"),
        ("sweeps", "last-card-no-scopa"),
    ],
)
def test_rare_cases_are_built_on_purpose(name, rare):
    said = [task.ruling.message for *_, task in problems(name) if isinstance(task, Question)]
    assert sum(message.args.get("second", message).key == rare for message in said) >= 5


@every_skill
def test_the_same_seed_gives_the_same_problem(name):
    def first():
        task = SKILLS[name].problem(Chance(7), 1, Rules(), None).build(Rules(), 0)
        return task.position if isinstance(task, Puzzle) else task.show

    assert first() == first()


def test_no_skill_has_more_mistakes_than_five_problems_can_try():
    for written, skill in product(RULES, SKILLS.values()):
        assert len(mistakes_of(GAMES["scopa"], skill, Rules.read(written))) <= 4


def test_a_family_that_counts_sevens_is_drilled_in_sevens():
    rules = Rules.read("primiera=sevens")
    drill = Drill(GAMES["scopa"], SKILLS["primiera"], rules, seed=1)
    assert all("counting sevens" in drill.next(n % 3)[1].ruling.say() for n in range(20))


def test_a_trap_that_is_the_rule_here_gives_an_ordinary_problem():
    alley = Rules.read("alley")
    assert not alley.has(mistakes.LAST_TO_PLAY.when)
    assert SKILLS["leftovers"].problem(Chance(1), 0, alley, mistakes.LAST_TO_PLAY).build(alley, 0)
