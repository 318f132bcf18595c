"""One homework as one pupil has it: their answers, their code, and what they hand in."""

from cardgames.features.course.homework import HandIn
from cardgames.features.course.homework_code import write_code
from cardgames.features.course.homework_link import SET, Assignment
from cardgames.features.course.signature import Signature
from cardgames.features.homework.tasks import Answers, rules_of, tasks_of
from cardgames.features.library.library import LessonLibrary
from cardgames.ui.address import Address
from cardgames.ui.history.history import History
from cardgames.ui.history.progress import Progress
from cardgames.ui.houses import name_from_link
from cardgames.ui.learner import Learner

MOST_LISTED = 12
OPENED = "homework/"
"""The drafts that start like this hold the addresses of the homework opened in this browser."""


class PupilsHomework:
    """It puts the homework's own rules in force, for as long as the pupil is on its pages."""

    def __init__(self, assignment: Assignment, library: LessonLibrary, learner: Learner) -> None:
        self.assignment, self.library, self.learner = assignment, library, learner
        self.path = ("homework", *assignment.parts)
        self.tasks = tasks_of(assignment, library, learner.settings.lang)
        rules = rules_of(assignment)
        games = {task.game for task in self.tasks}
        learner.preferences.borrow({game.name: str(rules.rules_for(game)) for game in games})
        for game in games:
            if name := dict(assignment.names).get(game.name):
                name_from_link(learner, game, str(rules.rules_for(game)), name)

    def address(self, *more: object) -> str:
        return str(Address((*self.path, *map(str, more))))

    def remember(self) -> None:
        drafts = self.learner.drafts
        drafts.put(OPENED + self.assignment.id, self.address())
        for key in drafts.keys(OPENED)[:-MOST_LISTED]:
            drafts.drop(key)

    @property
    def occasion(self) -> str:
        """Each child who takes a turn at this browser has their own."""
        signature = Signature.of(self.learner)
        whose = signature.row if self.learner.classroom else signature.turn
        return f"homework/{self.assignment.id}/{whose}"

    @property
    def answers(self) -> Answers:
        return self.learner.progress.sittings.get(self.occasion, {})

    @property
    def states(self) -> list[int]:
        return [task.state(self.answers) for task in self.tasks]

    @property
    def code(self) -> str:
        return write_code(self.assignment.id, self.states)

    def hand_in(self, name: str) -> HandIn:
        """It holds this homework's entries and nothing else."""
        history, occasion, assignment = self.learner.history, self.occasion, self.assignment
        folded = {key: each for key, each in history.summary.sittings.items() if key == occasion}
        entries = (each for each in history.entries if each.occasion == occasion)
        work = History.of(entries, Progress(sittings=folded))
        # A set of exercises would make the link too long to send, and the teacher has it.
        has_sets = any(task.startswith(f"{SET}.") for task in assignment.tasks)
        return HandIn(name, work, 0, assignment.id, None if has_sets else assignment)
