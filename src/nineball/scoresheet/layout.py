"""A sheet's lines, sorted into its title, its headers and its play."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from nineball.language import Phrase, Refusal, printable
from nineball.rules import RulesError
from nineball.scoresheet import headers, prose
from nineball.scoresheet.feedback import Notes, SheetError, blaming
from nineball.scoresheet.lines import (
    HeaderLine,
    PlayLine,
    RoundLine,
    read_header,
    read_play,
    tidy_lines,
    without_list_marker,
)
from nineball.scoresheet.shots import Aside, Names, ShotText
from nineball.scoresheet.tally import Tally, read_tally
from nineball.scoresheet.title import lines_above, take_title
from nineball.scoresheet.typed_dice import has_digits, is_shot, may_hold_dice
from nineball.scoresheet.words import EXAMPLE, LOOSE_ROUND, MAY_FOLLOW_PLAY, Header
from nineball.text.names import stored_key

Part = RoundLine | ShotText | Tally | Aside

_MAY_OPEN_WITHOUT_COLON = (Header.PLAYERS, Header.RACE, Header.RULES)
_CHECKS: dict[Header, Callable[[str], object]] = {
    Header.PLAYERS: headers.read_players,
    Header.RACE: headers.read_race,
    Header.RULES: headers.read_rules,
    Header.BREAKS: headers.read_breaks,
    Header.DICE: headers.read_dice,
    Header.FORMAT: headers.read_format,
    Header.SEEDS: headers.read_seeds,
    Header.SECRET: partial(headers.read_hex, Header.SECRET),
    Header.COMMITMENT: partial(headers.read_hex, Header.COMMITMENT),
}


@dataclass(slots=True)
class Layout:
    """The parts of a sheet, not yet checked against the rules."""

    title: str | None = None
    above: list[Aside] = field(default_factory=list)
    """The title and any other words before the first shot."""
    headers: dict[Header, HeaderLine] = field(default_factory=dict)
    play: list[Part] = field(default_factory=list)

    @property
    def shooters(self) -> dict[str, str]:
        """The names before the shots, by key, in the order that they first appear."""
        named = dict.fromkeys(part.name for part in self.play if isinstance(part, ShotText))
        return {stored_key(name): name for name in named if name}


def lay_out(text: str, declared: set[str], notes: Notes) -> Layout:
    """Sort a sheet's lines, given the keys of any known names. A line left out gets a note."""
    lines = list(_read_lines(text, Names(declared)))
    layout, above = Layout(), lines_above(lines)
    below = lines[len(above) :]
    layout.above = [Aside(top.number, top.text) for top in above]
    layout.title = take_title(above[0], notes) if above else None
    for subtitle in layout.above[1:]:
        note_skipped(subtitle, notes)

    # Any words before the first shot or after the last are harmless. Between shots they may be one.
    playing = [line.number for line in below if isinstance(line, PlayLine) and not line.is_words]
    inside = range(playing[0], playing[-1] + 1) if playing else range(0)
    for line in below:
        is_play = isinstance(line, HeaderLine) or line.number in inside
        may_be_a_tally = is_play or (isinstance(line, PlayLine) and has_digits(line.text))
        if layout.play and may_be_a_tally and (tally := _tally(line)):
            layout.play.append(tally)
        elif isinstance(line, HeaderLine):
            _add_header(layout, line)
        elif is_play:
            layout.play += line.parts
        elif layout.play:
            layout.play.append(Aside(line.number, line.text))
        else:
            layout.above.append(Aside(line.number, line.text))
            note_skipped(layout.above[-1], notes)
    return layout


def note_skipped(aside: Aside, notes: Notes) -> None:
    """Say that some words were passed over, and apart from the rest if they may be a shot."""
    found = printable(aside.text)
    if may_hold_dice(aside.text) and not prose.is_date(aside.text.partition(": ")[2] or aside.text):
        note = Phrase("Took “{found}” as commentary: its numbers are not dice.", found=found)
    else:
        note = Phrase("Skipped “{found}”, which is neither a header nor a shot.", found=found)
    notes.add(aside.line, note)


def _read_lines(text: str, names: Names) -> Iterator[HeaderLine | PlayLine]:
    counted, playing = 0, False
    for index, (number, whole) in enumerate(_without_example(tidy_lines(text))):
        line, counted = without_list_marker(whole, counted, names.declared)
        if index and (start := LOOSE_ROUND.fullmatch(line)) and not _is_name(line, names.declared):
            yield PlayLine(number, whole, (RoundLine(number, int(start["number"]), ""),))
        elif index == 0 and EXAMPLE.fullmatch(line):
            yield PlayLine(number, whole, (Aside(number, whole),))
        elif (header := read_header(number, line)) and _is_meant(
            header, line, names, first=index == 0, playing=playing
        ):
            _heed(header, names)
            yield header
        else:
            parts = tuple(read_play(number, line, names))
            playing = playing or (index > 0 and any(map(_has_shot, parts)))
            yield PlayLine(number, whole, parts)


def _without_example(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The lines, with a label such as `Example 2:` parted from any shots that follow it."""
    for number, line in islice(lines, 1):
        label = EXAMPLE.match(line)
        if label and may_hold_dice(rest := line[label.end() :].strip()):
            yield from ((number, label[0]), (number, rest))
        else:
            yield number, line
    yield from lines


def _heed(header: HeaderLine, names: Names) -> None:
    """Take in the headers that bear on how later lines are read."""
    if header.header is Header.FORMAT:
        with blaming(header.line):  # before any other error: a newer sheet may fail in any way
            headers.read_format(header.value)
    if header.header is Header.PLAYERS:
        with suppress(Refusal):
            given = headers.read_players(header.value)
            names.declared = {stored_key(item.name) for item in given if not item.quoted}
            for item in given:
                names.add(item.name)


def _is_meant(header: HeaderLine, text: str, names: Names, *, first: bool, playing: bool) -> bool:
    """Whether a keyword opens a header, and not a title, a sentence or a shot by one called Do."""
    keyword = text.removesuffix(header.value)
    if _is_name(keyword, names.declared) and is_shot(header.value.partition(";")[0]):
        return False
    if header.sure:
        return True
    if header.header is Header.BREAKER and may_hold_dice(header.value):
        return False  # "Rozbija Ania 2 5 6"
    if first:
        return header.header in _MAY_OPEN_WITHOUT_COLON and _is_valid(header)
    if not prose.is_sentence(text):
        return True
    if header.header is Header.RESULT:
        return not prose.is_phrase(header.value) or any(map(str.isdigit, text)) or not playing
    if header.header in _CHECKS and not (playing and header.header is Header.PLAYERS):
        return _is_valid(header) or len(header.value.split()) < 2
    return not playing


def _is_valid(header: HeaderLine) -> bool:
    try:
        _CHECKS[header.header](header.value)
    except (Refusal, RulesError):
        return False
    if header.header is not Header.PLAYERS:
        return True
    # "Players swap the break, so Bartek is next" has a comma too.
    names = [item.text for item in headers.read_players(header.value)]
    return len(names) == 2 and not any(name.islower() and name.count(" ") > 1 for name in names)


def _is_name(label: str, names: set[str]) -> bool:
    return stored_key(label.strip(" :")) in names


def _tally(line: HeaderLine | PlayLine) -> Tally | None:
    if isinstance(line, HeaderLine):
        is_result = line.header is Header.RESULT
        return read_tally(line.line, line.value, sure=True) if is_result else None
    has_shot = any(map(_has_shot, line.parts))
    return None if has_shot else read_tally(line.number, line.text, sure=False)


def _has_shot(part: Part) -> bool:
    return isinstance(part, ShotText) and is_shot(part.text)


def _add_header(layout: Layout, line: HeaderLine) -> None:
    if earlier := layout.headers.get(line.header):
        cause = Phrase(
            "{header} was already given on line {earlier}. A sheet holds one match.",
            header=line.keyword,
            earlier=earlier.line,
        )
        raise SheetError("header-twice", cause, line.line)
    if line.header not in MAY_FOLLOW_PLAY and any(map(_has_shot, layout.play)):
        cause = Phrase(
            "{header} comes too late. Move it above line {first}, where play begins.",
            header=line.keyword,
            first=layout.play[0].line,
        )
        raise SheetError("header-late", cause, line.line)
    layout.headers[line.header] = line
