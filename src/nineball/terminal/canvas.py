"""Pictures in a terminal: each character cell holds two square pixels, or one letter."""

from collections.abc import Iterator, Sequence

from rich.style import Style
from rich.text import Text


class Canvas:
    """A picture `width` cells across and `rows` cells down. Unpainted pixels stay clear."""

    def __init__(self, width: int, rows: int) -> None:
        self._width, self._rows = width, rows
        self._pixels: dict[tuple[int, int], str] = {}
        self._letters: dict[tuple[int, int], tuple[str, str]] = {}

    def paint(self, x: int, y: int, widths: Sequence[int], colour: str) -> None:
        """Paint a shape from pixel row `y` down: one run of each width, centred on column `x`."""
        for down, width in enumerate(widths):
            for column in range(x - width // 2, x - width // 2 + width):
                self._pixels[column, y + down] = colour

    def write(self, x: int, row: int, letters: str, colour: str) -> None:
        """Write over the paint, centred on column `x`."""
        for column, letter in enumerate(letters, start=x - len(letters) // 2):
            self._letters[column, row] = letter, colour

    def lines(self) -> list[Text]:
        """The picture, row by row."""
        return [Text.assemble(*self._cells(row)) for row in range(self._rows)]

    def _cells(self, row: int) -> Iterator[tuple[str, Style]]:
        for x in range(self._width):
            upper, lower = self._pixels.get((x, 2 * row)), self._pixels.get((x, 2 * row + 1))
            if (x, row) in self._letters:
                letter, colour = self._letters[x, row]
                yield letter, Style(color=colour, bgcolor=upper, bold=True)
            elif upper == lower:
                yield " ", Style(bgcolor=upper)
            elif lower is None:
                yield "▀", Style(color=upper)
            else:
                yield "▄", Style(color=lower, bgcolor=upper)
