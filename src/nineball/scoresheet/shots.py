"""The shots on a line, each with its shooter, and the words between them."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from nineball.scoresheet import prose
from nineball.scoresheet.claims import read_claim
from nineball.scoresheet.quoting import QUOTED, unquote
from nineball.scoresheet.typed_dice import DASHES, is_shot, may_hold_dice, read_shot
from nineball.scoresheet.words import HARMLESS_LABELS, fold, header_meant, names_a_rule
from nineball.text.names import near_match, stored_key

NAME = re.compile(r"([^:：]{1,120})[:：]")
_QUOTED_NAME = re.compile(rf" ?({QUOTED}) ?[:：]")
_SEMICOLON = re.compile(r"[;；]|\Z")
_PLAIN_DICE = re.compile(r"\d ?\d ?\d")
NAME_WITHOUT_COLON = re.compile(rf"([^\W\d_][^\d\[(:]{{0,60}}?) ?(?:[=,{DASHES}] ?)?(?=[\[(]?\d)")
_NUMBERED_NAME = re.compile(rf"([^\W\d]{{1,20}} ?\d)[ ,{DASHES}]++(?=[\[(]?\d)")
_REMARK_AFTER_DICE = re.compile(rf"\d ?[({DASHES}]|\d[.!] ")


class ShotText(NamedTuple):
    """What should be one shot, or a name alone. `sure` is False where the name is a guess."""

    line: int
    name: str | None
    text: str
    sure: bool = True
    sentence: str = ""
    """The words that told it, if they may as well be commentary."""


class Aside(NamedTuple):
    """Words that are no shot. Their numbers are never dice."""

    line: int
    text: str


class Names:
    """The players' names as far as the sheet has given them, to tell them from other words."""

    def __init__(self, declared: set[str]) -> None:
        self.declared = declared
        """The keys of the names that are taken as they stand, as from `Players`."""
        self._names: dict[str, str] = {}

    @property
    def complete(self) -> bool:
        """Whether both are known."""
        return len(self._names) == 2

    def add(self, name: str) -> None:
        """Take this as a player, if a seat is free."""
        if not self.complete:
            self._names.setdefault(stored_key(name), name)

    def resemble(self, label: str) -> bool:
        """Whether this is a player's name, or nearly."""
        if (key := stored_key(label)) in self._names or key in self.declared:
            return True
        return not prose.is_phrase(label) and near_match(label, self._names.values()) is not None

    def may_shoot(self, label: str) -> bool:
        """Whether this is a player's name, or could take a free seat."""
        is_words = prose.is_phrase(label) or fold(label) in HARMLESS_LABELS
        return self.resemble(label) or not (self.complete or is_words)

    def last_in(self, words: str) -> str | None:
        """The last player whom some words name, in any Polish case."""
        first, second, *_ = *self._names.values(), "", ""
        named = read_claim(words, (first, second)).players
        return (first, second)[named[-1]] if named else None


def read_shots(line: int, text: str, names: Names) -> Iterator[ShotText | Aside]:
    """A line's shots and asides. A name covers the line up to the next name."""
    name, sure = None, True
    for index, (quoted, part) in enumerate(_parts(text, names)):
        if quoted is not None:
            read = ShotText(line, quoted, prose.told_shot(part, any_words=True) or part)
        elif _PLAIN_DICE.fullmatch(part):
            yield ShotText(line, name, part, sure)
            continue
        elif found := _read_part(line, part, names, first=not index) or _retold(line, part, names):
            read = found
        else:
            yield Aside(line, part)
            continue
        if read.name is not None or not (sure or read.sure):  # "He rolls" may be the other one
            name, sure = read.name, read.sure
        for shot in _split_at_commas(read.text):
            yield ShotText(line, name, shot, sure, read.sentence)


def _parts(text: str, names: Names) -> Iterator[tuple[str | None, str]]:
    """The pieces between semicolons, each with the quoted name that opens it, if one does."""
    at = 0
    while at < len(text):
        quoted = _QUOTED_NAME.match(text, at)
        start = quoted.end() if quoted else at
        semicolon = _SEMICOLON.search(text, start)
        end = semicolon.start() if semicolon else len(text)
        part, at = text[start:end].strip(), end + 1
        if quoted:
            yield unquote(quoted[1]).name, part
        elif part:
            yield from ((None, each) for each in prose.sentences(part, names.may_shoot))


def _read_part(line: int, part: str, names: Names, *, first: bool) -> ShotText | None:
    """The shot that this is, even a faulty one; None for an aside."""
    if labelled := _split_label(part, names):
        return _after_a_label(line, *labelled, names)
    if is_shots(part):
        return ShotText(line, None, part)
    named = _NUMBERED_NAME.match(part)
    if not (named and stored_key(named[1]) in names.declared):
        named = NAME_WITHOUT_COLON.match(part)
    declared = named and stored_key(named[1]) in names.declared
    if not (named and declared and is_shots(part[named.end() :])) and prose.is_date(part):
        return None
    if not declared and (told := _told(line, part, names)):
        return told
    if named:
        label, rest = _name_in(named[1], names), part[named.end() :]
        known = names.resemble(label) or not label
        is_words = prose.is_sentence(part) or (prose.is_phrase(label) and not first)
        if (known and prose.tries_a_shot(rest)) or not is_words:
            return ShotText(line, label or None, rest, sure=False)
        if is_shots(rest) and not (prose.is_phrase(label) or names.complete):
            return ShotText(line, label, rest, sure=False)
    opening, _, others = part.partition(" ")
    if re.search(r"\d", part):
        is_words = bool(named and not first)
    else:  # "miss" or "Ola misses" may stand for a shot
        is_words = not first or bool(others and not names.resemble(opening))
    is_words = is_words or prose.is_sentence(part)
    return None if is_words and not prose.tries_a_shot(part) else ShotText(line, None, part)


def _told(line: int, part: str, names: Names) -> ShotText | None:
    """The shot in a sentence whose subject is a player, or is left out."""
    if (told := prose.subject_and_shot(part)) is None:
        return None
    subject, shot = told
    if not subject:
        return ShotText(line, None, shot, sure=False)
    if not is_shot(shot) and (retold := _retold(line, part, names)):
        return retold._replace(sentence="")
    if not names.resemble(subject) and (names.complete or prose.is_phrase(subject)):
        return None
    names.add(subject)
    return ShotText(line, subject, shot, sure=False)


def _retold(line: int, part: str, names: Names) -> ShotText | None:
    """The shot in any other sentence that has a player, or a pronoun, and then dice."""
    lead = prose.lead_in(part)
    name = names.last_in(lead) if lead else None
    name = name or (None if names.complete else prose.newcomer(lead))
    is_told = name or lead.startswith(("He ", "She "))
    if not (is_told and (shot := prose.told_shot(part.replace(name or "", ""), any_words=True))):
        return None
    if name:
        names.add(name)
    return ShotText(line, name, shot, sure=False, sentence=part)


def _split_label(part: str, names: Names) -> tuple[str, str] | None:
    if not (named := NAME.match(part)):
        return None
    label, rest = named[1].strip(), part[named.end() :].strip()
    if stored_key(label) in names.declared:
        return label, rest
    in_a_remark = may_hold_dice(label) and _REMARK_AFTER_DICE.search(label)
    if in_a_remark or label.isdigit() or is_shots(label) or prose.is_date(part):
        return None
    if not _name_in(label, names) and (inner := NAME.match(rest)):
        return inner[1].strip(), rest[inner.end() :].strip()  # "Break: Ania: 256"
    return label, rest


def _after_a_label(line: int, typed: str, text: str, names: Names) -> ShotText | None:
    label = _name_in(typed, names)
    if not label and not re.search(r"\d", text):
        label = typed  # "Break: Ania" is a misspelt header
    known = not label or names.resemble(label)
    is_brief = label.count(" ") < (2 if prose.is_phrase(label) else 4)
    if not (text or names.complete) and (known or is_brief):
        return ShotText(line, label, text, typed.startswith(label))  # with its shots below
    if not known and fold(label) in HARMLESS_LABELS and (names.complete or not is_shot(text)):
        return None
    is_words = not known and prose.is_phrase(label) and not (text.isdigit() and header_meant(label))
    if is_words and (names.complete or not is_shots(text) or prose.lists_numbers(label, text)):
        # "Balls left: 7, 8, 9" is an aside, but dice with a remark of their own are a shot.
        shot = prose.told_shot(text, any_words=False)
        return ShotText(line, None, shot) if shot and _REMARK_AFTER_DICE.search(shot) else None
    # A new name may take a free seat, but "Final: room 101" is no shot.
    may_be_new = not names.complete and re.search(r"\d[ ,]+\d", text) is not None
    shot = text if is_shots(text) else prose.told_shot(text, any_words=known or may_be_new)
    if shot:
        if label:
            names.add(label)
        return ShotText(line, label or None, shot, sure=typed.startswith(label))
    stray_header = header_meant(label) or names_a_rule(text)
    if known or stray_header or prose.tries_a_shot(text):
        return ShotText(line, label or None, text)
    return None


def _name_in(label: str, names: Names) -> str:
    return label if stored_key(label) in names.declared else prose.without_break_words(label)


def is_shots(text: str) -> bool:
    """Whether this is one shot, or several apart by commas."""
    return is_shot(text) or len(_split_at_commas(text)) > 1


def _split_at_commas(part: str) -> list[str]:
    """`144, 1 0 7, 457` can only be three shots, though commas usually part dice."""
    if "," not in part:
        return [part]
    pieces = [piece.strip() for piece in part.split(",")]
    shots = list(takewhile(_ends_at_a_comma, pieces[:-1]))
    last = part.split(",", len(shots))[-1].strip()
    return [*shots, last] if is_shot(last) else [part]


def _ends_at_a_comma(piece: str) -> bool:
    """Whether this is a whole shot, with no remark that would run on past the comma."""
    return is_shot(piece) and not (read_shot(piece).remark and _REMARK_AFTER_DICE.search(piece))
