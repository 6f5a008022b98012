"""One shot as it is typed: the placed face, the dice and the bonus die, a line each."""

from dataclasses import dataclass, replace

from nineball.dice import Dice, roll
from nineball.language import Language, Phrase, Refusal
from nineball.rules import Match
from nineball.scoresheet import read_faces
from nineball.scoresheet.typed_dice import is_shot, read_shot


@dataclass(frozen=True, slots=True)
class Entry:
    """What has been typed of the next shot. With no `dice`, the players roll their own."""

    match: Match
    dice: Dice | None
    placed: int | None = None
    triple: tuple[int, ...] | None = None

    @property
    def placing(self) -> bool:
        """Whether the next line must name the face to place."""
        return self.match.placing and self.placed is None

    def prompt(self, _: Language) -> str:
        """What the next line should hold."""
        if self.placing:
            return _("Face to place (0–9)")
        if self.dice is not None:
            return _("Enter rolls")
        if self.triple is not None:
            return _("A triple! Roll the bonus die")
        if self.placed is not None:
            return _("The two dice beside the placed {face}", face=self.placed)
        return _("Three dice")

    def take(self, line: str) -> "Entry | Match":
        """The match after the shot if this line completes it, or else the entry so far."""
        if self._is_whole_shot(line):
            shot = read_shot(line)
            return self.match.shoot(shot.dice, place=shot.placed, bonus=shot.bonus)
        if self.placing:
            cause = Phrase("After a foul, first type the one face to place, from 0 to 9.")
            if self.dice is None:
                cause = Phrase(
                    "After a foul, first type the one face to place, or the whole shot: [9] 4 9."
                )
            return self.place(_one_face(line, cause))
        if self.dice is not None:
            if line:
                cause = Phrase("The program rolls here: press Enter, or type help.")
                raise Refusal("virtual-dice", cause)
            return roll(self.match, self.dice)
        if not line:
            return self
        if self.triple is not None:
            cause = Phrase("The bonus die comes next: type its one face, from 0 to 9.")
            return self.match.shoot(self.triple, bonus=_one_face(line, cause))
        faces = read_faces(line)
        if self.match.position.bonus_due(faces):
            return replace(self, triple=faces)
        return self.match.shoot(faces, place=self.placed)

    def place(self, face: int) -> "Entry | Match":
        """Place a die. The program rolls the other two at once."""
        if self.dice is None:
            return replace(self, placed=face)
        return roll(self.match, self.dice, face)

    def _is_whole_shot(self, line: str) -> bool:
        """Whether this is a real-dice shot spelt as on a scoresheet: `[9] 4 9` or `444 +7`."""
        untouched = self.dice is None and self.placed is None and self.triple is None
        return untouched and ("[" in line or "+" in line) and is_shot(line)


def _one_face(line: str, otherwise: Phrase) -> int:
    try:
        (face,) = read_faces(line.removeprefix("+").removeprefix("[").removesuffix("]"))
    except ValueError:
        raise Refusal("one-face-due", otherwise) from None
    return face
