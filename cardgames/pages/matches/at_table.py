"""The views of a round in play: the table, the cover between two people, and the cards seen."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cardgames.core.cards import missing
from cardgames.core.speech import Who
from cardgames.pages import blocks
from cardgames.pages.links import from_ruling, practice_address
from cardgames.tutor.match.sitting import PACES
from cardgames.tutor.pen import Json, Pen
from cardgames.tutor.speech import words

if TYPE_CHECKING:
    from cardgames.pages.matches.page import PlayPage


def draw(page: PlayPage, pen: Pen) -> Json:
    at = page.at
    position, sitting = at.position, at.sitting
    if at.covered:
        return _cover(page, pen)
    if at.shows_hand:
        pen.sit(at.viewer)
    if not (position.over or at.persons_turn):
        watching = sitting.match.sheet.out.issuperset(sitting.people)
        pen.later("their-move", at.opponent_moves, PACES["quick" if watching else sitting.pace])
    view = position.view(at.viewer)
    pen.marks = list(at.remark.cards)
    scene = at.table.scene(
        pen, view if at.shows_hand else replace(view, hand=()), at.events, at.hands
    )
    _note_totals(page, pen, scene)
    if position.over:
        task = pen.say("round-is-over")
        buttons = [
            pen.button(
                "count",
                "count-it-myself",
                page.show_counting if at.viewer not in sitting.match.out_at_deal else None,
            ),
            pen.button("score", "show-the-score", page.show_score, primary=True),
        ]
    else:
        task = pen.say("whose-turn", who=Who(position.turn))
        coach = pen.button(
            "hint", "coach", at.coach if at.persons_turn else None, icon="hint", rung=at.rung
        )
        buttons = [coach, *at.table.buttons(pen, view, at.hands)]
    extras = [
        pen.button(
            "undo",
            "undo",
            at.take_back if sitting.can_take_back else None,
            steady=True,
            icon="undo",
        ),
        pen.button(
            "seen",
            "cards-seen",
            page.show_seen if at.shows_hand else None,
            steady=True,
            icon="seen",
        ),
        pen.button("menu", "match-menu", page.show_menu, steady=True, icon="more"),
    ]
    if not sitting.is_under_way and not position.over:
        extras = [pen.button("menu", "choose-players", page.show_menu, steady=True)]
    return {
        "stage": blocks.stage(pen, task, scene, buttons, _remark(page, pen)) | {"extras": extras}
    }


def _remark(page: PlayPage, pen: Pen) -> Json:
    at, remark = page.at, page.at.remark
    links = []
    if remark.tone == "wrong" and remark.rule:
        links = from_ruling(pen, page.library, page.game, remark.rule)
        links.append(pen.link("practise-this", practice_address(page.game, at.skill or "")))
    lead = words("coach-lead", rung=at.rung) if remark.tone == "hint" else None
    return remark.draw(pen, links, lead)


def _note_totals(page: PlayPage, pen: Pen, scene: Json) -> None:
    """The score as it stood at the deal, so that the round can still be counted first."""
    totals = page.at.sitting.trail[0].sheet.totals
    for seat in (scene["you"], *scene["seats"]):
        seat["points"] = totals[int(seat["id"].removeprefix("seat-")) % len(totals)]
        seat["label"] += f", {pen.say('seat-points', points=seat['points'])}"


def _cover(page: PlayPage, pen: Pen) -> Json:
    at = page.at
    who = Who(at.position.turn)
    cover = blocks.section(
        "ending",
        blocks.emblem(page.game),
        blocks.heading(pen.say("pass-to", who=who)),
        blocks.text(pen.say(at.remark.message)),
        *([] if at.sitting.is_under_way else [blocks.text(pen.say("people-are-animals"))]),
        blocks.buttons(
            pen.button("uncover", words("show-my-cards", who=who), at.uncover, primary=True),
            pen.button("menu", "match-menu", page.show_menu),
        ),
    )
    return {"blocks": [cover], "say": pen.say("pass-to", who=who)}


def seen(page: PlayPage, pen: Pen) -> Json:
    at = page.at
    known = at.sitting.subject.coach.seen(at.position.view(at.viewer))
    unseen, deck = missing(page.game.deck.cards, known), dict.fromkeys(page.game.deck.cards)
    has_twins = len(deck) < len(page.game.deck.cards)
    suits = [
        {
            "label": pen.say("not-seen-yet", cards=tuple(c for c in unseen if c.suit == suit)),
            "cards": [
                {
                    "face": pen.face(c),
                    "left": unseen.count(c),
                    "note": f"×{unseen.count(c)}" if has_twins else c.rank,
                }
                for c in deck
                if c.suit == suit
            ],
        }
        for suit in dict.fromkeys(card.suit for card in deck)
    ]
    return {
        "blocks": [
            blocks.heading(pen.say("cards-seen")),
            blocks.text(pen.say("tracker-about", count=len(unseen))),
            {"kind": "tracker", "suits": suits},
            blocks.buttons(pen.button("table", "back-to-table", page.show_table, primary=True)),
        ]
    }
