"""Seeded shuffles that are the same on every machine and in every release."""

import random
import secrets
from collections.abc import Iterable
from typing import TypeVar

from cardgames.core.notation import read_number

T = TypeVar("T")

LARGEST_SEED = 10**15  # Exact as a JavaScript number, so a seed survives links and JSON.


class Chance:
    """Python promises a stable stream only for `random()`, so everything is built on that."""

    def __init__(self, *seed: object) -> None:
        self._random = random.Random(" ".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pack = list(items)
        for last in range(len(pack) - 1, 0, -1):
            other = self.below(last + 1)
            pack[last], pack[other] = pack[other], pack[last]
        return tuple(pack)


def read_seed(seed: int | str | None) -> int:
    """The seed that was asked for, or a fresh one."""
    if seed is None:
        return secrets.randbelow(LARGEST_SEED)
    return read_number(seed, "seed", 0, LARGEST_SEED)
