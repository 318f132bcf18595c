"""The answer: verdict, working, the cards as read, what other houses would say, and the rule."""

from string import ascii_uppercase

from cardgames.core.disputes import Case, Detail, RefereeAnswer
from cardgames.core.house import HouseRules
from cardgames.core.speech import listed
from cardgames.features.course.links import rule_address
from cardgames.features.pad.from_referee import PadOffer
from cardgames.features.referee.as_read import as_read
from cardgames.features.referee.form import RefereeForm
from cardgames.features.referee.link import shared_address
from cardgames.features.referee.other_houses import OtherVerdict, is_another_game, rule_everywhere
from cardgames.features.referee.screens import AnswerBlock, OtherGames, OtherHouse
from cardgames.features.referee.typing_view import TypingView
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.frame import rules_switch
from cardgames.ui.learner import Learner
from cardgames.ui.scene import TotalsLine, TotalsView
from cardgames.ui.screen import Block, PageView

HOUSES_IN_VIEW = 2
FEW_CARDS = 8


def answer(
    ui: ScreenBuilder, form: RefereeForm, learner: Learner, boxes: TypingView, pad: PadOffer
) -> PageView:
    game, dispute = form.game, form.dispute
    rules = learner.settings.rules_for(game)
    if form.edited:
        return _withdrawn(ui, boxes)
    case, _ = dispute.relevant(form.given, rules)
    found, others = rule_everywhere(game, dispute, case, rules)
    details = _shown(form, case)
    houses = [_house(ui, form, other) for other in others if not is_another_game(game, other)]
    games = [_house(ui, form, other) for other in others if is_another_game(game, other)]
    named: OtherGames = {
        "kind": "other-games",
        "label": ui.say("referee-other-games"),
        "games": games,
    }
    agreed = "referee-usually" if games else "referee-everywhere"
    assumed = dispute.ranks_alone.assumed if dispute.ranks_alone and case.lent else None
    # Folding a single line away would save no room.
    in_view = HOUSES_IN_VIEW + (len(houses) == HOUSES_IN_VIEW + 1)
    offer, put_on_pad = pad.draw(ui, case, form.given)
    verdict: AnswerBlock = {
        "kind": "referee-answer",
        "ok": found.ok,
        "verdict": " ".join(ui.say(each) for each in (found.verdict, found.doubt) if each),
        "working": [ui.say(line) for line in (*found.working, assumed) if line],
        "totals": _totals(ui, found, bool(pad.names(case))),
        "pad": offer,
        "read": as_read(ui, form, case, details, found) if details else None,
        "crowded": sum(len(case.cards(name)) for name in case.groups) > FEW_CARDS,
        "elsewhere": ui.say("referee-elsewhere" if houses else agreed),
        "houses": houses[:in_view],
        "folded": houses[in_view:],
        "more": ui.say("referee-more-houses", count=len(houses[in_view:])),
    }
    share = blocks.link_to_copy(ui, "referee-share", shared_address(form, case, rules, learner))
    again = [ui.link("referee-again", f"referee/{game.name}/{dispute.id}")] * bool(case.groups)
    elsewhere = [f"{house['if']} {house['verdict']}" for house in houses[:1]]
    return {
        "view": "answer",
        "wide": True,
        "say": put_on_pad or " ".join([verdict["verdict"], *verdict["working"], *elsewhere]),
        "blocks": [
            blocks.section(
                "judgement",
                rules_switch(ui, game, learner, "page") | {"about": None},
                verdict,
                *([named] if games else []),
                *([boxes.block(ui)] if form.typed else []),
                _rules(ui, form, found, rules),
                blocks.section(
                    "onward",
                    share,
                    blocks.buttons(*again, ui.link("referee-another", "referee", name="another")),
                ),
            )
        ],
    }


def _withdrawn(ui: ScreenBuilder, boxes: TypingView) -> PageView:
    """The boxes stay in the same section, so that the one being typed in keeps the focus."""
    said = ui.say("referee-changed")
    section = blocks.section("judgement", blocks.heading(said), boxes.block(ui))
    return {"view": "answer", "wide": True, "say": said, "blocks": [section]}


def _shown(form: RefereeForm, case: Case) -> list[Detail]:
    """What was used, and any cards that could still be added."""
    return [each for each in form.dispute.details if each.id in case or each in form.boxes]


def _house(ui: ScreenBuilder, form: RefereeForm, other: OtherVerdict) -> OtherHouse:
    game = form.game
    conditions = listed([form.dispute.condition(*change) for change in other.changes], "or")
    presets = ", ".join(ui.say(game.rules_name(game.rules.read(name))) for name in other.presets)
    if not other.changes:
        lead = ui.say("referee-under", presets=presets)
    elif presets:
        lead = ui.say("referee-if-house-as", conditions=conditions, presets=presets)
    else:
        lead = ui.say("referee-if-house", conditions=conditions)
    return {"if": lead, "verdict": ui.say(other.finding.verdict)}


def _totals(ui: ScreenBuilder, found: RefereeAnswer, named: bool) -> TotalsView | None:
    if found.totals is None:
        return None
    lines: list[TotalsLine] = [
        {"label": ui.say(label), "numbers": list(n)} for label, n in found.totals.lines
    ]
    sides = len(found.totals.lines[0][1])
    # A phone has room for two of "Side A", and beyond that for the letters alone.
    head = ui.voice.names if sides == 2 or named else ascii_uppercase
    return {"title": ui.say("score"), "head": list(head[:sides]), "lines": lines}


def _rules(ui: ScreenBuilder, form: RefereeForm, found: RefereeAnswer, rules: HouseRules) -> Block:
    links = [
        ui.link(rule.title, rule_address(form.game, rule), note=ui.say(rule.text(rules)))
        for rule in dict.fromkeys(found.rules)
    ]
    title = blocks.heading(ui.say("referee-rule", count=len(links)), 3)
    return blocks.section("cited", title, blocks.links(links))
