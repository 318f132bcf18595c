"""Rules as people type them: `alley target=31`, `asso piglia tutto`, `senza re bello`."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from cardgames.core.errors import UnreadableError, unknown
from cardgames.core.notation import YES_NO, checked_length
from cardgames.core.reading.letters import plain_letter
from cardgames.core.speech import words

_YES_NO = YES_NO | {"si": True, "on": True, "off": False}
_WITHOUT = ("no", "without", "senza", "niente")
_IDLE = (
    *("", "rules", "with", "and", "the"),
    *("regole", "con", "e", "la", "il", "del", "della", "dello"),
)
_LONGEST_NAME = 5  # words


@lru_cache(maxsize=256)
def _key(typed: str) -> str:
    """Case, accents and what joins a name's words make no difference."""
    return re.sub(r"[ '\-,;+]", "", "".join(map(plain_letter, typed)))


def _value(typed: str) -> object:
    return int(typed) if typed.isdecimal() else _YES_NO.get(_key(typed), typed.lower())


def refuse_other_games(text: str, games: Collection[str]) -> None:
    plain = "".join(map(plain_letter, checked_length(text)))
    for game in games:
        if re.search(rf"\b{game.lower().replace(' ', '[ -]+')}\b", plain):
            raise UnreadableError(words("game-not-taught", game=game))


def read_rules(
    text: str,
    presets: Collection[str],
    options: Mapping[str, object],
    names: Mapping[str, str],
    game: Collection[str],
) -> tuple[str | None, dict[str, object]]:
    """The preset, if one comes first, and the changes. `options` are given with their defaults."""
    known = {_key(name): name for name in (*presets, *options, *game)}
    known |= {_key(name): preset for name, preset in names.items()}
    typed = re.findall(r"[=:,;+]|[^\s=:,;+]+", checked_length(text))
    preset, changes, wanted = None, dict[str, object](), True
    game_named = False
    while typed:
        starts = ("".join(typed[:n]) for n in range(min(len(typed), _LONGEST_NAME), 0, -1))
        said = next((each for each in starts if _key(each) in known and each[-1].isalnum()), "")
        name, word = known.get(_key(said), ""), typed.pop(0)
        while len(word) < len(said):
            word += typed.pop(0)
        first, then = not (preset or changes) and wanted, [*typed, ",", ","]
        if name in presets and first:
            preset = name
        elif name in game and wanted:
            game_named = True
        elif name in options:
            if then[0] in "=:":
                changes[name], typed = _value(then[1].strip(",")), typed[2:]
            elif wanted and (then[0].isdecimal() or (_key(then[0]) in _YES_NO and then[1] in ",;")):
                changes[name] = _value(typed.pop(0))
            elif isinstance(options[name], bool):
                changes[name] = wanted
            else:
                changes[name] = "" if wanted else "none"
            wanted = True
        elif _key(word) in _WITHOUT and wanted and typed:
            wanted = False
        elif _key(word) not in _IDLE or not (wanted or typed):
            if first and not game_named and then[0] not in "=:":
                raise unknown("unknown-preset", word, presets)
            raise unknown("unknown-option", word.lower().replace("-", "_"), options)
    return preset, changes
