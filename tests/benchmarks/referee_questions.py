"""The slowest legal questions for `#referee`. Run it to see what each costs in Python."""

import time
from statistics import median

from tests.visitor import Visitor

_EVEN = "-".join(f"{rank}{suit}" for rank in (2, 4, 6, 8, 10) for suit in "dcsb")
# No game reaches this table, but the referee accepts it: an ace makes 15 in thousands of ways.
_LOW = "-".join(f"{rank}{suit}" for rank in range(1, 7) for suit in "dcsb").replace("1d", "7d")
_HALF = "-".join(f"{rank}{suit}" for rank in range(1, 11) for suit in "dc")
_FIVE_WAYS = "/".join(
    f"pile{side}." + "-".join(f"{rank}{suit}" for rank in (side, side + 5) for suit in "dcsb")
    for side in range(1, 5)
)
_SWEEPS = "/".join(f"sweeps{side}.{side % 3}" for side in range(1, 6))
_LONG_SUIT = "Ah-2h-3h-4h-5h-6h-10h-Jh-Qh-Kh-JK-JK-JK-JK"
_GRID = "Ah-2h-3h-4h-Ad-2d-3d-4d-2s-3s-JK-JK-JK"
_MELDS = "_".join(
    [f"{rank}d-{rank}c-{rank}s" for rank in "3456789QK"]
    + [f"{rank}d-{rank}c-{rank}s" for rank in "89QK"]
    + ["2d-2c-JK", "Ad-Ac-JK", "3h-4h-JK", "10d-10c-JK"]
)
_HELD = "2s-As-5h-6h-7h-8h-9h-10h-10s-2h-Ah-5d-7s"


def slowest_questions() -> list[str]:
    """Addresses, without the `#`, each of which opens on its answer."""
    return [
        f"referee/scopa/take/card.1d/table.{_EVEN}-3c-5s-7b-9c/v1?rules=quindici",
        f"referee/scopa/take/card.1d/table.{_LOW}/v1?rules=quindici",
        f"referee/scopa/may-take/card.1d/table.{_LOW}/take.6d-6c-2s/v1?rules=quindici",
        f"referee/scopa/score/sides.2/pile1.{_HALF}/sweeps1.2/sweeps2.1/v1?rules=standard",
        f"referee/scopa/score/sides.5/{_FIVE_WAYS}/{_SWEEPS}/v1?rules=alley",
        f"referee/scala40/open/hand.{_LONG_SUIT}/v1?rules=standard",
        f"referee/scala40/take/opened.no/card.JK/hand.{_GRID}/v1?rules=farm",
        f"referee/scala40/take/opened.yes/card.Kh/hand.{_HELD}/melds.{_MELDS}/v1?rules=standard",
    ]


def cost_in_python(address: str) -> float:
    """The median milliseconds from the question to its whole screen, other houses included."""
    visitor, times = Visitor("referee"), []
    for _ in range(9):
        start = time.perf_counter()
        visitor.go(address)
        times.append(time.perf_counter() - start)
    return median(times) * 1000


if __name__ == "__main__":
    for question in slowest_questions():
        print(f"{cost_in_python(question):5.1f} ms  {question[:70]}")
