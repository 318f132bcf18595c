"""A score as an HTML table, for a notebook."""

from collections.abc import Iterable, Sequence
from html import escape

from cardgames.core.speech import Message, Who, words


def side_name(side: int, teams: bool = False) -> Message:
    """A player or a team, as the heading of a row or a column."""
    return words("just", item=Who(side, teams))


def score_html(head: Sequence[Message], lines: Iterable[tuple[Message, Sequence[object]]]) -> str:
    """A table with one column for each heading, and one labelled line for each entry."""

    def cells(tag: str, values: Iterable[object]) -> str:
        said = (each.say() if isinstance(each, Message) else str(each) for each in values)
        return "".join(f'<{tag} style="text-align:left">{escape(each)}</{tag}>' for each in said)

    body = "".join(f"<tr>{cells('th', [label])}{cells('td', line)}</tr>" for label, line in lines)
    return f"<table><thead><tr>{cells('th', ['', *head])}</tr></thead><tbody>{body}</tbody></table>"
