"""The answer: verdict, working, the cards as read, what other houses would say, and the rule."""

from string import ascii_uppercase

from cardgames.core.disputes import Case, Detail, Finding
from cardgames.core.house import HouseRules
from cardgames.core.speech import listed
from cardgames.pages import blocks
from cardgames.pages.links import rule_address
from cardgames.pages.referee.boxes import Boxes
from cardgames.pages.referee.cloth import as_read
from cardgames.tutor.frame import rules_switch
from cardgames.tutor.learner import Learner
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.referee.enquiry import Enquiry
from cardgames.tutor.referee.houses import Elsewhere, is_another_game, rule_everywhere
from cardgames.tutor.referee.link import shared_address

HOUSES_IN_VIEW = 2
FEW_CARDS = 8


def answer(pen: Pen, enquiry: Enquiry, learner: Learner, boxes: Boxes) -> Json:
    game, dispute = enquiry.game, enquiry.dispute
    rules = learner.settings.rules_for(game)
    case, _ = dispute.relevant(enquiry.given, rules)
    found, others = rule_everywhere(game, dispute, case, rules)
    details = _shown(enquiry, case)
    houses = [_house(pen, enquiry, other) for other in others if not is_another_game(game, other)]
    games = [_house(pen, enquiry, other) for other in others if is_another_game(game, other)]
    named = {"kind": "other-games", "label": pen.say("referee-other-games"), "games": games}
    agreed = "referee-usually" if games else "referee-everywhere"
    # Folding a single line away would save no room.
    in_view = HOUSES_IN_VIEW + (len(houses) == HOUSES_IN_VIEW + 1)
    verdict: Json = {
        "kind": "referee-answer",
        "ok": found.ok,
        "verdict": pen.say(found.verdict),
        "working": [pen.say(line) for line in found.working],
        "totals": _totals(pen, found),
        "read": as_read(pen, enquiry, case, details, found) if details else None,
        "crowded": sum(len(case.cards(name)) for name in case.groups) > FEW_CARDS,
        "elsewhere": pen.say("referee-elsewhere" if houses else agreed),
        "houses": houses[:in_view],
        "folded": houses[in_view:],
        "more": pen.say("referee-more-houses", count=len(houses[in_view:])),
    }
    share = blocks.link_to_copy(pen, "referee-share", shared_address(enquiry, case, rules))
    again = [pen.link("referee-again", f"referee/{game.name}/{dispute.id}")] * bool(case.groups)
    elsewhere = [f"{house['if']} {house['verdict']}" for house in houses[:1]]
    return {
        "view": "answer",
        "wide": True,
        "say": " ".join([verdict["verdict"], *verdict["working"], *elsewhere]),
        "blocks": [
            blocks.section(
                "judgement",
                rules_switch(pen, game, learner, "page") | {"about": None},
                verdict,
                *([named] if games else []),
                *([boxes.form(pen)] if enquiry.typed else []),
                _rules(pen, enquiry, found, rules),
                blocks.section(
                    "onward",
                    share,
                    blocks.buttons(*again, pen.link("referee-another", "referee", id="another")),
                ),
            )
        ],
    }


def _shown(enquiry: Enquiry, case: Case) -> list[Detail]:
    """What was used, and any cards that could still be added."""
    return [each for each in enquiry.dispute.details if each.id in case or each in enquiry.boxes]


def _house(pen: Pen, enquiry: Enquiry, other: Elsewhere) -> Json:
    game = enquiry.game
    conditions = listed([enquiry.dispute.condition(*change) for change in other.changes], "or")
    presets = ", ".join(pen.say(game.rules_name(game.rules.read(name))) for name in other.presets)
    if not other.changes:
        lead = pen.say("referee-under", presets=presets)
    elif presets:
        lead = pen.say("referee-if-house-as", conditions=conditions, presets=presets)
    else:
        lead = pen.say("referee-if-house", conditions=conditions)
    return {"if": lead, "verdict": pen.say(other.finding.verdict)}


def _totals(pen: Pen, found: Finding) -> Json | None:
    if found.totals is None:
        return None
    lines = [{"label": pen.say(label), "numbers": list(n)} for label, n in found.totals.lines]
    sides = len(found.totals.lines[0][1])
    # A phone has room for two names, and beyond that for the sides' letters.
    head = pen.voice.names if sides == 2 else ascii_uppercase
    return {"title": pen.say("score"), "head": list(head[:sides]), "lines": lines}


def _rules(pen: Pen, enquiry: Enquiry, found: Finding, rules: HouseRules) -> Json:
    links = [
        pen.link(rule.title, rule_address(enquiry.game, rule), note=pen.say(rule.text(rules)))
        for rule in dict.fromkeys(found.rules)
    ]
    title = blocks.heading(pen.say("referee-rule", count=len(links)), 3)
    return blocks.section("cited", title, blocks.links(links))
