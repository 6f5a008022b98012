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
_PENDING = " ?"


def write_sheet(sheet: Sheet) -> str:
    """The text of a scoresheet. Reading it gives the same sheet again."""
    names = _labels(sheet)
    lines = [f"{header}: {value}" for header, value in _headers(sheet, names)]
    match = sheet.match
    parts = ["\n".join(lines), *(_last_roll(moment, names) for moment in match.history()[1:])]
    if match.pending is not None:
        parts.append(_last_roll(match, names))
    return "".join(parts) + _ending(sheet, names)


def with_last_shot(written: bytes, sheet: Sheet) -> bytes:
    """A sheet's file, given the file as it was written one move earlier."""
    names = _labels(sheet)
    if written.endswith(f"{_PENDING}\n".encode()):
        start = max(written.rfind(b": "), written.rfind(b"; ")) + 2
        return written[:start] + (_dice(sheet.match) + _ending(sheet, names)).encode()
    return written[:-1] + (_last_roll(sheet.match, names) + _ending(sheet, names)).encode()


def write_shot(shot: Shot) -> str:
    """A shot's dice, as a scoresheet has them.

    >>> match = Match.start().shoot((4, 4, 4), bonus=7).shoot((2, 2, 5)).shoot((4, 9), place=9)
    >>> [write_shot(shot) for shot in match.shots]
    ['4 4 4 +7', '2 2 5', '[9] 4 9']
    """
    placed = [] if shot.placed is None else [f"[{shot.placed}]"]
    bonus = [] if shot.bonus is None else [f"+{shot.bonus}"]
    rerolls = [f"({old}>{new})" for _, old, new in shot.rerolls]
    return " ".join([*placed, *map(str, shot.rolled), *bonus, *rerolls])


def _last_roll(match: Match, names: tuple[str, str]) -> str:
    """What a roll adds to the text: it opens a round or a visit, or goes on with one."""
    before = match.previous
    assert before is not None
    name = names[before.position.shooter]
    if before.position.breaking:
        return f"\n\nRound {before.round_number}\n{name}: {_dice(match)}"
    return ("; " if before.run else f"\n{name}: ") + _dice(match)


def _dice(match: Match) -> str:
    roll = match.pending or match.last
    assert roll is not None
    return write_shot(roll) + _PENDING * (match.pending is not None)


def _ending(sheet: Sheet, names: tuple[str, str]) -> str:
    match, text = sheet.match, "\n"
    if result := _result(match, names):
        text += f"\n{Header.RESULT}: {result}\n"
    if match.winner is not None and match.ending in (Ending.RACE, Ending.AGREED):
        won, lost = match.score[match.winner], match.score[opponent(match.winner)]
        text += f"\n# {sheet.players[match.winner]} wins {won}–{lost}\n"
    return text


def _format(sheet: Sheet) -> int:
    """The oldest format that holds this sheet, so that older programs open all that they can."""
    settings = sheet.match.settings
    uneven = settings.forfeits is not None and not settings.forfeits.even
    return 2 if settings.rules.chalk or uneven or sheet.passed or sheet.match.called_off else 1


def _headers(sheet: Sheet, names: tuple[str, str]) -> Iterator[tuple[Header, object]]:
    settings = sheet.match.settings
    yield Header.FORMAT, _format(sheet)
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
        yield Header.FORFEITS, _forfeits(settings.forfeits, names)
    if sheet.passed:
        yield Header.PASSED, ", ".join(map(str, sorted(sheet.passed)))
    if sheet.proof is not None:
        yield Header.COMMITMENT, sheet.proof.commitment
        yield Header.SEEDS, ", ".join(map(quote, sheet.proof.seeds))
        if sheet.proof.secret is not None:
            yield Header.SECRET, sheet.proof.secret.hex()


def _forfeits(forfeits: Forfeits, names: tuple[str, str]) -> str:
    first, second = (
        ", ".join(map(_label, items)) or count
        for items, count in zip(forfeits.lists, forfeits.counts, strict=True)
    )
    held = first if forfeits.even else f"{names[0]}: {first}; {names[1]}: {second}"
    return f"{held}; {forfeits.giver} gives"


def _result(match: Match, names: tuple[str, str]) -> str | None:
    if match.called_off:
        return words.CALLED_OFF[0]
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
