"""The views of a round in play: the table, its cover, the cards seen and the best moves."""

from functools import partial

from cardgames.core.coaching import Option
from cardgames.core.speech import Message, Who, sentences
from cardgames.features.course.links import from_ruling, practice_address
from cardgames.features.match.seated_match import PACES
from cardgames.features.match.so_far import cards_seen, turns_since
from cardgames.features.match.state import MatchState, match_stage
from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.game.plan import SHOWING_PACE
from cardgames.ui.game.table import worked
from cardgames.ui.scene import Control, Scene
from cardgames.ui.screen import Block, PageView, RemarkView
from cardgames.ui.speech import words


def draw(state: MatchState, ui: ScreenBuilder) -> PageView:
    at = state.at
    position, seated = at.position, at.seated
    coached = state.taught.coach is not None
    if at.covered:
        return _cover(state, ui)
    if at.shows_hand:
        ui.sit(at.viewer)
    stalled = state.stalled is position
    if not (position.over or at.persons_turn or stalled):
        watching = seated.match.sheet.out.issuperset(seated.people)
        ui.later("their-move", state.opponent_moves, PACES["quick" if watching else seated.pace])
    if at.showing:
        ui.later("showing", at.show_me, SHOWING_PACE)
    lit = at.plan if at.remark.tone != "wrong" else None
    ui.marks = list(lit.cards(at.table) if lit else at.remark.cards)
    scene = at.table.scene(ui, at.view, at.events, at.actions)
    if at.plan:
        scene["plan"] = at.plan.steps(ui, at.table)
    _note_totals(state, ui, scene)
    if position.over:
        task = ui.say("round-is-over")
        count = [ui.button("count", "count-it-myself", partial(state.show, "counting"))]
        buttons = [*count * at.can_count, state.button(ui, "score", "show-the-score", primary=True)]
    elif stalled:
        task = ui.say("could-not-move", who=Who(position.turn))
        buttons = [ui.button("ask-again", "ask-again", state.opponent_moves, primary=True)]
    else:
        task = ui.say("whose-turn", who=Who(position.turn))
        buttons = _buttons(state, ui)
    show_seen = partial(state.show, "seen") if at.shows_hand else None
    extras = [
        ui.button(
            "undo", "undo", at.take_back if seated.can_take_back else None, steady=True, icon="undo"
        ),
        *[ui.button("seen", "cards-seen", show_seen, steady=True, icon="seen")] * coached,
        state.button(ui, "menu", state.store.menu_label, steady=True, icon="more"),
    ]
    if not seated.is_under_way and not position.over:
        extras = [state.button(ui, "menu", state.store.opening_label(), steady=True)]
    stage = match_stage(ui, task, scene, buttons, _remark(state, ui))
    return {"stage": stage | {"extras": extras}, "say": ui.say(at.spoken_only)}


def _buttons(state: MatchState, ui: ScreenBuilder) -> list[Control]:
    at = state.at
    own = at.table.buttons(ui, at.position.view(at.viewer), at.actions)
    if state.taught.coach is None:
        return own
    if at.doubted is not None and not own:
        return [
            ui.button("think-again", "think-again", at.think_again, primary=True),
            ui.button("anyway", "play-anyway", partial(at.attempt, at.doubted)),
        ]
    if at.plan is None:
        ask = at.coach if at.persons_turn else None
        return [ui.button("hint", "coach", ask, icon="hint", rung=at.rung), *own]
    show = ui.button("show-me", "show-me", at.show_me)
    if at.plan.done or not at.advice.others:
        return [show, *own]
    compare = partial(state.show, "compare")
    return [ui.button("hint", "compare-moves", compare, icon="hint", rung=at.rung), show, *own]


def _remark(state: MatchState, ui: ScreenBuilder) -> RemarkView:
    at, remark = state.at, state.at.remark
    links = []
    if remark.tone == "wrong" and remark.rule:
        links = from_ruling(ui, state.library, state.game, remark.rule)
        if state.taught.skills:
            links.append(ui.link("practise-this", practice_address(state.game, at.skill or "")))
    lead = None
    if remark.tone == "hint":
        lead = words("coach-why") if at.plan else words("coach-lead", rung=at.rung)
        lead = words("doubt-lead") if at.doubted is not None else lead
    return remark.draw(ui, links, lead)


def _note_totals(state: MatchState, ui: ScreenBuilder, scene: Scene) -> None:
    """The score as it stood at the deal, so that the round can still be counted first."""
    totals = state.at.seated.trail[0].sheet.totals
    for seat in (scene["you"], *scene["seats"]):
        seat["points"] = totals[int(seat["id"].removeprefix("seat-")) % len(totals)]
        seat["label"] += f", {ui.say('seat-points', points=seat['points'])}"


def _cover(state: MatchState, ui: ScreenBuilder) -> PageView:
    at = state.at
    who = Who(at.position.turn)
    cover = blocks.section(
        "ending",
        blocks.emblem(state.taught),
        blocks.heading(ui.say("pass-to", who=who)),
        *turns_since(ui, at.seated, at.position.turn),
        *([] if at.seated.is_under_way else [blocks.text(ui.say("people-are-animals"))]),
        blocks.buttons(
            ui.button("uncover", words("show-my-cards", who=who), at.uncover, primary=True),
            state.button(ui, "menu", "match-menu"),
        ),
    )
    return {"blocks": [cover], "say": ui.say("pass-to", who=who)}


def _back(state: MatchState, ui: ScreenBuilder) -> Block:
    return blocks.buttons(state.button(ui, "table", "back-to-table", primary=True))


def seen(state: MatchState, ui: ScreenBuilder) -> PageView:
    return {"blocks": [_back(state, ui), *cards_seen(ui, state.at.seated, state.at.viewer)]}


def best_moves(state: MatchState, ui: ScreenBuilder) -> PageView:
    """The coach's work: its best moves side by side, with what each costs."""
    at = state.at
    if not at.persons_turn:  # At a shared table, the turn may have been played for this seat.
        return draw(state, ui)
    ui.sit(at.viewer)
    advice = at.advice

    def row(place: int, verdict: Message, moves: tuple[object, ...], *why: Message) -> Block:
        said, cards = worked(at.table, at.position, moves, brief=True)
        laid = blocks.cards(ui, f"move-{place}", words("as-is", text=""), cards)
        told = blocks.text(ui.say(sentences(said, *why)))
        return blocks.section("weighed", blocks.heading(ui.say(verdict), 3), laid, told)

    shown = [row(0, words("best-move"), advice.moves, *(each.message for each in advice.reasons))]
    for place, other in enumerate(advice.others, start=1):
        unseen = [] if other.about_equal else [words("worse-in-the-long-run")]
        why = [other.drawback.message] if other.drawback else unseen
        shown.append(row(place, _cost(other), other.moves, *why))
    note = blocks.text(ui.say("costs-are-guesses", match=advice.for_the_match))
    return {"blocks": [_back(state, ui), blocks.heading(ui.say("best-moves")), *shown, note]}


def _cost(option: Option) -> Message:
    return words("move-costs", equal=option.about_equal, points=round(option.cost, 1))
