"""A sheet's lines, sorted into its title, its headers and its play."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from nineball.language import Phrase, Refusal, printable
from nineball.rules import RulesError
from nineball.scoresheet import headers
from nineball.scoresheet.feedback import Notes, SheetError, blaming
from nineball.scoresheet.lines import (
    HeaderLine,
    PlayLine,
    RoundLine,
    ShotText,
    read_header,
    read_play,
    tidy_lines,
    without_list_marker,
)
from nineball.scoresheet.tally import Tally, read_tally
from nineball.scoresheet.title import MOST_LINES_ABOVE, count_lines_above, note_terms, take_title
from nineball.scoresheet.typed_dice import is_shot
from nineball.scoresheet.words import LOOSE_ROUND, MAY_FOLLOW_PLAY, Header
from nineball.text.names import stored_key

Part = RoundLine | ShotText | Tally

_WITHOUT_COLON = {
    Header.PLAYERS: headers.read_two_players,
    Header.RACE: headers.read_race,
    Header.RULES: headers.read_rules,
}


@dataclass(slots=True)
class Layout:
    """The parts of a sheet, not yet checked against the rules."""

    title: str | None = None
    headers: dict[Header, HeaderLine] = field(default_factory=dict)
    play: list[Part] = field(default_factory=list)

    @property
    def shooters(self) -> dict[str, str]:
        """The names before the shots, by key, in the order that they first appear."""
        named = dict.fromkeys(part.name for part in self.play if isinstance(part, ShotText))
        return {stored_key(name): name for name in named if name}


def lay_out(text: str, notes: Notes) -> Layout:
    """Sort a sheet's lines. Any that are left out get a note."""
    lines = list(_read_lines(text))
    layout, above = Layout(), count_lines_above(lines)
    below = lines[above:]
    for index, line in enumerate(lines[:above]):
        assert isinstance(line, PlayLine)
        if index == 0:
            layout.title = take_title(line, notes)
        else:
            _skip(line, notes)

    # Words before the first shot or after the last are harmless. Between shots they may be one.
    playing = [line.number for line in below if isinstance(line, PlayLine) and not line.is_words]
    for line in below:
        if isinstance(line, PlayLine) and not (
            playing and playing[0] <= line.number <= playing[-1]
        ):
            _skip(line, notes)
        elif layout.play and (tally := _tally(line)):
            layout.play.append(tally)
        elif isinstance(line, PlayLine):
            layout.play += line.parts
        else:
            _add_header(layout, line)
    named = any(isinstance(part, ShotText) and part.name for part in layout.play)
    for line in lines[:MOST_LINES_ABOVE]:
        if isinstance(line, PlayLine) and not (playing and line.number >= playing[0]):
            note_terms(line, layout.headers, named, notes)
    return layout


def _read_lines(text: str) -> Iterator[HeaderLine | PlayLine]:
    names: set[str] = set()  # those that `Players` gave without quotes
    counted = 0
    for index, (number, whole) in enumerate(tidy_lines(text)):
        line, counted = without_list_marker(whole, counted, names)
        if index and (start := LOOSE_ROUND.fullmatch(line)) and not _is_name(line, names):
            yield PlayLine(number, whole, (RoundLine(number, int(start["number"]), ""),))
            continue
        header = read_header(number, line)
        if header is None or not _is_meant(header, line, names, first=index == 0):
            yield PlayLine(number, whole, tuple(read_play(number, line, names)))
            continue
        if header.header is Header.FORMAT:
            with blaming(number):  # before any other error: a newer sheet may fail in any way
                headers.check_format(header.value)
        if header.header is Header.PLAYERS:
            with suppress(Refusal):
                given = headers.read_players(header.value)
                names = {stored_key(item.name) for item in given if not item.quoted}
        yield header


def _is_meant(header: HeaderLine, text: str, names: set[str], *, first: bool) -> bool:
    """Whether a keyword opens a header, and not a title or the shot of a player called Do."""
    keyword = text.removesuffix(header.value)
    if _is_name(keyword, names) and is_shot(header.value.partition(";")[0]):
        return False
    if header.sure or not first:
        return True
    if header.header not in _WITHOUT_COLON:
        return False
    try:
        _WITHOUT_COLON[header.header](header.value)
    except (Refusal, RulesError):
        return False
    return True


def _is_name(label: str, names: set[str]) -> bool:
    return stored_key(label.strip(" :")) in names


def _tally(line: HeaderLine | PlayLine) -> Tally | None:
    if isinstance(line, HeaderLine):
        return (
            read_tally(line.line, line.value, sure=True) if line.header is Header.RESULT else None
        )
    return (
        None if any(map(_has_shot, line.parts)) else read_tally(line.number, line.text, sure=False)
    )


def _has_shot(part: Part) -> bool:
    return isinstance(part, ShotText) and is_shot(part.text)


def _skip(line: PlayLine, notes: Notes) -> None:
    note = Phrase(
        "Skipped “{found}”, which is neither a header nor a shot.", found=printable(line.text)
    )
    notes.add(line.number, note)


def _add_header(layout: Layout, line: HeaderLine) -> None:
    if earlier := layout.headers.get(line.header):
        cause = Phrase(
            "{header} was already given on line {earlier}. A sheet holds one match.",
            header=line.header,
            earlier=earlier.line,
        )
        raise SheetError("header-twice", cause, line.line)
    if line.header not in MAY_FOLLOW_PLAY and any(map(_has_shot, layout.play)):
        cause = Phrase(
            "{header} comes too late. Move it above line {first}, where play begins.",
            header=line.header,
            first=layout.play[0].line,
        )
        raise SheetError("header-late", cause, line.line)
    layout.headers[line.header] = line
