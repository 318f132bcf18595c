"""The Scala Quaranta table: the cloth, the hand that is held at it, and where cards can go."""

from cardgames.scala40.table.cloth import Scala40Table

__all__ = ["Scala40Table"]
