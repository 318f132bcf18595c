"""The teacher's question on a pupil's phone. It takes the whole screen, and their page waits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from cardgames.features.classroom.votes import Ballot
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.scene import Control
from cardgames.ui.screen import Block


class BallotChoice(Control):
    """One answer to vote for."""

    letter: str


class BallotPaper(Block):
    id: str
    title: str
    question: str
    options: list[BallotChoice]
    status: str


def ballot_paper(
    ui: ScreenBuilder, ballot: Ballot, chosen: int | None, vote: Callable[[int], None] | None
) -> BallotPaper:
    """With no `vote`, the ballot is closed."""
    ui.names = {}
    ui.sit(0)
    ui.voice, ui.auto = replace(ui.voice, faces=ballot.faces), None
    options: list[BallotChoice] = []
    for number, (letter, label) in enumerate(zip(ascii_uppercase, ballot.options, strict=False)):
        # Named after its question, so that a late tap never counts for the next one.
        name = f"vote-{letter}-{ballot.key}"
        act = partial(vote, number) if vote else None
        button = ui.button(name, label, act, steady=True, pressed=number == chosen)
        if ballot.right is not None and number in (chosen, ballot.right):
            button["verdict"] = number == ballot.right
        options.append({**button, "id": f"vote-{letter}", "letter": letter})
    if ballot.right is None and vote is None:
        status = ui.say("vote-closed")
    elif ballot.right is None:
        status = ui.say("vote-choose")
        if chosen is not None:
            status = ui.say("vote-counted", letter=ascii_uppercase[chosen])
    else:
        key = "vote-right" if chosen == ballot.right else "vote-answer"
        status = ui.say(key, letter=ascii_uppercase[ballot.right])
    return {
        "kind": "ballot",
        "id": ballot.key,
        "title": ui.say("vote-title"),
        "question": ui.say(ballot.question),
        "options": options,
        "status": status,
    }
