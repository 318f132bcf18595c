"""The questions that the referee takes, game by game."""

from cardgames import scala40, scopa
from cardgames.core.disputes import Dispute
from cardgames.core.game import Game
from cardgames.scala40.disputes import DISPUTES as SCALA40_DISPUTES
from cardgames.scopa.disputes import DISPUTES as SCOPA_DISPUTES

DISPUTES: dict[Game, tuple[Dispute, ...]] = {
    scopa.GAME: SCOPA_DISPUTES,
    scala40.GAME: SCALA40_DISPUTES,
}
