"""A list with columns: a form's or a ticket site's export, or a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from itertools import starmap
from typing import NamedTuple

from nineball.guests import attendance
from nineball.guests.attendance import Judge, is_cancellation, judge_for
from nineball.guests.cells import bare_names, is_data, is_text, is_total
from nineball.guests.columns import Column, choose_columns
from nineball.guests.guest_list import Found, Mention, Table
from nineball.guests.headings import Promise, heads_a_list, may_be_a_guest, read_heading
from nineball.guests.rows import ALIGNED, Lines, find_delimiter, split_cells
from nineball.guests.titles import count_titles
from nineball.language import Phrase, Refusal, printable

MOST_COLUMNS = 100
_MOST_ROWS_ABOVE = 10
_SAMPLE = 150
_SHOWN = 4


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def read_table(
    lines: Lines, by_line: bool | None, columns: Sequence[int] | None, heading: bool | None
) -> Found | None:
    """The names in a table, if that is what this is. The arguments settle its guesses."""
    delimiter = find_delimiter(lines)
    rows = [_Row(n, split_cells(line, delimiter)[:MOST_COLUMNS]) for n, line in lines.items()]
    if columns is None and all(row.filled < 2 for row in rows):
        return None
    at = None if heading is False else _find_heading(rows, insist=bool(heading))
    start = count_titles(lines) if at is None and heading is None else 0 if at is None else at + 1
    top, body = _Row(0, []) if at is None else rows[at], rows[start:]
    measured = _measure(body, len(top.cells))
    headings = [top.at(place) for place in range(len(measured))]
    if columns is not None:
        _check_columns(columns, max(len(measured), 1))
        chosen, sure = list(columns), True
    elif at is not None or by_line or (by_line is None and _is_grid(body, measured, delimiter)):
        chosen, sure = choose_columns(measured, list(map(read_heading, headings)))
    else:
        return None

    found = Found(sure=sure, heading=at is not None)
    found.skipped = [lines[row.line].strip(" \t,;") for row in rows[:start]]
    judges = _judges(headings, chosen)
    if at is None and columns is None:
        found.by_line = sum(column.names > 0.5 for column in measured) > 1 or None
    elif columns is None:
        asked = [(headings[n], measured[n].cells) for n, (_, judge) in enumerate(judges) if judge]
        found.sure &= not any(starmap(attendance.may_hide_a_no, asked))
    if at is None and len(measured) == 2 and chosen == [0] and len({*measured[1].cells}) > 1:
        judges[1] = "", judge_for("RSVP" if measured[1].is_data else "")  # "Max, no"
    shown = ([] if at is None else [top]) + body[:_SHOWN]
    cells = [[printable(row.at(place), 40) for place in range(len(measured))] for row in shown]
    found.table = Table(cells, chosen, max(0, len(body) - _SHOWN))

    texts = (" ".join(filter(None, map(row.at, chosen))) for row in body)
    for row, name in zip(body, bare_names(list(texts)), strict=True):
        # A heading comes again where two exports were pasted together.
        is_heading = row.cells == top.cells or (heads_a_list(name) and not may_be_a_guest(name))
        if not (is_data(name) or is_heading or any(map(is_total, row.cells))):
            found.mentions.append(_mention(row, name, judges))
        elif any(map(str.isalnum, lines[row.line])):
            found.skipped.append(lines[row.line].strip(" \t,;"))
    return found


def _find_heading(rows: list[_Row], *, insist: bool) -> int | None:
    """Where the heading is: by its words, or else as text that stands over columns of data."""
    wide = [at for at, row in enumerate(rows[:_MOST_ROWS_ABOVE]) if row.filled > 1]
    if not wide:
        return 0 if insist and rows else None
    best = max(wide, key=lambda at: _heading_words(rows[at], first=at == wide[0]))
    if _heading_words(rows[best], first=best == wide[0]):
        return best
    usual = Counter(row.filled for row in rows[:_SAMPLE] if row.filled > 1).most_common(1)[0][0]
    at = next((at for at in wide if rows[at].filled >= usual), wide[0])
    cells = rows[at].cells
    below = _measure(rows[at + 1 :], len(cells))
    over_data = [
        is_text(cell) for cell, each in zip(cells, below, strict=False) if cell and each.is_data
    ]
    asks = any(
        cell.endswith("?") and " " in cell and each.filled and "?" not in "".join(each.cells)
        for cell, each in zip(cells, below, strict=False)
    )
    return at if insist or 2 * sum(over_data) > len(over_data) or (asks and not over_data) else None


def _heading_words(row: _Row, *, first: bool) -> int:
    """How many of a row's cells are known headings, if one of them is for names."""
    cells = [cell for cell in row.cells if cell]
    promises = [read_heading(cell).promise for cell in cells if not is_data(cell)]
    known = sum(promise is not Promise.UNKNOWN for promise in promises)
    strongest = max(promises, default=Promise.UNKNOWN)
    if ":" in cells[0].rstrip(":") and read_heading(cells[0].partition(":")[0]).promise > 0:
        return 0  # "Names: Ania, Bartek"
    if strongest >= Promise.NAME:
        brief = any(cell.count(" ") < 3 and read_heading(cell).promise > 0 for cell in cells)
        return known if len(promises) == len(cells) or (brief and first) or known > 1 else 0
    # A guest or a kind of ticket may be called Guest, so that word alone is not enough.
    all_text = len(promises) == len(cells) or cells[0] == "#"
    return known if strongest > Promise.UNKNOWN and known > 1 and all_text else 0


def _measure(rows: list[_Row], least_width: int) -> list[Column]:
    sample = [row for row in rows[:_SAMPLE] if any(map(str.isalnum, "".join(row.cells)))]
    if sum(len(row.cells) > 1 for row in sample) * 2 >= len(sample) and not least_width:
        sample = [row for row in sample if len(row.cells) > 1 or is_text(row.at(0))]
    width = max([least_width, *(len(row.cells) for row in sample)])
    return [Column.of([row.at(place) for row in sample]) for place in range(width)]


def _is_grid(rows: list[_Row], columns: list[Column], delimiter: str) -> bool:
    """Whether lines with no heading are one guest each, and not several names to a line."""
    if len(rows) < 2:
        return [("@" in cell) for row in rows for cell in row.cells] == [False, False, True]
    if any(column.is_data for column in columns):
        return True
    used = [column for column in columns if column.filled]
    if len(used) < 2 or delimiter == ALIGNED or all(column.is_full_names for column in used):
        return False
    if any(column.filled < 1 for column in used):
        return delimiter == "\t" and len({len(row.cells) for row in rows}) == 1
    repeats = any(column.distinct < 0.7 for column in used)
    return delimiter == "\t" or repeats or (len(used) == 2 and len(rows) > 2)


def _check_columns(columns: Sequence[int], width: int) -> None:
    if not columns or len(set(columns).intersection(range(width))) < len(columns):
        cause = Phrase(
            "Choose among this list's columns, 0 to {last}, each at most once.", last=width - 1
        )
        raise Refusal("bad-columns", cause)


def _judges(headings: list[str], chosen: list[int]) -> list[tuple[str, Judge | None]]:
    """For each column, its heading and how to tell from its cells who is not coming."""
    # Of several questions, such as one a day, a no to the later ones is not a no to the party.
    asking = (at for at, each in enumerate(headings) if attendance.asks_attendance(each))
    questions = [at for at in asking if "?" in headings[at] and at not in chosen]
    ignored = {*chosen, *questions[1:]}
    return [(each, None if at in ignored else judge_for(each)) for at, each in enumerate(headings)]


def _mention(row: _Row, name: str, judges: list[tuple[str, Judge | None]]) -> Mention:
    mention = Mention(row.line, name)
    for cell, (heading, judge) in zip(row.cells, judges, strict=False):
        if cell and judge and (coming := judge(cell)) is not True:
            # "No" and "true" mean something only beside their heading.
            said = f"{heading.rstrip(':')}: {cell}".replace("?:", "?") if heading else cell
            mention = Mention(row.line, name, said, coming, is_cancellation(cell))
            if coming is False:
                break
    return mention
