"""`#table` and `#table/CODE`. The teacher's page is `#teach/tables`."""

from cardgames.core.errors import UnreadableError
from cardgames.features.classroom.member import ClassMember, class_of
from cardgames.features.library.library import LessonLibrary
from cardgames.features.tables.table_page import TablePage
from cardgames.ui.learner import Learner
from cardgames.ui.page import Page
from cardgames.ui.speech import words


def route(path: tuple[str, ...], library: LessonLibrary, learner: Learner) -> Page | None:
    if path[1:]:
        return None
    return TablePage(member_of(learner), library, learner, *path)


def member_of(learner: Learner) -> ClassMember:
    if (member := class_of(learner)) and member.room.group.id:
        return member
    raise UnreadableError(words("tables-need-class"))
