"""An average, and how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
_SMALLEST_SAMPLES = {1: 12.706, 2: 4.303, 3: 3.182}


@dataclass(frozen=True, repr=False)
class Estimate:
    """A measured `mean`, with its 95% confidence interval from `low` to `high`."""

    mean: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    def __format__(self, spec: str) -> str:
        spec = spec or "+.2f"
        return f"{self.mean:{spec}} ± {self.margin:{spec.removeprefix('+')}}"

    def __repr__(self) -> str:
        return format(self)


def estimate(groups: Sequence[Sequence[float]]) -> Estimate:
    """The mean of all the values. Those in one group share their luck, so groups are the sample."""
    count, size = len(groups), sum(map(len, groups))
    mean = sum(map(sum, groups)) / size
    squares = sum((sum(group) - mean * len(group)) ** 2 for group in groups)
    margin = _student(count - 1) * sqrt(squares * count / (count - 1)) / size
    return Estimate(mean, mean - margin, mean + margin)


def share(groups: Sequence[Sequence[float]]) -> Estimate:
    """The same for values from 0 to 1, whose interval must stay between those."""
    found = estimate(groups)
    if found.mean in (0, 1):
        # With no exception seen, this is the largest rate of them that could have been missed.
        unseen = 1 - 0.025 ** (1 / len(groups))
        return Estimate(found.mean, max(found.mean - unseen, 0), min(found.mean + unseen, 1))
    return Estimate(found.mean, max(found.low, 0), min(found.high, 1))


def _student(freedom: int) -> float:
    """Student's t for a 95% interval. From four degrees of freedom, the series is within 0.3%."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _SMALLEST_SAMPLES.get(freedom) or sum(t / freedom**n for n, t in enumerate(terms))
