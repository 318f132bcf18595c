"""The buttons that start and end a class, and which addresses get a QR code."""

from dataclasses import replace

import pytest

from tests.classroom.in_class import INVITATION
from tests.visitor import Visitor, parts


def squares(visitor):
    return [each["link"] for each in parts(visitor.screen) if each.get("kind") == "qr"]


def test_starting_and_ending_each_ask_first(group, seat):
    group.close_to_pupils()
    teacher, projector = seat("teacher", "teach"), seat("teacher", "teach/join")
    assert "Open the tutor to this network?" in teacher.tap("start-class").reloaded().text
    assert (group.room.invitation, squares(projector)) == (None, [])
    teacher = seat("teacher", "teach/join/start").tap("start-yes")
    assert squares(teacher) == squares(projector) == [INVITATION.link]
    assert squares(teacher.tap("end-class", "end-no")) == [INVITATION.link]
    assert squares(teacher.tap("end-class", "end-yes")) == squares(projector) == []
    assert teacher.back_to("teach/join").part("start-class")


def test_the_button_is_offered_only_where_a_class_can_start(monkeypatch):
    def links():
        found = parts(Visitor("teach").screen)
        return [each["href"] for each in found if each.get("id") == "start-class"]

    assert links() == []
    monkeypatch.setenv("CARDGAMES_TEACHER", "/teacher?token=1")
    assert links() == ["/teacher?token=1#teach/join/start"]


@pytest.mark.parametrize("reachable", [True, False])
def test_a_qr_code_is_shown_only_for_an_address_that_a_phone_can_reach(group, seat, reachable):
    group.room.invite(replace(INVITATION, reachable=reachable))
    pages = [
        seat("teacher", "teach"),
        seat("teacher", "teach/join"),
        seat("teacher", "teach/present/scopa/4").tap("share"),
        seat("a", "table", "Anna").tap("new-scopa"),
    ]
    assert [len(squares(page)) for page in pages] == [reachable] * len(pages)
