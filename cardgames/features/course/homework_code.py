"""The short code that a pupil copies into an exercise book. It is in docs/reference/formats.md."""

import hashlib
import re
from collections.abc import Sequence

VERSION = 1
LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
GROUP = 4
"""Letters are written in groups of this size, and the first group is the check."""
NOT_BEGUN, BEGUN, FINISHED = 0, 1, 2
"""A task's state. A finished task is `FINISHED` plus its score."""
HIGHEST_SCORE = len(LETTERS) - 1 - FINISHED
_LOOK_ALIKE = str.maketrans("OILU", "011V")


def code_length(tasks: int) -> int:
    return GROUP + -(-tasks // GROUP) * GROUP


def write_code(homework: str, states: Sequence[int]) -> str:
    """`homework` is its id, so a code fits no other homework."""
    padded = [*states, *[0] * (-len(states) % GROUP)]
    check = "".join(LETTERS[n] for n in _drawn(homework, padded)[:GROUP])
    # Without the mask, a code would be mostly one letter repeated, which is easy to miscount.
    masked = zip(padded, _drawn(homework, check), strict=False)
    letters = check + "".join(LETTERS[state ^ mask] for state, mask in masked)
    return "-".join(letters[at : at + GROUP] for at in range(0, len(letters), GROUP))


def read_code(homework: str, tasks: int, typed: str) -> tuple[int, ...] | None:
    """Each task's state, or None if the code is miscopied or belongs to another homework."""
    letters = re.sub(r"[\W_]", "", typed).upper().translate(_LOOK_ALIKE)
    if len(letters) != code_length(tasks) or not set(letters) <= set(LETTERS):
        return None
    masked = zip(letters[GROUP : GROUP + tasks], _drawn(homework, letters[:GROUP]), strict=False)
    states = tuple(LETTERS.index(letter) ^ mask for letter, mask in masked)
    return states if write_code(homework, states).replace("-", "") == letters else None


def finished_in(homework: str, code: str) -> int:
    """How many tasks a code says are finished. Its padding reads as tasks that were not begun."""
    states = read_code(homework, len(code.replace("-", "")) - GROUP, code) or ()
    return sum(state >= FINISHED for state in states)


def _drawn(homework: str, salt: object) -> list[int]:
    digest = hashlib.sha256(f"{VERSION} {homework} {salt}".encode()).digest()
    return [byte % len(LETTERS) for byte in digest]
