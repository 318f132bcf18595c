"""Gathers what the features store. Each one lists its own as `STORES`, in its `stores.py`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules

from cardgames.ui.stores import Store


@cache
def feature_stores() -> tuple[Store, ...]:
    features = (each.name for each in iter_modules([str(Path(__file__).parent)]) if each.ispkg)
    modules = filter(find_spec, (f"cardgames.features.{name}.stores" for name in features))
    return tuple(store for module in modules for store in import_module(module).STORES)
