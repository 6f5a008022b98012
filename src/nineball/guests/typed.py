"""A list that someone typed: a name to a line, or several."""

import re
from collections.abc import Iterable
from itertools import islice

from nineball.guests.attendance import in_message, is_answer
from nineball.guests.cells import (
    LONGEST_CELL,
    bare_names,
    is_data,
    is_marked,
    is_name_list,
    is_total,
)
from nineball.guests.guest_list import Found, Mention
from nineball.guests.headings import heads_a_list, may_be_a_guest
from nineball.guests.rows import Lines, split_cells
from nineball.guests.titles import MARKUP, count_titles, is_sentence, may_have_a_title

_AND = re.compile(r"(?:^| )(?:and|i|oraz|&) ")
_COUNT = re.compile(r" ?\(\d{1,4}\):?\Z")
_SHORT_NUMBER = re.compile(r"\d{1,6}")
_PLUS_ONE = re.compile(r":? \(?\+ ?\d\)?\Z")
_DECLINING = re.compile(r" (?=can|decl|nie |z?rezyg|odpada|not )")  # "Max can't come"
_REMARK = re.compile(r" [-–—] |: | ?\(|(?=[❌✅👍👎])")


def read_typed(lines: Lines, by_line: bool | None, heading: bool | None) -> Found:
    """The names in anything but a table or a chat."""
    found = Found()
    above = _count_above(lines, heading, found)
    rows, section = _entries(lines, above, found)
    for number, row in rows.items():
        if not row and re.search(r"@|\d{3}", lines[number]):
            found.skipped.append(lines[number].strip())
        if len(row) > 1 and is_answer(row[-1]) and len(row[-1]) > 1:
            row[-2:] = [f"{row[-2]}: {row[-1]}"]  # "Max, no"
        for text in [" ".join(row)] if by_line and row else row:
            found.mentions.append(_mention(number, text, section[number]))

    # A sentence among names is more likely a remark than a guest.
    sentences = sum(is_sentence(mention.text) for mention in found.mentions)
    found.sure &= not 0 < 2 * sentences < len(found.mentions)
    widths = [len(row) for row in rows.values() if row]
    if max(widths, default=0) > 1:
        found.by_line = by_line if len(widths) == 1 else bool(by_line)
        # "Nowak, Anna" may be one guest or two.
        # Rows of one length may be a table.
        is_even = len(set(widths)) == 1 < len(widths)
        found.sure &= by_line is not None or not (max(widths) == 2 or is_even)
    return found


def _entries(lines: Lines, above: int, found: Found) -> tuple[dict[int, list[str]], dict[int, str]]:
    """Each line's names, and the label that it stands under, such as "Not coming:"."""
    cells: list[tuple[int, str]] = []
    section: dict[int, str] = {}
    label, is_marked_list = "", sum(is_marked(line.strip()) for line in lines.values()) > 2
    for count, (number, whole) in enumerate(lines.items()):
        line = whole.strip()
        if len(status := _COUNT.sub("", line)) > 3 and is_answer(status):
            found.sure &= line.endswith(":")
            if cells and cells[-1][0] == number - 1 and line == status and line[-1] != ":":
                cells[-1] = number - 1, f"{cells[-1][1]}: {status}"  # it stands under its name
                continue
            line = status.rstrip(":") + ":"
        before, colon, after = line.partition(":")
        if colon and (
            not after or heads_a_list(before) or is_answer(before) or is_name_list(after)
        ):
            label, line = before, after
            found.skipped.append(label + colon)
        elif count < above or MARKUP.match(line) or is_total(line.strip(",;")):
            found.skipped.append(line.strip(",;"))
            continue
        elif is_marked_list and not is_marked(line) and is_sentence(line) and "," not in line:
            found.skipped.append(line)  # "Add your name!"
            found.sure = False
            continue
        section[number] = label
        cells += [(number, cell) for cell in _split(line)]
    return _names_by_line(cells, section, found), section


def _names_by_line(
    cells: list[tuple[int, str]], numbers: Iterable[int], found: Found
) -> dict[int, list[str]]:
    """The entries that are names, under the number of their line."""
    rows: dict[int, list[str]] = {number: [] for number in numbers}
    dropped: list[tuple[int, str]] = []
    for (number, cell), name in zip(cells, bare_names([cell for _, cell in cells]), strict=True):
        if companion := _PLUS_ONE.search(name):
            found.skipped.append(f"{name[: companion.start()]}: {companion[0].strip(': ()')}")
        if not is_data(name):
            rows[number].append(_PLUS_ONE.sub("", name))
        elif _SHORT_NUMBER.fullmatch(cell):
            dropped.append((number, cell))
    # Among names, "007" may be meant as one. A line with no name is dealt with whole.
    found.skipped += [cell for number, cell in dropped if rows[number]]
    return rows


def _count_above(lines: Lines, heading: bool | None, found: Found) -> int:
    """How many lines at the top are a title or a heading."""
    above = 0 if heading is False else count_titles(lines)
    found.sure = above == 0 or heading is not None
    top = [] if heading is False else [line.strip(' \t,;"') for line in islice(lines.values(), 4)]
    for count, line in enumerate(top):
        label, colon, _ = line.partition(":")
        # One line above "Name" is a title, whatever it says; but Guest may be a guest.
        ambiguous = may_be_a_guest(label) and not colon
        if heads_a_list(label) and count <= above + (not ambiguous and "," not in top[0]):
            found.sure = heading is not None or (count == 0 and not ambiguous)
            above = max(above, count + (not colon))
            break
    if heading:
        above = max(above, 1)
    if heading is None and not above and may_have_a_title(lines):
        found.sure, found.heading = False, False
    elif above or heading is not None:
        found.heading = above > 0
    return above


def _split(line: str) -> list[str]:
    """A line's entries."""
    between = ",? (?=@)" if line.startswith("@") else "(?<=>)[,;]"  # mentions, or an e-mail's To
    if len(recipients := re.split(between, line)) > 1:
        return [each.replace('"', "").strip() for each in recipients]
    if line.startswith(("1.", "1)")) and re.search(r"\s2[.)]", line):
        line = re.sub(r"\s(?=\d{1,3}[.)])", "\t", line)
    if not re.search('[\t;|,"]', line) or _ends_in_an_answer(line):
        return [" ".join(line.split())]
    delimiter = next((each for each in "\t;|" if each in line), ",")
    cells = list(filter(None, split_cells(line, delimiter)))
    surnames_first = len(cells) > 1 and all(cell.count(",") == 1 for cell in cells)
    if delimiter != "," and not surnames_first and '"' not in line:
        cells = [part.strip() for cell in cells for part in cell.split(",")]
    if len(cells) > 1:
        cells[-1:] = _AND.split(cells[-1], maxsplit=1)
    return list(filter(None, cells))


def _ends_in_an_answer(line: str) -> bool:
    """Whether the only commas are in a remark, as in "Max - sorry, can't come"."""
    remark = _REMARK.search(line[:LONGEST_CELL])
    return bool(remark and "," not in line[: remark.end()] and is_answer(line[remark.end() :]))


def _mention(number: int, text: str, section: str) -> Mention:
    """A name, with what a remark after it or the label above it says of their coming."""
    if text.endswith("~") and (name := text.strip("~")):  # struck through, in a chat's markup
        return Mention(number, name, f"~{name}~", coming=False)
    remark = _REMARK.search(text) or _DECLINING.search(text)
    said = text[remark.end() :].strip("() ") if remark and remark.start() else ""
    if remark and said and (is_answer(said) or in_message(said) is not True):
        return Mention(number, text[: remark.start()].strip(), said, in_message(said))
    return Mention(number, text, section, in_message(section))
