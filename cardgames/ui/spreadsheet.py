"""CSV in which text stays text, whatever was typed."""

import csv
import io
import re
from collections.abc import Iterable

# Where a spreadsheet would see a formula. By its region, it splits at semicolons or commas.
_FORMULA = re.compile(r"""(^|[;,])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
_NUMBER_OR_DATE = re.compile(
    r"[\d\s.,:/%$€£()eE]*\d[\d\s.,:/%$€£()eE-]*|true|false|vero|falso", re.IGNORECASE
)
_SEMICOLONS_ANYWAY = ("-CH", "-LI", "fr-CA")  # Their regions' main languages use a decimal point.
_BYTE_ORDER_MARK = "\ufeff"  # Without it Excel garbles accents.


def as_text(cell: str) -> str:
    """With the apostrophe that tells a spreadsheet to work nothing out, where one is needed."""
    return f"'{cell}" if _NUMBER_OR_DATE.fullmatch(cell) else _FORMULA.sub(r"\1'", cell)


def separator_for(tag: str, decimal_mark: str) -> str:
    """Where the comma marks decimals, Excel takes a whole line of commas for one cell."""
    return ";" if decimal_mark == "," or tag.endswith(_SEMICOLONS_ANYWAY) else ","


def csv_text(rows: Iterable[Iterable[object]], separator: str) -> str:
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    writer.writerows([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return _BYTE_ORDER_MARK + file.getvalue()
