"""What can go wrong: input that cannot be read, input that cannot be so, and illegal moves."""

from collections.abc import Iterable
from difflib import get_close_matches

from cardgames.core.rulings import Ruling
from cardgames.core.speech import Message, Voice, listed, words

LONGEST_QUOTE = 60


class InputError(ValueError):
    """Something given by a person is wrong. The message names the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def say(self, voice: Voice | str = "en") -> str:
        """The error as a sentence, in "en" or "it"."""
        return self.message.say(voice)

    def _render_traceback_(self) -> list[str]:
        # In a notebook the sentence is the whole story; a traceback would bury it.
        return [f"{type(self).__name__}: {self.say()}"]


class UnreadableError(InputError):
    """The text is no card, move, preset, option or record."""


class ImpossibleError(InputError):
    """The text was read, but no game could be like that."""


class IllegalMoveError(InputError):
    """The rules refuse this move. `ruling` says why."""

    def __init__(self, ruling: Ruling) -> None:
        super().__init__(ruling.message)
        self.ruling = ruling


def enforce(ruling: Ruling) -> Ruling:
    """Raise a refusal as an error. A ruling that allows is given back."""
    if not ruling:
        raise IllegalMoveError(ruling)
    return ruling


def quoted(typed: object) -> str:
    text = str(typed)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


def unknown(key: str, typed: object, known: Iterable[str]) -> UnreadableError:
    """The error for a name that is not among `known`."""
    names = list(known)
    close = get_close_matches(quoted(typed).lower(), names, n=1)
    advice = (
        words("did-you-mean", name=close[0])
        if close
        else words("choose-from", names=listed(names, "or"))
    )
    return UnreadableError(words(key, typed=quoted(typed), advice=advice))
