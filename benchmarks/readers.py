"""Fuzzes the guest-list and scoresheet readers for time.

Each input is a short opening, a random piece repeated, and a short ending. It is read at one
length and at four times that, and the ratio of the CPU times is its growth: 4 is linear, and 16
quadratic. The run fails if any input grows faster than `--most`.

    python benchmarks/readers.py [--inputs 400] [--size 8000] [--seed 0] [--most 8]
"""

import argparse
import gc
import random
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress

from nineball.guests import read_guests
from nineball.language import Refusal
from nineball.scoresheet import read_sheet

Reader = Callable[[str], object]
Shape = tuple[str, str, str]

SIGNS = [*" \n\t,;:.-–()[]\"'„@&#|+>?!=/_*a1Ż\u0301\u200d\u3164", "  ", ". ", ", ", " - ", ") "]
LIST_PIECES = [
    *("Ola", "Tom Reed", "Name", "First name", "Surname", "Guest", "no", "sorry ", "and ", "1. "),
    *("a@b.pl", "18:00", "1/5/26, 18:00 - ", "May ", "&#9", "999", "Total", "\nFN:", "=\n", "{n}"),
]
LIST_OPENINGS = ["", "", "1. Ania 2. Bartek", "Name,RSVP\n", "[18:00] Ola: ", "BEGIN:VCARD\n", '"']
SHEET_PIECES = [
    *(
        "256",
        "2, 5, 6",
        "[9]",
        "(5>1)",
        "Ola",
        "Ola: ",
        "rolls ",
        "places ",
        "then ",
        "and ",
        "one ",
    ),
    *("Break ", "Round 1", "wins ", "1:0", " vs ", "race to 1", "a word ", "12 May ", "{n}"),
]
SHEET_OPENINGS = [
    *(
        "",
        "",
        "256",
        "256\n",
        "Ola: 256. ",
        "Ola: 399\n",
        "Rules: chalk\n256\n138",
        "399\nResult: ",
    ),
    *("Players: ", "Players: Ola, Tom\nForfeits: ", "Race: ", "Rules: ", "Dice: ", "Title: "),
]
KNOWN_LISTS = [("1. Ania 2. Bartek", " ", "x"), ("", "@", ""), ("&#", "9", ";")]
KNOWN_SHEETS = [("", "138;", ""), ("", "138\n", ""), ("", "Ola: 138\nTom: 138\n", "")]
TOO_QUICK_TO_JUDGE = 0.02


def shapes(pieces: list[str], openings: list[str], choice: random.Random) -> Iterator[Shape]:
    """Random inputs, without end."""
    while True:
        unit = [choice.choice(choice.choice([SIGNS, pieces])) for _ in range(choice.randint(1, 4))]
        yield choice.choice(openings), "".join(unit), choice.choice(["", "x", "\n256", "\nOla"])


def spelt(shape: Shape, size: int) -> str:
    """An input of about this size. `{n}` counts, so that no cache hides the cost."""
    opening, unit, ending = shape
    return (
        opening + "".join(unit.replace("{n}", f"x{n}") for n in range(size // len(unit))) + ending
    )


def seconds(read: Reader, text: str, tries: int = 1) -> float:
    """The least CPU time of some readings. A refusal is an answer; any other error ends the run."""
    times = []
    for _ in range(tries):
        gc.collect()
        start = time.process_time()
        with suppress(Refusal):
            read(text)
        times.append(time.process_time() - start)
    return min(times)


def growth(read: Reader, shape: Shape, size: int, most: float) -> tuple[float, float]:
    """The ratio of the two times, and the longer one. A suspect is measured again, with care."""
    for tries in (1, 3):
        long = seconds(read, spelt(shape, 4 * size), tries)
        if long < TOO_QUICK_TO_JUDGE:
            return 0, long
        ratio = long / max(seconds(read, spelt(shape, size), tries), 1e-6)
        if ratio <= most / 2 + 1:
            break
    return ratio, long


def dense_sheet() -> None:
    """Print what half a megabyte of bare shots costs, beside the rules' own share."""
    text = "138;" * 125_000
    whole = seconds(read_sheet, text)
    tracemalloc.start()
    match = read_sheet(text).match
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    start, replayed = time.process_time(), match.start()
    for _ in range(match.shot_count):
        replayed = replayed.shoot((1, 3, 8))
    rules = time.process_time() - start
    print(f"dense 0.5 MB sheet: {whole:.2f} s, {whole / rules:.1f} times the rules alone", end="")
    print(f", {peak / 1e6:.0f} MB")


def main() -> int:
    """Print the worst growth and the slowest input of each reader."""
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in ("inputs", 400), ("size", 8000), ("seed", 0), ("most", 8):
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = parser.parse_args()
    choice, failed = random.Random(asked.seed), False
    readers: list[tuple[Reader, list[Shape], Iterator[Shape]]] = [
        (read_guests, KNOWN_LISTS, shapes(LIST_PIECES, LIST_OPENINGS, choice)),
        (read_sheet, KNOWN_SHEETS, shapes(SHEET_PIECES, SHEET_OPENINGS, choice)),
    ]
    gc.freeze()
    for read, known, random_ones in readers:
        inputs = [*known, *(next(random_ones) for _ in range(asked.inputs))]
        results = [(*growth(read, shape, asked.size, asked.most), shape) for shape in inputs]
        results.sort(reverse=True)
        print(f"{read.__name__}: {len(results)} inputs of {4 * asked.size} characters")
        for ratio, long, shape in results[:5]:
            print(f"  grows {ratio:4.1f} times, to {long:.3f} s: {shape!r}")
        _, long, shape = max(results, key=lambda result: result[1])
        print(f"  slowest: {long:.3f} s: {shape!r}", flush=True)
        failed |= results[0][0] > asked.most
    dense_sheet()
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
