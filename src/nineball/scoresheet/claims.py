"""What a result in words says of the players, in any order and any Polish case."""

import re
from typing import NamedTuple

from nineball.rules import Match, Player, opponent
from nineball.text.names import plain_words

_WINS = re.compile(
    r"wins?|won|winner|victory|beats?|defeat(?:s|ed)|leads?|wygr\w+|zwyci\w+|pokon\w+|prowadzi"
)
_LOSES = re.compile(r"loses|lost|loser|przegr\w+")
_IN_FAVOUR = {"dla", "to", "for", "korzysc"}
_FILLERS = {
    *("the", "this", "a", "is", "by", "of", "and", "so", "now", "over", "against", "vs", "game"),
    *("match", "round", "score", "final", "result", "z", "ze", "i", "na", "nad", "do", "w", "jest"),
    *("mecz", "meczu", "runde", "partia", "partie", "gre", "wynik", "koncowy", "stan", "kontra"),
    *("easily", "comfortably", "narrowly", "finally", "again", "thus", "therefore", "in", "end"),
    *("whole", "it", "congratulations", "well", "done", "latwo", "pewnie", "ostatecznie", "znowu"),
    *("wiec", "zatem", "tym", "samym", "ten", "te", "caly", "cala", "koncu", "gratulacje", "brawo"),
}
_CASE_ENDINGS = ("a", "e", "i", "o", "u", "y", "em", "ie", "iem", "owi", "ego", "emu", "ej")
_SEATS: tuple[Player, Player] = (0, 1)


class Claim(NamedTuple):
    """The players and numbers in some words, in their order, and who they say is ahead."""

    players: list[Player]
    numbers: list[int]
    winner: Player | None
    understood: bool
    """Whether the words hold nothing else."""

    def fits(self, match: Match) -> bool:
        """Whether the shots so far bear it out."""
        has_score = len(self.numbers) == 2
        if self.winner is not None:
            # At a tie, "1:1 dla Ani" names nobody's lead.
            return _has_won(match, self.winner) or (has_score and len(set(match.score)) == 1)
        if not self.players:
            return True
        own_first = has_score and self.numbers[0] == match.score[self.players[0]]
        if len(self.players) == 1:
            return own_first or _has_won(match, self.players[0])
        return own_first or not has_score


def read_claim(text: str, names: tuple[str, str]) -> Claim:
    """What these words claim.

    >>> read_claim("2:1 dla Bartka", ("Ania", "Bartek"))
    Claim(players=[1], numbers=[2, 1], winner=1, understood=True)
    """
    words, spelt = plain_words(text), [plain_words(name) for name in names]
    players, numbers, others = list[Player](), list[int](), list[str]()
    favoured, at = None, 0
    while at < len(words):
        seat, length = _player_at(words, at, spelt)
        if seat is not None:
            favoured = seat if at and words[at - 1] in _IN_FAVOUR and not players else favoured
            players += [seat] * (seat not in players)
        elif words[at].isdecimal():
            numbers.append(int(words[at]))
        else:
            others.append(words[at])
        at += length
    verbs = [word for word in others if _WINS.fullmatch(word) or _LOSES.fullmatch(word)]
    winner = favoured
    if verbs and players and not {"not", "nie", "t"} & set(others):
        winner = players[0] if _WINS.fullmatch(verbs[0]) else opponent(players[0])
    understood = bool(players) and set(others) <= {*_FILLERS, *_IN_FAVOUR, *verbs}
    return Claim(players, numbers, winner, understood)


def _player_at(words: list[str], at: int, names: list[list[str]]) -> tuple[Player | None, int]:
    """The one player whose name, or first name, starts here, and how many words it takes."""
    # After "dla" a name is inflected, so "dla Aleksandra" may well mean Aleksander.
    exactness = (False,) if at and words[at - 1] == "dla" else (True, False)
    for whole in (True, False):
        # A first word alone does not stand for Player 2.
        wanted = [name if whole or not "".join(name).isalpha() else name[:1] for name in names]
        for exact in exactness:
            seats = [seat for seat in _SEATS if _spells(words, at, wanted[seat], exact=exact)]
            if len(seats) == 1 and (len(words[at]) > 1 or at == 0 or words[at] not in _FILLERS):
                return seats[0], len(wanted[seats[0]])
    return None, 1


def _spells(words: list[str], at: int, name: list[str], *, exact: bool) -> bool:
    typed = words[at : at + len(name)]
    if not name or len(typed) < len(name) or name[0].isdecimal():
        return False
    pairs = zip(typed, name, strict=True)
    return all(word == part or (not exact and _is_case_of(word, part)) for word, part in pairs)


def _is_case_of(word: str, name: str) -> bool:
    """Whether this may be the name in another case: Ani, Bartka, Pawłem, Mai."""
    stems = {name, re.sub(r"(?<=[aeou])ja\Z|i?a\Z|[oy]\Z", "", name), name.removesuffix("a")}
    stems.add(re.sub(r"e(?=[klrc]\Z)", "", name))
    return any(len(stem) > 1 and word == stem + end for stem in stems for end in _CASE_ENDINGS)


def _has_won(match: Match, player: Player) -> bool:
    """Whether "wins" can be said of a player: of the match, or else of the last round or so far."""
    if match.over:
        return match.winner == player
    last_round = match.last is not None and match.last.after.winner == player
    return last_round or match.score[player] > match.score[opponent(player)]
