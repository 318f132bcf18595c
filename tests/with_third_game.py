"""A pytest plugin that registers the example game: `pytest -p tests.with_third_game`."""

from cardgames.games import GAMES

GAMES.add("tests.third_game")
