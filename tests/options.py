"""The values that house rules can take."""

from dataclasses import fields

from cardgames.core.errors import ImpossibleError


def values_of(rules, option):
    """Every value of an option, the named ones first."""
    numbers, named = rules.allowed(option)
    return (*named, *numbers)


def any_rules(kind, chance):
    """A mix of every option that this kind of rules has, among those that can be played."""
    choices = {option.name: values_of(kind, option.name) for option in fields(kind)}
    while True:
        try:
            return kind(**{name: each[chance.below(len(each))] for name, each in choices.items()})
        except ImpossibleError:
            continue
