"""Which deck a guest is most likely to meet in each part of Italy."""

from typing import NamedTuple


class Region(NamedTuple):
    """A region, or a part of one that has cards of its own."""

    deck: str
    own: str = ""
    """The name of its own pattern, where ours is only the nearest to it."""


REGIONS = {
    "abruzzo": Region("italian"),
    "aosta": Region("french"),
    "basilicata": Region("italian"),
    "bergamo": Region("trevisane", "Bergamasche"),
    "brescia": Region("trevisane", "Bresciane"),
    "calabria": Region("italian"),
    "campania": Region("italian"),
    "emilia": Region("piacentine"),
    "friuli": Region("trevisane"),
    "lazio": Region("piacentine"),
    "liguria": Region("french"),
    "marche": Region("piacentine"),
    "milan": Region("french"),
    "molise": Region("italian"),
    "piedmont": Region("french"),
    "puglia": Region("italian"),
    "romagna": Region("piacentine", "Romagnole"),
    "sardinia": Region("italian", "Sarde"),
    "sicily": Region("siciliane"),
    "trentino": Region("trevisane", "Trentine"),
    "trieste": Region("trevisane", "Triestine"),
    "tuscany": Region("french"),
    "umbria": Region("piacentine"),
    "veneto": Region("trevisane"),
}
