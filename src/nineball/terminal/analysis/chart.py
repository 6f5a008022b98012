"""The course of a match, drawn in characters: player 0's lead above the line, the other below."""

from collections.abc import Sequence

from rich.text import Text

from nineball.terminal.analysis.course import Course

BLOCKS = "█▄▀─"
PLAIN = "#.'-"
STYLES = ("cyan", "yellow")
_ROWS = 5  # on each side of the line
_MARGIN = 6


def chart(course: Course, names: Sequence[str], width: int, glyphs: str) -> list[Text]:
    """The chart's lines, at most `width` wide. The numbers below it are the rounds."""
    full, lower, upper, line = tuple(glyphs)
    columns, points = max(width - _MARGIN, 2), len(course.heights)
    places = [round(column * (points - 1) / (columns - 1)) for column in range(columns)]
    halves = [round(2 * _ROWS * course.heights[place]) for place in places]

    def row(side: int, distance: int, label: str) -> Text:
        sign, half = (-1, upper) if side else (1, lower)
        cells = ((" ", half, full)[min(max(sign * n - 2 * distance, 0), 2)] for n in halves)
        return Text.assemble(_labelled(label), ("".join(cells).rstrip(), STYLES[side]))

    top, level, bottom = course.labels
    return [
        Text(" " * _MARGIN + names[0], STYLES[0]),
        *(row(0, n, top if n == _ROWS - 1 else "") for n in reversed(range(_ROWS))),
        Text.assemble(_labelled(level), (line * columns, "dim")),
        *(row(1, n, bottom if n == _ROWS - 1 else "") for n in range(_ROWS)),
        Text(" " * _MARGIN + names[1], STYLES[1]),
        Text(" " * _MARGIN + _round_numbers(course, columns), "dim"),
    ]


def _labelled(label: str) -> tuple[str, str]:
    return f"{label} ".rjust(_MARGIN), "dim"


def _round_numbers(course: Course, columns: int) -> str:
    """Each round's number under its break, where there is room."""
    numbers = ""
    for number, place in course.rounds.items():
        column = round(place * (columns - 1) / (len(course.heights) - 1))
        if (not numbers or column > len(numbers)) and column + len(str(number)) <= columns:
            numbers = numbers.ljust(column) + str(number)
    return numbers
