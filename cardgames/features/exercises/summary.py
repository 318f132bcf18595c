"""One exercise at a glance: its cards and its task."""

from typing import TypedDict

from cardgames.core.disputes import Fact
from cardgames.core.house import HouseRules
from cardgames.features.exercises.sets import OwnExercise
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.screen import Block


class GlanceRow(TypedDict):
    label: str
    faces: list[str]
    spoken: str


class Glance(Block):
    """Small cards that cannot be tapped."""

    rows: list[GlanceRow]


def summary(ui: ScreenBuilder, item: OwnExercise, rules: HouseRules) -> list[Block]:
    case, details = item.position.case, item.position.setup.details
    rows = [
        GlanceRow(
            label=ui.say(detail.label),
            faces=[ui.face(card) for card in group],
            spoken=", ".join(card["label"] for card in ui.cards(detail.id, group)),
        )
        for detail in details
        for group in case.groups.get(detail.id, ())
        if group
    ]
    facts = [
        blocks.text(f"{ui.say(each.label)} {ui.say(each.choices[case.facts[each.id]])}", "about")
        for each in details
        if isinstance(each, Fact) and each.id in case.facts
    ]
    if cause := item.misfit(rules):
        task = blocks.text(ui.say("set-misfit", cause=cause), "problem")
    else:
        task = blocks.text(ui.say(item.posed(rules)[1].ask))
    return [Glance(kind="glance", rows=rows), *facts, task]
