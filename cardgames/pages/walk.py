"""`#scopa/4/two-sums` and `#scopa/tonight`: steps, one after another, at one table."""

from dataclasses import dataclass, replace
from functools import partial

from cardgames.core.errors import UnreadableError, quoted
from cardgames.core.game import Game
from cardgames.core.house import HouseRules
from cardgames.core.speech import listed
from cardgames.pages import blocks
from cardgames.pages.cells import END
from cardgames.pages.library import TONIGHT, Library
from cardgames.pages.links import from_ruling, practice_address
from cardgames.pages.notebook import Entry, Lesson
from cardgames.tutor.games import SUBJECTS
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words
from cardgames.tutor.stage import Stage


@dataclass(frozen=True)
class Route:
    """A lesson's steps, or with no lesson the short path through them all."""

    game: Game
    lesson: Lesson | None
    entries: dict[str, Entry]
    """By the name that each has in an address."""

    @classmethod
    def of_lesson(cls, game: Game, lesson: Lesson) -> "Route":
        return cls(game, lesson, {entry.id.lower(): entry for entry in lesson.entries})

    @classmethod
    def tonight(cls, game: Game, library: Library) -> "Route":
        return cls(
            game, None, {f"{e.lesson.number}-{e.id}".lower(): e for e in library.tonight(game)}
        )

    @classmethod
    def named(cls, game: Game, name: str, library: Library) -> "Route":
        """A lesson by its number, or the short path."""
        if name == TONIGHT:
            return cls.tonight(game, library)
        lessons = {str(number): each for number, each in library.lessons(game).items()}
        if (lesson := lessons.get(name.lstrip("0"))) is None:
            known = listed(list(lessons))
            raise UnreadableError(
                words("no-such-lesson", game=game.title, typed=quoted(name), known=known)
            )
        return cls.of_lesson(game, lesson)

    def names(self, library: Library, rules: HouseRules) -> list[str]:
        """The steps that apply. The short path has no time for what other tables do."""
        return [
            name
            for name, entry in self.entries.items()
            if library.applies(entry, rules) and (self.lesson or entry.step.rules(rules) == rules)
        ]

    def nearest(self, asked: str | None, names: list[str], learner: Learner) -> str:
        """The step asked for or, if it is not among `names`, the next one that is."""
        every = [*self.entries, END]
        if asked and asked not in every:
            learner.tell(words("no-such-step", typed=quoted(asked)))
            asked = None
        name = next(n for n in every[every.index(asked) if asked else 0 :] if n in (*names, END))
        if asked and name != asked:
            learner.tell(words("step-passed-over"))
        return name

    @property
    def path(self) -> tuple[str, str]:
        return self.game.name, str(self.lesson.number) if self.lesson else TONIGHT

    def address(self, name: str) -> str:
        return "/".join((*self.path, name))

    def title(self, pen: Pen) -> str:
        return self.lesson.heading(pen.voice.lang)[0] if self.lesson else pen.say("tonight")


class WalkPage:
    def __init__(self, route: Route, asked: str | None, library: Library, learner: Learner) -> None:
        self.game, self._route, self._library, self._learner = route.game, route, library, learner
        self._rules = learner.settings.rules_for(self.game)
        self._names = route.names(library, self._rules)
        self._name = route.nearest(asked, self._names, learner)
        self.path = (*route.path, self._name) if asked else route.path
        self.stage: Stage | None = None
        if self._name != END:
            entry, seed = route.entries[self._name], learner.fresh_seed()
            task = entry.step.task(self._rules, seed)
            assert task is not None, "only steps that apply are walked"
            finish, known = (
                partial(learner.did, "finished", entry.key),
                entry.key in learner.progress.done,
            )
            self.stage = Stage(entry.step, task, learner, seed, finish, known=known)
        finished = self._name == END and route.lesson is None
        learner.progress = replace(
            learner.progress, place="" if finished else route.address(self._name)
        )

    def draw(self, pen: Pen) -> Json:
        route, order = self._route, [*self._names, END]
        at, done = order.index(self._name), self._learner.progress.done
        page = {
            "title": route.title(pen),
            "steps": {
                "label": pen.say("step-of", number=at + 1, count=len(self._names))
                if self.stage
                else None,
                "count": f"{at + 1}/{len(self._names)}" if self.stage else None,
                "at": at,
                "done": [route.entries[name].key in done for name in self._names],
                "back": pen.link(
                    "step-back", route.address(order[at - 1]) if at else self.game.name
                ),
                "skip": pen.link("step-skip", route.address(order[at + 1])) if self.stage else None,
            },
        }
        if self.stage is None:
            return page | {"blocks": self._ending(pen)}
        entry = route.entries[self._name]
        onward = pen.link("next", route.address(order[at + 1]), id="next", primary=True)
        stage = self.stage.draw(pen, [onward], partial(from_ruling, pen, self._library, self.game))
        prose = (
            [] if self.stage.is_fresh else blocks.prose(pen, entry.lesson, entry.prose, self._rules)
        )
        return page | {"stage": stage | {"prose": prose}}

    def _ending(self, pen: Pen) -> list[Json]:
        route, game, lesson = self._route, self.game, self._route.lesson
        left = [n for n in self._names if route.entries[n].key not in self._learner.progress.done]
        ways = [pen.link("all-lessons", game.name)]
        if left:
            ways.insert(0, pen.link("finish-the-rest", route.address(left[0])))
        if lesson:
            said = blocks.prose(pen, lesson, lesson.closing, self._rules)
            skills = [s for s in SUBJECTS[game.name].skills.values() if s.lesson == lesson.number]
            ways += [
                pen.link(words("practise", skill=s.title), practice_address(game, s.id))
                for s in skills
            ]
            if later := self._library.after(lesson):
                label = words("next-lesson", title=later.heading(pen.voice.lang)[0])
                ways.insert(0, pen.link(label, later.key, primary=True))
        else:
            said = [blocks.text(pen.say("tonight-left" if left else "tonight-done"))]
            ways.insert(0, pen.link("play-a-match", f"play/{game.name}", primary=True))
            ways.append(pen.link("rulebook", f"{game.name}/rules"))
        title = pen.say("steps-left", count=len(left)) if left else pen.say("well-done")
        return [
            blocks.section(
                "ending", blocks.emblem(game), blocks.heading(title), *said, blocks.buttons(*ways)
            )
        ]
