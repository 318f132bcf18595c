"""What a class's work adds up to: the skills and named mistakes to go over again."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgames.core.speech import Message
from cardgames.core.tasks import Skill
from cardgames.features.classroom.rows import Pupil
from cardgames.features.classroom.work import PupilWork
from cardgames.games import GAMES
from cardgames.ui.history.progress import Progress
from cardgames.ui.speech import words


@dataclass(frozen=True)
class TopicToReview:
    """A skill, or a mistake with the skill that mends it."""

    key: str
    title: Message
    skill: Skill
    stuck: frozenset[int]
    """The ids of the pupils who need it."""
    tried: int


class ClassSummary:
    """The pupils' work, their names in one language, and the topics to go over, worst first."""

    def __init__(self, works: Sequence[PupilWork], lang: str) -> None:
        self.works, self.lang = works, lang
        self.pupils = [each.pupil for each in works]
        self.names = shown_names(self.pupils, lang)
        progress = {each.pupil.id: each.progress for each in works}
        self.skills, self.mistakes = _shaky_skills(progress), _lingering_mistakes(progress)

    def titles_for(self, pupil: Pupil, topics: Sequence[TopicToReview]) -> list[str]:
        return [topic.title.say(self.lang) for topic in topics if pupil.id in topic.stuck]


def _shaky_skills(progress: dict[int, Progress]) -> list[TopicToReview]:
    """Those whose last go was wrong or took a hint, and that were not mastered before."""
    topics = []
    for skill in (s for taught in GAMES.values() for s in taught.skills.values()):
        key = skill.key
        tried = {pupil: each.skills[key] for pupil, each in progress.items() if key in each.skills}
        stuck = frozenset(pupil for pupil, standing in tried.items() if standing.is_shaky)
        topics.append(TopicToReview(key, skill.title, skill, stuck, len(tried)))
    return _worst_first(topics)


def _lingering_mistakes(progress: dict[int, Progress]) -> list[TopicToReview]:
    topics = []
    for name, taught in GAMES.items():
        for mistake in taught.mistakes.values():
            key = f"{name}/{mistake.id}"
            made = {n: each.mistakes[key] for n, each in progress.items() if key in each.mistakes}
            stuck = frozenset(pupil for pupil, habit in made.items() if habit.lingers)
            skill = taught.skills[mistake.skill]
            topics.append(TopicToReview(key, mistake.title, skill, stuck, len(made)))
    return _worst_first(topics)


def _worst_first(topics: list[TopicToReview]) -> list[TopicToReview]:
    return sorted((topic for topic in topics if topic.stuck), key=lambda topic: -len(topic.stuck))


def shown_names(pupils: Sequence[Pupil], lang: str) -> dict[int, str]:
    """By id. A pupil with no name goes by their number."""
    return {p.id: p.name or words("pupil-unnamed", number=str(p.id)).say(lang) for p in pupils}
