"""Tables for a spreadsheet, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from nineball.language import Language


def table_csv(rows: Iterable[Sequence[object]], _: Language) -> bytes:
    """As Excel opens it: with a byte order mark, and the separator of the reader's language."""
    text = io.StringIO()
    table = csv.writer(text, delimiter=_.column_separator, quoting=csv.QUOTE_NONNUMERIC)
    table.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula, whichever separator it splits the line at.

    >>> as_text("=1+1"), as_text("Ania;=2"), as_text("Anna-Maria")
    ("'=1+1", "Ania;'=2", 'Anna-Maria')
    """
    return re.sub(r'(^|[,;])(?=[\s"]*[-=+@＝＋－＠])', r"\1'", cell)
