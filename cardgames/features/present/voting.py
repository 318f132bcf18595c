"""A slide's options as a ballot for the class's phones, and the votes that come back."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from cardgames.core.cards import Card
from cardgames.core.speech import Message
from cardgames.features.classroom.member import ClassMember
from cardgames.features.classroom.room import Room
from cardgames.features.classroom.votes import Ballot
from cardgames.features.present.slide import Slide, SlideView, Turnout
from cardgames.ui.builder import ScreenBuilder


def for_a_ballot(ask: Message) -> Message:
    """A task that speaks of tapping cards has another wording for those who choose a letter."""
    key = f"ballot-{ask.key}"
    return replace(ask, key=key) if key in ask.words else ask


def ballot_of(slide: Slide, place: tuple[str, ...], faces: Mapping[Card, Card]) -> Ballot | None:
    now, options = slide.show.now, slide.options
    if not (options and now.posed):
        return None
    question, labels = for_a_ballot(now.posed.ask), tuple(option.label for option in options)
    about = repr((place, str(slide.show.rules), now.part, question, labels))
    right = [option.right for option in options].index(True) if now.revealed else None
    return Ballot(hashlib.sha256(about.encode()).hexdigest()[:12], question, labels, right, faces)


def draw_with_votes(
    ui: ScreenBuilder, slide: Slide, member: ClassMember | None, now: int
) -> SlideView:
    """The slide, with the class's votes on it and a way to vote afresh once there are any."""
    ballot = member.visit.ballot if member else None
    turnout = _turnout(member.room, ballot, now) if member and ballot else None
    view = slide.draw(ui, turnout)
    if slide.options:
        view["task"] = ui.say(for_a_ballot(slide.show.now.attempt.ask))
    if member and ballot and turnout and any(turnout.counts):
        again = partial(_vote_again, slide, member.room, ballot)
        view["buttons"].append(ui.button("vote-again", "present-vote-again", again))
        if view["ballot"] and ballot.right is None and member.room.votes.is_closed(ballot, now):
            view["ballot"]["prompt"] = ui.say("present-vote-closed")
    return view


def _vote_again(slide: Slide, room: Room, ballot: Ballot) -> None:
    room.votes.clear(ballot)
    while slide.show.now.revealed and slide.show.back():
        pass
    room.tell_pupils()


def _turnout(room: Room, ballot: Ballot, now: int) -> Turnout | None:
    """None with no phones about: then hands go up."""
    votes = room.votes.on(ballot, now)
    voters = {*votes, *room.people_here}
    counts = Counter(votes.values())
    options = range(len(ballot.options))
    return Turnout(tuple(counts[n] for n in options), len(voters)) if voters else None
