"""The answers that have been given so far in counting a round at the table."""

from cardgames.core.errors import ImpossibleError, InputError, UnreadableError
from cardgames.core.speech import Message, Who, sentences
from cardgames.features.pad.draft import NEXT, RoundDraft
from cardgames.ui.counts import LONGEST_COUNT, read_count
from cardgames.ui.game.scorer import PadCount, TableCounting, TableQuestion
from cardgames.ui.speech import words
from cardgames.ui.stored_texts import StoredTexts


class TableCount:
    """Side 0 is the first who is playing this round. The answers are part of the round's draft."""

    def __init__(self, draft: RoundDraft, counting: TableCounting, drafts: StoredTexts) -> None:
        self.draft, self.seats, self._counting = draft, draft.playing, counting
        self._drafts, self._rules = drafts, draft.pad.house.rules
        # Answers about one set of players say nothing of another.
        self._start = f"{NEXT}count/{''.join(map(str, self.seats))}/"

    @property
    def questions(self) -> list[TableQuestion]:
        keys = self._drafts.keys(self._start)
        given = {key.removeprefix(self._start): self._drafts.get(key) for key in keys}
        return list(self._counting.questions(self._rules, len(self.seats), given))

    def chosen(self, question: TableQuestion) -> str | None:
        choice = self._drafts.get(self._start + question.id)
        return choice if choice in question.choices else None

    def choose(self, question: TableQuestion, choice: str) -> None:
        self._drafts.put(self._start + question.id, choice)

    def asked(self, question: TableQuestion) -> range:
        """The sides that give a number. Where there is a total, the last side has the rest."""
        return range(len(self.seats) - bool(question.total))

    def typed(self, question: TableQuestion, side: int) -> str:
        return self._drafts.get(f"{self._start}{question.id}-{side}")

    def type(self, question: TableQuestion, side: int, text: str) -> None:
        self._drafts.put(f"{self._start}{question.id}-{side}", text[: LONGEST_COUNT + 1])

    def numbers(self, question: TableQuestion) -> list[int]:
        """One for each side."""
        given = [self._number(question, side) for side in self.asked(question)]
        if question.total and sum(given) > question.total:
            cause = words("pad-count-over", given=sum(given), total=question.total)
            raise ImpossibleError(_about(question, cause))
        return [*given, question.total - sum(given)] if question.total else given

    def _number(self, question: TableQuestion, side: int) -> int:
        try:
            number = read_count(self.typed(question, side).strip() or question.usual)
        except InputError as error:
            raise UnreadableError(_about(question, error.message)) from error
        if number is None:
            raise UnreadableError(_about(question, words("pad-count-blank", who=Who(side))))
        return number

    def counted(self) -> PadCount:
        """Raises an `InputError` that names the first answer that is missing or cannot be."""
        numbers, chosen = {}, {}
        for question in self.questions:
            if not question.choices:
                numbers[question.id] = self.numbers(question)
            elif choice := self.chosen(question):
                chosen[question.id] = choice
            else:
                raise UnreadableError(_about(question, words("pad-count-unanswered")))
        return self._counting.counted(self._rules, numbers, chosen)


def _about(question: TableQuestion, cause: Message) -> Message:
    return sentences(question.prompt, cause)
