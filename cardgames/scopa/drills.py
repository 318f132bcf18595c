"""Endless problems for each skill."""

from cardgames.core.tasks import Skill

SKILLS: dict[str, Skill] = {}
