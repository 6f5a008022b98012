"""What the analysis pages share: plain tables, numbers and a progress bar."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction

from rich.console import RenderableType
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn
from rich.table import Column, Table
from rich.text import Text

from nineball.language import Language
from nineball.terminal.console import open_console

Page = list[RenderableType]


def heading(*parts: str) -> Text:
    """A title, or several facts that make one."""
    return Text(" · ".join(parts), "bold")


def grid(headers: Sequence[str], rows: Iterable[Sequence[str | Text]], align: str) -> Table:
    """A table with no lines. `align` has an `l` or an `r` for each column."""
    columns = (
        Column(header, justify="left" if side == "l" else "right", overflow="fold")
        for header, side in zip(headers or [""] * len(align), align, strict=True)
    )
    table = Table(*columns, box=None, pad_edge=False, show_header=bool(headers), header_style="dim")
    for row in rows:
        table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    return table


def percent(chance: float | Fraction, _: Language, places: int = 2) -> str:
    """A chance that is never rounded up to certain, or down to impossible.

    >>> [percent(chance, Language()) for chance in (0, 1e-9, 0.5, 0.99999, 1)]
    ['0.00%', '<0.01%', '50.00%', '>99.99%', '100.00%']
    """
    step = 10 ** -(places + 2)
    if 0 < chance <= step / 2:
        return "<" + _.percent(step, places)
    if 1 - step / 2 <= chance < 1:
        return ">" + _.percent(1 - step, places)
    return _.percent(float(chance), places)


def signed(number: float, _: Language, places: int = 1) -> str:
    """A gain or a loss; one that rounds to nothing has no sign.

    >>> signed(1.26, Language("pl")), signed(-0.01, Language())
    ('+1,3', '0.0')
    """
    size = _.decimal(abs(number), places)
    return size if not round(number, places) else f"{'+' if number > 0 else '-'}{size}"


def faces(some: Iterable[int]) -> str:
    """Faces or balls in a row."""
    return " ".join(map(str, some))


def show(page: Page) -> None:
    """Print a page on standard output."""
    console = open_console()
    for part in page:
        console.print(part, soft_wrap=False if isinstance(part, Table) else None)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if someone is watching, and a way to say how much is done."""
    console = open_console(sys.stderr)
    columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)
