"""From text to numbered lines, and from lines to cells."""

import csv
import html
import re
from html.entities import html5
from itertools import islice

from nineball.text.names import without_invisibles

Lines = dict[int, str]
"""The lines that hold anything, by number."""

ALIGNED = "  "
"""The delimiter of columns that are lined up with spaces."""

_QUOTED = re.compile(r'(?<![^\n,;\t|])"(?:[^"]|"")*+"(?![^\n,;\t|])')
_ENTITY = re.compile(r"&(#\d{1,7};|#[xX][\da-fA-F]{1,6};|\w{1,31};)")
_SAMPLE = 50


def split_lines(text: str) -> Lines:
    """A text's lines. A quoted cell is kept on the line that it starts on."""
    text = without_invisibles(_ENTITY.sub(_character, text))
    text = _QUOTED.sub(lambda cell: cell[0].replace("\n", "\r"), text)
    lines, number = {}, 1
    for line in text.split("\n"):
        if re.search(r'[^\s,;|"]', line):
            lines[number] = re.sub(r"[^\S\t]", " ", line)
        number += 1 + line.count("\r")
    return lines


def find_delimiter(lines: Lines) -> str:
    """What parts the cells of the most lines."""
    sample = [_QUOTED.sub("_", line).strip(" ") for line in islice(lines.values(), _SAMPLE)]
    delimiters = ("\t", ";", "|", ",", ALIGNED)
    return max(delimiters, key=lambda delimiter: sum(delimiter in line for line in sample))


def split_cells(line: str, delimiter: str) -> list[str]:
    """A line's cells, with their spacing tidied."""
    if delimiter == ALIGNED:
        cells = re.split(" {2,}", line.strip())
    else:
        inside = line.strip().removeprefix("|") if delimiter == "|" else line
        try:
            cells = next(csv.reader([inside], delimiter=delimiter, skipinitialspace=True), [])
        except csv.Error:  # a cell of over 128 KB, which will be refused as a name
            cells = [line]
    return [" ".join(cell.split()) for cell in cells]


def _character(entity: re.Match[str]) -> str:
    known = entity[1][0] == "#" or entity[1] in html5
    return html.unescape(entity[0]) if known else entity[0]
