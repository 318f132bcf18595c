"""What Python sends and what the JavaScript draws are the same set of things."""

import ast
import re

from cardgames.ui import messages
from cardgames.ui.speech import PACKAGE
from scripts.screen_types import typed_dicts

JAVASCRIPT = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.js"))


def kinds_sent():
    for path in (*PACKAGE.glob("ui/**/*.py"), *PACKAGE.glob("features/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Dict):
                keys = [getattr(key, "value", None) for key in node.keys]
                fields = dict(zip(keys, node.values, strict=True))
            else:
                fields = {each.arg: each.value for each in getattr(node, "keywords", ())}
            # What has a `number` or a `version` is a message to the session, or a stored file.
            is_block = not {"number", "version"} & set(fields)
            if is_block and isinstance(fields.get("kind"), ast.Constant):
                yield fields["kind"].value


def kinds_drawn():
    for line in re.findall(r"^export const kinds = \{(.+)\};", JAVASCRIPT, re.MULTILINE):
        yield from re.findall(r'(?:^|,) "?([\w-]+)', line)
    for lines in re.findall(r"(?ms)^export const (?:kinds|KINDS) = \{$(.+?)^\};", JAVASCRIPT):
        yield from re.findall(r'^  "?([\w-]+)', lines, re.MULTILINE)


def test_every_kind_of_block_is_both_sent_and_drawn():
    assert set(kinds_sent()) == set(kinds_drawn()) >= {"heading", "timeline", "referee-answer"}


def test_every_field_of_a_screen_is_read_by_the_javascript():
    """Read means named after a dot, or taken out between braces."""
    read = set(re.findall(r"\.(\w+)", JAVASCRIPT))
    unpacking = r"\{([^{}]*)\}(?= =[^=]| of |[^(){}]*\) (?:=>|\{))"
    for pattern in re.findall(unpacking, JAVASCRIPT.replace(" = {}", "")):
        read.update(re.findall(r"(?:^|,)\s*(\w+)", pattern))
    unread = [
        f"{name}.{field}"
        for name, shape in typed_dicts().items()
        if shape.__module__ != messages.__name__  # These go the other way.
        for field in shape.__annotations__
        if field not in read
    ]
    assert unread == []
