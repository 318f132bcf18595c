"""Whatever a notebook can get from an engine or a tournament explains itself to `help`."""

import inspect
from functools import cached_property
from importlib import import_module

import pytest

from cardgames import explore


def undocumented(thing):
    """Its own name if it has no docstring, and those of its public methods that have none."""
    # A dataclass with no docstring is given its signature as one.
    if not inspect.getdoc(thing) or (
        thing.__doc__ and thing.__doc__.startswith(f"{thing.__name__}(")
    ):
        yield thing.__qualname__
    for owner in getattr(thing, "__mro__", ()):
        for name, member in vars(owner).items():
            callable_ = isinstance(member, property | cached_property | classmethod)
            ours = owner.__module__.startswith("cardgames") and not name.startswith("_")
            if ours and (callable_ or inspect.isfunction(member)) and not member.__doc__:
                yield f"{owner.__qualname__}.{name}"


def exported(module):
    named = (getattr(module, name) for name in module.__all__)
    return [each for each in named if inspect.isclass(each) or inspect.isfunction(each)]


@pytest.mark.parametrize("name", ["scopa", "scala40"])
def test_a_games_names_and_what_they_return_have_docstrings(name):
    module = import_module(f"cardgames.{name}")
    end = explore.play_round(module, ["greedy", "greedy"], seed=1)[-1]
    ruling = end.events[0].ruling
    returned = [module.GAME, module.match(), end.view(0), end.score(), end.all_cards()[0]]
    returned += [end.events[0], ruling, ruling.rule, ruling.message, *getattr(end, "melds", ())]
    things = [*exported(module), *map(type, returned), *exported(explore)]
    assert {each for thing in things for each in undocumented(thing)} == set()
