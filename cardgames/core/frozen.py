"""Copying a frozen position quickly."""

from typing import TypeVar

T = TypeVar("T")


def changed(frozen: T, /, **changes: object) -> T:
    """`dataclasses.replace` at a fraction of the cost, for a class that holds only its fields.

    It does not run `__post_init__`, and would copy a `cached_property` unchanged.
    """
    fields = frozen.__dict__ | changes
    if len(fields) != len(frozen.__dict__):
        raise TypeError(f"{type(frozen).__name__} lacks one of: {', '.join(changes)}")
    copy = object.__new__(type(frozen))
    object.__setattr__(copy, "__dict__", fields)
    return copy
