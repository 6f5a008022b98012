"""The score as people note it between rounds, which is checked against the shots above it."""

import re
from typing import NamedTuple

from nineball.language import Phrase, Refusal, printable
from nineball.rules import Match
from nineball.scoresheet import words
from nineball.scoresheet.claims import read_claim
from nineball.scoresheet.result import contradiction
from nineball.scoresheet.seats import Seats
from nineball.scoresheet.shots import Aside
from nineball.scoresheet.typed_dice import DASHES

_WORD = r"[^\W\d_][^\s\d:,!.]{0,40}"
_NAME = rf"{_WORD}(?: {_WORD}| \d)?"
_SCORE = rf"(?P<first>\d\d?) ?[:{DASHES}] ?(?P<second>\d\d?)"
_LABEL = r"(?:stan|wynik|score)(?: [^:]{1,20})?: ?"
_WINS = r"(?:wins|won|wygrywa|wygra[łl]a?)"
_WHAT = r"(?: (?:the )?(?:round|match|rund[ęe]|mecz)(?: \d\d?)?)?"
_FORMS = [
    re.compile(rf"\W{{0,3}}{form}\W{{0,9}}", re.IGNORECASE)
    for form in (
        rf"(?P<winner>{_WORD}) {_WINS}{_WHAT}(?:,? {_SCORE})?",
        rf"(?:{_WINS}|winner|zwyci[ęe]zca):? (?P<winner>{_WORD})(?:,? {_SCORE})?",
        rf"(?:{_LABEL}|{_NAME} )?{_SCORE}(?: (?:dla |to |for )?{_NAME})?",
        rf"{_WORD} (?P<first>\d\d?),? {_WORD} (?P<second>\d\d?)",
    )
]
_ENDINGS = {*words.AGREED, *words.ENDINGS}


class Tally(NamedTuple):
    """A score, a winner or both. `sure` is False where no `Result` keyword stands before it."""

    line: int
    text: str
    score: tuple[int, int] | None
    sure: bool


def read_tally(line: int, text: str, *, sure: bool) -> Tally | None:
    """The tally that this text is, if it says nothing more.

    >>> [read_tally(1, text, sure=False).score for text in ("2:1 dla Ani", "Sue wins the round!")]
    [(2, 1), None]
    """
    found = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if found is None:
        return None
    winner = found.groupdict().get("winner")
    # As a `Result`, a win is the match's; and `1–0 agreed` is an ending wherever it stands.
    if sure if winner else _ENDINGS.intersection(re.findall(r"\w+", words.fold(text))):
        return None
    score = (int(found["first"]), int(found["second"])) if found["first"] else None
    return Tally(line, text, score, sure)


def check_tally(match: Match, tally: Tally, seats: Seats) -> None:
    """Refuse a tally that the shots so far do not give."""
    between_rounds = match.over or match.position.breaking
    # People put either the first player's rounds first, or the leader's.
    fits = tally.score is None or sorted(tally.score) == sorted(match.score)
    fits = fits and read_claim(tally.text, seats.names).fits(match)
    # In the middle of a round, a bare `1-0` may be a shot that has lost a die.
    if fits and (between_rounds or tally.sure):
        return
    if between_rounds:
        raise contradiction(match, tally.text, seats)
    cause = Phrase(
        "“{found}” does not fit the shots: round {number} is not over, with {balls} on the table. "
        "A shot may be missing or mistyped.",
        found=printable(tally.text),
        number=match.round_number,
        balls=" ".join(map(str, sorted(match.table))),
    )
    raise Refusal("wrong-result", cause)


def check_aside(match: Match, aside: Aside, seats: Seats) -> bool:
    """Whether an aside says only who has won. If so, and the shots disagree, refuse it."""
    if not (match.over or match.position.breaking) or match.last is None:
        return False
    claim = read_claim(aside.text, seats.names)
    if not claim.understood or (claim.winner is None and len(claim.numbers) != 2):
        return False
    wrong_score = len(claim.numbers) == 2 and sorted(claim.numbers) != sorted(match.score)
    if wrong_score or not claim.fits(match):
        raise contradiction(match, aside.text, seats)
    return True
