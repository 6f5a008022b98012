"""The `Result` header: an ending other than by play, or a score to check against the shots."""

import re

from nineball.language import Phrase, Refusal, printable
from nineball.rules import Ending, Match, opponent
from nineball.scoresheet import words
from nineball.scoresheet.claims import read_claim
from nineball.scoresheet.headers import BadValue
from nineball.scoresheet.lines import HeaderLine
from nineball.scoresheet.quoting import unquote
from nineball.scoresheet.seats import Seats
from nineball.scoresheet.words import fold

_SCORE = re.compile(r"(?<![^ ])([0-9]{1,7}) ?[:–—-] ?([0-9]{1,7})(?![^ ,])")
_NAME_AND_ENDING = re.compile(
    rf"(.{{1,500}}?) ({'|'.join(words.ENDINGS)})", re.IGNORECASE | re.ASCII
)
_STOPS = dict.fromkeys(words.AGREED, Match.agree_to_stop)
_STOPS |= dict.fromkeys(words.CALLED_OFF, Match.call_off)


def conclude(match: Match, result: HeaderLine, seats: Seats) -> Match:
    """The match, ended as its `Result` says."""
    text = result.value.rstrip(".!")
    if _NAME_AND_ENDING.fullmatch(text):
        score = None  # any digits belong to the name
    elif score := _SCORE.search(text):
        # People put either the first player's rounds first, or the winner's.
        if sorted((int(score[1]), int(score[2]))) != sorted(match.score):
            raise contradiction(match, result.value, seats)
        text = (text[: score.start()] + text[score.end() :]).strip(" ,")
    if stop := _STOPS.get(fold(text)):
        return stop(_in_play(match, result, seats))
    if not (said := _NAME_AND_ENDING.fullmatch(text)):
        _check_told(match, result, seats, scored=bool(score), bare=not text)
        return match
    player, ending = seats.of(unquote(said[1]).name, result.line), words.ENDINGS[fold(said[2])]
    if ending is not Ending.RACE:
        loser = opponent(player) if ending is Ending.WALKOVER else player
        return _in_play(match, result, seats).concede(loser, ending)
    if match.winner != player:
        raise contradiction(match, result.value, seats)
    return match


def _check_told(
    match: Match, result: HeaderLine, seats: Seats, *, scored: bool, bare: bool
) -> None:
    """Check a result such as `2:1 dla Ani`, which can only repeat what the shots have settled."""
    claim = read_claim(result.value, seats.names)
    if not (
        bare or (scored and (match.over or claim.understood)) or (claim.understood and match.over)
    ):
        raise BadValue(result.keyword, result.value, f"{seats.names[1]} resigned")
    if not claim.fits(match):
        raise contradiction(match, result.value, seats)


def _in_play(match: Match, result: HeaderLine, seats: Seats) -> Match:
    if match.over:
        raise contradiction(match, result.value, seats)
    return match


def contradiction(match: Match, said: str, seats: Seats) -> Refusal:
    """The refusal of a result that the shots do not give."""
    cause = Phrase(
        "The result “{found}” does not fit the shots, which give {first}–{second} "
        "({players}) in a race to {race}.",
        players=" – ".join(seats.names),
        found=printable(said),
        first=match.score[0],
        second=match.score[1],
        race=match.settings.race,
    )
    return Refusal("wrong-result", cause)
