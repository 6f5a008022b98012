"""The `Result` header: an ending other than by play, or a score to check against the shots."""

import re

from nineball.language import Phrase, Refusal, printable
from nineball.rules import Ending, Match, opponent
from nineball.scoresheet import words
from nineball.scoresheet.headers import unexpected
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
            raise contradiction(match, result.value)
        text = (text[: score.start()] + text[score.end() :]).strip(" ,")
    if not text:
        return match
    if stop := _STOPS.get(fold(text)):
        return stop(_in_play(match, result))
    if not (said := _NAME_AND_ENDING.fullmatch(text)):
        if score and match.over:
            return match  # such as `2:1 to Ania`: the shots have settled it already
        raise unexpected(result.header, result.value, f"{seats.names[1]} resigned")
    player, ending = seats.of(unquote(said[1]).name, result.line), words.ENDINGS[fold(said[2])]
    if ending is not Ending.RACE:
        loser = opponent(player) if ending is Ending.WALKOVER else player
        return _in_play(match, result).concede(loser, ending)
    if match.winner != player:
        raise contradiction(match, result.value)
    return match


def _in_play(match: Match, result: HeaderLine) -> Match:
    if match.over:
        raise contradiction(match, result.value)
    return match


def contradiction(match: Match, said: str) -> Refusal:
    """The refusal of a result that the shots do not give."""
    cause = Phrase(
        "The result “{found}” does not fit the shots, which give {first}–{second} "
        "in a race to {race}.",
        found=printable(said),
        first=match.score[0],
        second=match.score[1],
        race=match.settings.race,
    )
    return Refusal("wrong-result", cause)
