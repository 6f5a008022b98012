"""From text to a sheet."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from nineball.language import Phrase, Refusal, printable
from nineball.rules import (
    FULL_RACE,
    STANDARD,
    BreakOrder,
    Fault,
    Forfeits,
    HouseRule,
    Malformed,
    Match,
    Player,
    Race,
    Settings,
)
from nineball.scoresheet import headers
from nineball.scoresheet.feedback import Notes, OnNote, SheetError, blaming
from nineball.scoresheet.forfeits import read_forfeits, read_passed
from nineball.scoresheet.labels import plain_names
from nineball.scoresheet.layout import Layout, lay_out
from nineball.scoresheet.play import first_breaker, play_out, without_rerolls
from nineball.scoresheet.quoting import unquote
from nineball.scoresheet.result import conclude
from nineball.scoresheet.seats import Seats
from nineball.scoresheet.sheet import DiceKind, Proof, Sheet
from nineball.scoresheet.shots import Aside, ShotText
from nineball.scoresheet.tally import Tally
from nineball.scoresheet.title import players_in, race_in
from nineball.scoresheet.words import UNTIL_OUT, Header, fold
from nineball.text.decoding import decode
from nineball.text.names import stored_key

MAX_BYTES = 5 * 1024 * 1024

_T = TypeVar("_T")
_U = TypeVar("_U")


def read_sheet(data: bytes | str, on_note: OnNote | None = None) -> Sheet:
    """The match on a scoresheet, or a `SheetError`. `on_note` hears of every guess made."""
    if len(data) > MAX_BYTES:
        cause = Phrase("This is too large for a scoresheet: the limit is 5 MB.")
        raise SheetError("too-large", cause)
    text, notes = decode(data), Notes()
    try:
        # In `I 256` and `Then 144` alike, a label is a player if the shots then fit the rules.
        if names := plain_names(text):
            with suppress(SheetError):
                return _read(_settled(lay_out(text, names, notes)), notes)
            notes = Notes()
        return _read(_settled(lay_out(text, set(), notes)), notes)
    finally:  # a wrong guess may be just what explains an error
        if on_note is not None:
            notes.tell(on_note)


def _settled(layout: Layout) -> Layout:
    """Sentences that may be shots are commentary after all, if only then do the shots fit."""
    plain = [
        Aside(part.line, part.sentence) if isinstance(part, ShotText) and part.sentence else part
        for part in layout.play
    ]
    for play in (layout.play, plain) if plain != layout.play else ():
        with suppress(SheetError):
            _read(replace(layout, play=play, above=[*layout.above]), Notes())
            return replace(layout, play=play)
    return layout


def _read(layout: Layout, notes: Notes) -> Sheet:
    if not layout.headers and not layout.play:
        cause = Phrase("This is not a scoresheet: it has no header and no shot, such as 2 5 6.")
        raise SheetError("not-a-sheet", cause)
    if given := layout.headers.get(Header.TITLE):
        layout.above.insert(0, Aside(given.line, given.value))
    seats = _value(layout, Header.PLAYERS, partial(_seats, layout, notes), None)
    seats = seats or _seats_from_title(layout, notes)
    proof = _proof(layout)
    usual = DiceKind.REAL if proof is None else DiceKind.VIRTUAL
    dice, seed = _value(layout, Header.DICE, headers.read_dice, (usual, None))
    match = _match(layout, seats, notes)
    computers = _computers(layout, seats)
    title = _value(layout, Header.TITLE, lambda value: unquote(value).text, layout.title)
    title = title and headers.read_title(title)
    passed = _value(layout, Header.PASSED, partial(read_passed, match), frozenset[int]())
    return Sheet(seats.names, match, dice, computers, seed, proof, title, passed)


def _value(layout: Layout, header: Header, read: Callable[[str], _T], default: _U) -> _T | _U:
    """What a header says. One that is left blank says nothing."""
    given = layout.headers.get(header)
    if given is None or not given.value:
        return default
    with blaming(given.line):
        try:
            return read(given.value)
        except headers.BadValue as error:
            raise headers.BadValue(given.keyword, given.value, error.example) from None


def _seats(layout: Layout, notes: Notes, value: str) -> Seats:
    names = [item.name for item in headers.read_players(value)]
    if len(names) == 1 and len(pair := names[0].split()) == 2:
        # `Players: Ania Bartek` is two people only if the shots say so.
        shooters = layout.shooters
        if shooters and shooters.keys() <= set(map(stored_key, pair)):
            names = pair
    return Seats(names, notes)


def _seats_from_title(layout: Layout, notes: Notes) -> Seats:
    """The players that a title names, where the shots name no others; or else two free seats."""
    if (found := players_in(layout.above)) is not None:
        (line, pair), shooters = found, layout.shooters
        titled = {stored_key(name): name for name in pair}
        if len(shooters) < 2 == len(titled) and shooters.keys() <= titled.keys():
            with suppress(Refusal):
                seats = Seats(list((shooters | titled).values()), notes)
                first, second = seats.names
                note = Phrase(
                    "Took the players from the title: {first} and {second}.",
                    first=first,
                    second=second,
                )
                notes.add(line, note)
                return seats
    return Seats([], notes)


def _played(layout: Layout, settings: Settings, seats: Seats, notes: Notes) -> Match:
    """The shots, in the race that a title names if no header does and they fit it."""
    titled = None if Header.RACE in layout.headers else race_in(layout.above)
    if titled is None:
        return play_out(layout.play, settings, seats, notes)
    title, race = titled
    try:
        match = play_out(layout.play, replace(settings, race=race), seats, notes)
    except SheetError as error:
        if error.code != Fault.MATCH_OVER:
            raise
        note = Phrase("The title says “{found}”, but the shots go on.", found=printable(title.text))
        notes.add(title.line, note)
        return play_out(layout.play, settings, seats, notes)
    notes.add(title.line, Phrase("Took the race from the title: {race}.", race=race))
    return match


def _match(layout: Layout, seats: Seats, notes: Notes) -> Match:
    forfeits = _value(layout, Header.FORFEITS, partial(_forfeits, layout, seats), None)
    settings = Settings(
        race=_value(layout, Header.RACE, partial(_race, forfeits), FULL_RACE),
        rules=_value(layout, Header.RULES, headers.read_rules, STANDARD),
        breaks=_value(layout, Header.BREAKS, headers.read_breaks, BreakOrder.ALTERNATE),
        forfeits=forfeits,
    )
    if (
        HouseRule.CHALK not in settings.rules
        and _value(layout, Header.FORMAT, headers.read_format, 1) < 2
    ):
        layout.play = list(without_rerolls(layout.play, notes))
    breaker = _value(layout, Header.BREAKER, partial(_breaker, layout, seats, notes), None)
    if breaker is None:
        breaker = first_breaker(layout.play, settings, seats)
    match = _played(layout, replace(settings, breaker=breaker), seats, notes)

    if (result := layout.headers.get(Header.RESULT)) is None:
        return match
    with blaming(result.line):
        ended = conclude(match, result, seats)
    played = [part.line for part in layout.play if not isinstance(part, Tally | Aside)]
    later = [line for line in played if line > result.line]
    if ended is not match and 0 < len(later) < len(played):
        cause = Phrase("The match ends on line {line}, so no shot can follow.", line=result.line)
        raise SheetError("match-over", cause, later[0])
    return ended


def _race(forfeits: Forfeits | None, value: str) -> Race:
    if fold(value) not in UNTIL_OUT:
        return headers.read_race(value)
    if forfeits is None:
        raise Malformed(Fault.NO_FORFEITS)
    return forfeits.race


def _forfeits(layout: Layout, seats: Seats, value: str) -> Forfeits | None:
    line, shooters = layout.headers[Header.FORFEITS].line, layout.shooters

    def seat_of(name: str) -> Player | None:
        return seats.of(name, line) if seats.has(name) or stored_key(name) in shooters else None

    return read_forfeits(value, seat_of)


def _breaker(layout: Layout, seats: Seats, notes: Notes, value: str) -> Player:
    line = layout.headers[Header.BREAKER].line
    if value not in ("0", "1") or seats.has(value):
        return seats.of(unquote(value).name, line)
    seat: Player = 1 if value == "1" else 0  # programs count from 0, but people may not
    notes.add(line, Phrase("Took “{found}” to mean {name}.", found=value, name=seats.names[seat]))
    return seat


def _computers(layout: Layout, seats: Seats) -> tuple[str | None, str | None]:
    def by_seat(value: str) -> dict[Player, str]:
        line = layout.headers[Header.COMPUTER].line
        return {seats.of(name, line): level for name, level in headers.read_computers(value)}

    levels = _value(layout, Header.COMPUTER, by_seat, None)
    return (levels.get(0), levels.get(1)) if levels else (None, None)


def _proof(layout: Layout) -> Proof | None:
    commitment = _value(layout, Header.COMMITMENT, partial(headers.read_hex, Header.COMMITMENT), "")
    seeds = _value(layout, Header.SEEDS, headers.read_seeds, ("", ""))
    secret = _value(layout, Header.SECRET, partial(headers.read_hex, Header.SECRET), "")
    if commitment:
        return Proof(commitment, seeds, bytes.fromhex(secret) or None)
    for header in (Header.SEEDS, Header.SECRET):
        if given := layout.headers.get(header):
            cause = Phrase(
                "{header} means nothing without a Commitment header.", header=given.keyword
            )
            raise SheetError("no-commitment", cause, given.line)
    return None
