"""One move as it is typed: the placed face, the dice, the bonus die or a re-roll, a line each."""

import re
from dataclasses import dataclass, replace

from nineball.language import Language, Phrase, Refusal
from nineball.rules import Match, Move, Shot
from nineball.scoresheet import read_faces
from nineball.scoresheet.typed_dice import is_shot, read_shot

_REROLL = re.compile(r"\(?\s*(\d\d?)\s*(?:-?>|→)\s*(\d\d?)\s*\)?")


@dataclass(frozen=True, slots=True)
class HalfTyped:
    """What has been typed of the next move. With `virtual` dice, only choices are typed."""

    match: Match
    virtual: bool
    placed: int | None = None
    triple: tuple[int, ...] | None = None
    die: int | None = None
    """The pending die that is being rolled again."""

    @property
    def placing(self) -> bool:
        """Whether the next line must name the face to place."""
        return self.match.placing and self.placed is None

    @property
    def choosing(self) -> bool:
        """Whether the next line must keep the pending roll or name a die to re-roll."""
        return self.match.pending is not None and self.die is None

    def prompt(self, _: Language) -> str:
        """What the next line should hold."""
        if self.placing:
            return _("Face to place (0–9)")
        if (pending := self.match.pending) is not None:
            if self.die is not None:
                return _("Roll the {face} again. Its new face", face=pending.dice[self.die])
            return _("Enter keeps the roll, or type the face to re-roll")
        if self.virtual:
            return _("Enter rolls")
        if self.triple is not None:
            return _("A triple! Roll the bonus die")
        if self.placed is not None:
            return _("The two dice beside the placed {face}", face=self.placed)
        return _("Three dice")

    def take(self, line: str) -> "HalfTyped | list[Move]":
        """The moves that this line completes, or else what has been typed so far."""
        if self.match.pending is not None:
            return self._choose(self.match.pending, line)
        if self._is_whole_shot(line):
            return _whole_shot(self.match, line)
        if self.placing:
            cause = Phrase("After a foul, first type the one face to place, from 0 to 9.")
            if not self.virtual:
                cause = Phrase(
                    "After a foul, first type the one face to place, or the whole shot: [9] 4 9."
                )
            return self.begin(Move.shoot(place=_one_face(line, cause)))
        if self.virtual:
            if line:
                cause = Phrase("The program rolls here: press Enter, or type help.")
                raise Refusal("virtual-dice", cause)
            return [Move.shoot()]
        return self._rolled(line) if line else self

    def begin(self, choice: Move) -> "HalfTyped | list[Move]":
        """Make a choice. The program rolls at once; real dice have yet to be called."""
        if self.virtual or not choice.open:
            return [choice]
        return replace(self, placed=choice.place, die=choice.die)

    def _rolled(self, line: str) -> "HalfTyped | list[Move]":
        if self.triple is not None:
            cause = Phrase("The bonus die comes next: type its one face, from 0 to 9.")
            return [Move.shoot(self.triple, bonus=_one_face(line, cause))]
        faces = read_faces(line)
        if self.match.position.bonus_due(faces):
            return replace(self, triple=faces)
        return [Move.shoot(faces, self.placed)]

    def _choose(self, pending: Shot, line: str) -> "HalfTyped | list[Move]":
        if self.die is not None:
            cause = Phrase("Type the one face that the re-rolled die shows, from 0 to 9.")
            return [Move.reroll(self.die, _one_face(line, cause))] if line else self
        if not line:
            rolls_on = self.virtual and pending.ruling.pocketed
            return [Move.keep(), Move.shoot()] if rolls_on else [Move.keep()]
        if not self.virtual and (called := _REROLL.fullmatch(line)):
            return [Move.reroll(pending.die_showing(int(called[1])), int(called[2]))]
        if not self.virtual and is_shot(line):  # the next shot's dice let this one stand
            return [Move.keep(), *_whole_shot(self.match.play(Move.keep()), line)]
        cause = Phrase("Press Enter to keep this roll, or type the face of one die to re-roll it.")
        die = pending.die_showing(_one_face(line, cause))
        pending.reroll(
            die, 0, self.match.settings.rules
        )  # refuses a placed die before it is rolled
        return self.begin(Move.reroll(die))

    def _is_whole_shot(self, line: str) -> bool:
        """Whether this is a real-dice shot spelt as on a scoresheet: `[9] 4 9` or `444 +7`."""
        untouched = not self.virtual and self.placed is None and self.triple is None
        return untouched and any(mark in line for mark in "[+(") and is_shot(line)


def _whole_shot(match: Match, line: str) -> list[Move]:
    """A shot with its re-rolls. All are tried first, so that a bad line changes nothing."""
    shot = read_shot(line)
    moves = [Move.shoot(shot.dice, shot.placed, shot.bonus)]
    match = match.play(moves[0])
    for old, new in shot.rerolls:
        roll = match.pending or match.last
        assert roll is not None
        roll.reroll(die := roll.die_showing(old), new, match.settings.rules)
        moves.append(Move.reroll(die, new))
        match = match.play(moves[-1])
    return moves


def _one_face(line: str, otherwise: Phrase) -> int:
    try:
        (face,) = read_faces(line.removeprefix("+").removeprefix("[").removesuffix("]"))
    except ValueError:
        raise Refusal("one-face-due", otherwise) from None
    return face
