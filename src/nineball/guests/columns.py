"""Which columns of a table hold the names, by their headings and by what they hold."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from nineball.guests.cells import is_text
from nineball.guests.headings import Heading, Part, Promise
from nineball.text.names import MAX_NAME

_MOST_WORDS = 5
_CLOSE = 0.3


class Column(NamedTuple):
    """A column's first cells, measured. Each share is of the cells that are filled."""

    cells: list[str]
    filled: float
    text: float
    names: float
    capitals: float
    several_words: float
    distinct: float

    @classmethod
    def of(cls, cells: list[str]) -> "Column":
        """Measure some cells."""
        filled = [cell for cell in cells if cell]
        text = [cell for cell in filled if is_text(cell)]
        names = [cell for cell in text if len(cell) <= MAX_NAME and cell.count(" ") < _MOST_WORDS]
        counts = (
            len(text),
            len(names),
            sum(not (name[0].islower() or name.rpartition(" ")[2].islower()) for name in names),
            sum(" " in name for name in names),
            len(set(filled)),
        )
        shares = (count / max(len(filled), 1) for count in counts)
        return cls(cells, len(filled) / max(len(cells), 1), *shares)

    @property
    def is_data(self) -> bool:
        """Whether it is mostly filled, and with anything but text."""
        return self.filled >= 0.5 and self.text <= 0.2

    @property
    def is_full_names(self) -> bool:
        """Whether most of its cells look like a first name and a last."""
        return self.several_words > 0.5 and self.capitals > 0.5

    @property
    def likeness(self) -> float:
        """From 0 to 1: how much it looks like different people's names."""
        looks = 2 * self.names + self.capitals + self.several_words
        return self.filled * self.distinct * looks / 4


def choose_columns(
    columns: Sequence[Column], headings: Sequence[Heading]
) -> tuple[list[int], bool]:
    """The columns to join for the guests' names, if any, and whether no others came close."""
    options = []
    for places in _options(columns, headings):
        promise = max(headings[place].promise for place in places)
        rows = zip(*(columns[place].cells for place in places), strict=True)
        joined = Column.of([" ".join(row).strip() for row in rows])
        if joined.names or (promise >= Promise.PERSON and joined.text):
            # A heading counts as far as its column bears it out: forms leave "Name" blank.
            borne_out = min(1, 2 * joined.filled * joined.distinct)
            weight = {Promise.OTHER: -0.5, Promise.SOMEONE_ELSE: 0.1}.get(promise, promise / 2)
            options.append((weight * borne_out + joined.likeness, places, promise, joined.cells))
    if not options:
        # Names such as R2D2 look like codes, and only their heading speaks for them.
        named = [place for place, each in enumerate(headings) if each.promise >= Promise.PERSON]
        return named[:1], False
    score, best, promise, names = max(options, key=lambda option: round(option[0], 6))
    rivals = [n for n, places, _, cells in options if not {*places} & {*best} and cells != names]
    return best, promise >= Promise.PERSON and all(rival < score - _CLOSE for rival in rivals)


def _options(columns: Sequence[Column], headings: Sequence[Heading]) -> Iterator[list[int]]:
    named = [place for place, each in enumerate(headings) if each.promise > Promise.UNKNOWN]
    paired = set()
    for place in named:
        if pair := _with_its_other_half(place, named, columns, headings):
            paired.update(pair)
            yield pair
    for place, (first, last) in enumerate(pairwise(columns)):
        unknown = headings[place].promise is headings[place + 1].promise is Promise.UNKNOWN
        if unknown and place not in paired and _look_like_halves(first, last):
            paired.update((place, place + 1))
            yield [place, place + 1]
    yield from ([place] for place in range(len(columns)) if place not in paired)


def _with_its_other_half(
    place: int, named: list[int], columns: Sequence[Column], headings: Sequence[Heading]
) -> list[int] | None:
    """A first name's column and the nearest last name's of the same person."""
    is_theirs = [heading.promise is Promise.SOMEONE_ELSE for heading in headings]
    same_person = [other for other in named if is_theirs[other] == is_theirs[place]]

    def near(part: Part) -> list[int]:
        alike = [other for other in same_person if headings[other].part is part]
        return sorted(alike, key=lambda other: (abs(other - place), other < place))

    def is_half(other: int) -> bool:
        return headings[other].promise >= Promise.NAME and not columns[other].is_full_names

    # A plain "Name" is the half that is missing: beside Surname, or beside Vorname.
    if headings[place].part is Part.GIVEN:
        beside = [other for other in near(Part.WHOLE) if abs(other - place) == 1]
        plain = [other for other in beside if columns[other].cells != columns[place].cells]
        family = near(Part.FAMILY) or list(filter(is_half, plain))
        return [place, family[0]] if family else None
    if headings[place].part is Part.FAMILY and not near(Part.GIVEN):
        given = [other for other in near(Part.WHOLE) if not columns[other].is_full_names]
        return [given[0], place] if given else None
    return None


def _look_like_halves(first: Column, last: Column) -> bool:
    words = all(half.names > 0.7 and half.several_words <= 0.5 for half in (first, last))
    alike = abs(first.capitals - last.capitals) < 0.5
    varied = min(first.distinct, last.distinct) > 0.5 or len(first.cells) < 3
    return words and alike and varied and last.filled > 0.5
