"""From a sheet to text, in the one spelling that every later version will read."""

import re
from collections.abc import Iterator

from nineball.rules import Ending, Forfeits, Match, Shot, opponent
from nineball.scoresheet import words
from nineball.scoresheet.lines import read_header
from nineball.scoresheet.quoting import quote
from nineball.scoresheet.sheet import Sheet
from nineball.scoresheet.words import Header

_PLAIN = re.compile(r"[^\W\d_]\w*+(?:['’ -]\w++)*+")


def write_sheet(sheet: Sheet) -> str:
    """The text of a scoresheet. Reading it gives the same sheet again."""
    names = _labels(sheet)
    lines = [f"{header}: {value}" for header, value in _headers(sheet, names)]
    parts = ["\n".join(lines), *(_last_shot(moment, names) for moment in sheet.match.history()[1:])]
    if result := _result(sheet.match, names):
        parts.append(f"\n\n{Header.RESULT}: {result}")
    return "".join(parts) + "\n"


def with_last_shot(written: bytes, sheet: Sheet) -> bytes:
    """A sheet's file, given the file as it was written one shot earlier."""
    return written[:-1] + f"{_last_shot(sheet.match, _labels(sheet))}\n".encode()


def write_shot(shot: Shot) -> str:
    """A shot's dice, as a scoresheet has them.

    >>> match = Match.start().shoot((4, 4, 4), bonus=7).shoot((2, 2, 5)).shoot((4, 9), place=9)
    >>> [write_shot(shot) for shot in match.shots]
    ['4 4 4 +7', '2 2 5', '[9] 4 9']
    """
    placed = [] if shot.placed is None else [f"[{shot.placed}]"]
    bonus = [] if shot.bonus is None else [f"+{shot.bonus}"]
    return " ".join([*placed, *map(str, shot.rolled), *bonus])


def _last_shot(match: Match, names: tuple[str, str]) -> str:
    """What a shot adds to the text: it opens a round or a visit, or goes on with one."""
    shot, before = match.last, match.previous
    assert shot is not None
    assert before is not None
    if shot.before.breaking:
        return f"\n\nRound {before.round_number}\n{names[shot.shooter]}: {write_shot(shot)}"
    opening = "; " if before.run else f"\n{names[shot.shooter]}: "
    return opening + write_shot(shot)


def _headers(sheet: Sheet, names: tuple[str, str]) -> Iterator[tuple[Header, object]]:
    settings = sheet.match.settings
    yield Header.FORMAT, words.FORMAT
    if sheet.title is not None:
        yield Header.TITLE, _label(sheet.title)
    yield Header.PLAYERS, ", ".join(names)
    yield Header.RACE, settings.race
    yield Header.RULES, settings.rules
    yield Header.BREAKER, names[settings.breaker]
    yield Header.BREAKS, settings.breaks
    seed = "" if sheet.seed is None else f", seed {quote(sheet.seed)}"
    yield Header.DICE, sheet.dice + seed
    seated = zip(names, sheet.computers, strict=True)
    if computers := [f"{name}, {_label(level)}" for name, level in seated if level is not None]:
        yield Header.COMPUTER, "; ".join(computers)
    if settings.forfeits is not None:
        yield Header.FORFEITS, _forfeits(settings.forfeits)
    if sheet.proof is not None:
        yield Header.COMMITMENT, sheet.proof.commitment
        yield Header.SEEDS, ", ".join(map(quote, sheet.proof.seeds))
        if sheet.proof.secret is not None:
            yield Header.SECRET, sheet.proof.secret.hex()


def _forfeits(forfeits: Forfeits) -> str:
    return f"{', '.join(map(_label, forfeits.items)) or forfeits.count}; {forfeits.giver} gives"


def _result(match: Match, names: tuple[str, str]) -> str | None:
    if match.ending is Ending.AGREED:
        return words.AGREED[0]
    if match.winner is None or match.ending is Ending.RACE:
        return None
    named = match.winner if match.ending is Ending.WALKOVER else opponent(match.winner)
    verb = next(verb for verb, ending in words.ENDINGS.items() if ending is match.ending)
    return f"{names[named]} {verb}"


def _labels(sheet: Sheet) -> tuple[str, str]:
    return _label(sheet.players[0]), _label(sheet.players[1])


def _label(text: str) -> str:
    """A name as it is, or in quotes if the reader could take it for something else."""
    as_line = f"{text}: 1"
    keyword = read_header(0, as_line) or words.ROUND.match(as_line)
    return text if _PLAIN.fullmatch(text) and not keyword else quote(text)
