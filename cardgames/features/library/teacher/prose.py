"""A teacher's Markdown, made fit for pupils' pages: words and emphasis, and nothing that loads."""

import html
import re

_EMPHASIS = r"/?(?:b|i|u|em|strong|mark|sub|sup|br)(?: lang=[\"'][a-z]{2}[\"'])? ?/?>"
_OPENING = re.compile(f"<(?!{_EMPHASIS})", re.IGNORECASE | re.ASCII)
TAG = re.compile(f"<(?!{_EMPHASIS})[a-z/!][^<>]*>", re.IGNORECASE | re.ASCII)
_ENTITY = re.compile(r"&#?\w+;")
# What could start emphasis, code, a tag, a link, a heading, a list or a formula.
_SIGN = re.compile(r"[\\`*_{}\[\]<>&#$~|^@/]|^[-+=]|\.(?=\w)|(?<=\d)[.)](?= |$)")
PICTURE = re.compile(r"!\[([^\[\]]*)\]\([^()]*\)")


def harmless(markdown: str) -> str:
    """Other tags become text, and a picture its description. The renderer vets links itself."""
    described = PICTURE.sub(r"\1", markdown).replace("![", "!\\[")
    return _OPENING.sub("&lt;", described)


def plain(markdown: str) -> str:
    """For a title, which is shown as text."""
    bare = re.sub(f"<{_EMPHASIS}", "", PICTURE.sub(r"\1", markdown))
    unmarked = re.sub(r"(\*{1,3}|`)(\S(?:[^*`]*\S)?)\1", r"\2", bare)
    return " ".join(_ENTITY.sub(lambda found: html.unescape(found[0]), unmarked).split())


def literal(text: str) -> str:
    """One line of text as Markdown that shows those very letters, here and in Jupyter."""
    escaped = _SIGN.sub(lambda found: f"&#{ord(found[0])};", text)
    # Jupyter looks for formulas after it has read the Markdown, but never across an element.
    return re.sub(r"&#(36|92);", r"<i>\g<0></i>", escaped)
