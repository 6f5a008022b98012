"""The table, the balls and the dice. Colours come from the 256 that nearly every terminal has."""

from rich.cells import cell_len
from rich.text import Text

from nineball.language import Language
from nineball.rules import NINE, Match, Shot
from nineball.terminal.canvas import Canvas

TABLE_WIDTH, DICE_WIDTH, ROWS = 55, 23, 9

_FELT, _RAIL, _POCKET = "color(22)", "color(94)", "color(233)"
_WHITE, _BLACK, _IVORY, _GREY, _GOLD = (f"color({n})" for n in (231, 16, 230, 240, 220))
_BALLS = {
    ball: f"color({colour})"
    for ball, colour in enumerate((220, 27, 160, 92, 208, 34, 88, 16, 220), start=1)
}
_PALE_BALLS = (1, 5, 6, NINE)

_BALL_SHAPE = (3, 5, 5, 3)
# A ten-sided die from above: its outline, and the kite-shaped face that is up.
_DIE_SHAPE, _KITE = (3, 5, 7, 7, 7, 7, 5, 3), (1, 1, 3, 3, 5, 5, 3, 1)
_SIDES = {_IVORY: "color(250)", _GREY: "color(237)", _GOLD: "color(172)"}

# The column and row of each ball's number: the diamond, with the 1 at its tip and the 9 inside.
_RACK = {1: (27, 4), 2: (32, 3), 3: (32, 5), 4: (37, 2), 9: (37, 4), 5: (37, 6)}
_RACK |= {6: (42, 3), 7: (42, 5), 8: (47, 4)}
# After the break they lie in order from left to right, in rows that change with the round.
_SCATTER = (3, 6, 2, 5, 3, 6, 4, 2, 5, 2, 6)


def ball(number: int) -> Text:
    """A ball small enough for a line of text."""
    chip = Text(f" {number} ", style=f"bold {_ink(number)} on {_BALLS[number]}")
    if number == NINE:
        chip.stylize(f"on {_WHITE}", 0, 1)
        chip.stylize(f"on {_WHITE}", 2, 3)
    return chip


def table(match: Match) -> list[Text]:
    """The table with the balls that are left."""
    canvas = _empty_table()
    racked = match.position.breaking
    if racked:
        canvas.paint(12, 7, _BALL_SHAPE, _WHITE)
    for number in match.table:
        scattered = 5 * number + 2, _SCATTER[(number + match.round_number) % len(_SCATTER)]
        x, row = _RACK[number] if racked else scattered
        canvas.paint(x, 2 * row - 1, _BALL_SHAPE, _WHITE if number == NINE else _BALLS[number])
        canvas.paint(x, 2 * row, _BALL_SHAPE[1:3], _BALLS[number])
        canvas.write(x, row, str(number), _ink(number))
    return canvas.lines()


def banner(words: str) -> list[Text]:
    """The cleared table, with a few words across it."""
    lines, middle = _empty_table().lines(), ROWS // 2
    written = Text(words, style=f"bold {_GOLD} on {_FELT}")
    written.truncate(TABLE_WIDTH - 6, overflow="ellipsis")
    width = cell_len(written.plain)
    start = (TABLE_WIDTH - width) // 2
    lines[middle] = Text.assemble(lines[middle][:start], written, lines[middle][start + width :])
    return lines


def dice(shot: Shot | None, _: Language) -> list[Text]:
    """A shot's dice. Those that made the ruling are bright, and have a mark beneath."""
    canvas = Canvas(DICE_WIDTH, ROWS)
    for place in range(3):
        x = 3 + 8 * place
        if shot is None:
            _die(canvas, x, 0, "?", _GREY)
            continue
        deciding, face = place in shot.ruling.deciding, shot.dice[place]
        placed = place == 0 and shot.placed is not None
        _die(canvas, x, 0, f"[{face}]" if placed else str(face), _IVORY if deciding else _GREY)
        canvas.write(x, 4, "▲" if deciding else " ", _GOLD)
    if shot is not None and shot.bonus is not None:
        _die(canvas, 3, 5, str(shot.bonus), _GOLD)
        canvas.write(15, 7, _("bonus die"), "default")
    return canvas.lines()


def _empty_table() -> Canvas:
    canvas, centre, depth = Canvas(TABLE_WIDTH, ROWS), TABLE_WIDTH // 2, 2 * ROWS
    canvas.paint(centre, 0, [TABLE_WIDTH - 2, *[TABLE_WIDTH] * (depth - 2), TABLE_WIDTH - 2], _RAIL)
    canvas.paint(centre, 2, [TABLE_WIDTH - 4] * (depth - 4), _FELT)
    for x in (2, TABLE_WIDTH - 3):
        canvas.paint(x, 1, (3, 3, 3), _POCKET)
        canvas.paint(x, depth - 4, (3, 3, 3), _POCKET)
    canvas.paint(centre, 1, (3, 3), _POCKET)
    canvas.paint(centre, depth - 3, (3, 3), _POCKET)
    for x in (9, 15, 21, 33, 39, 45):
        canvas.write(x, 0, "·", _IVORY)
        canvas.write(x, ROWS - 1, "·", _IVORY)
    return canvas


def _die(canvas: Canvas, x: int, row: int, face: str, colour: str) -> None:
    canvas.paint(x, 2 * row, _DIE_SHAPE, _SIDES[colour])
    canvas.paint(x, 2 * row, _KITE, colour)
    canvas.write(x, row + 2, face, _WHITE if colour == _GREY else _BLACK)


def _ink(number: int) -> str:
    return _BLACK if number in _PALE_BALLS else _WHITE
