"""The dice follow the formula in docs/fair-dice.md, whose vectors came from `openssl dgst`."""

import hashlib
import hmac
from collections import Counter
from pathlib import Path

import pytest

from nineball.dice import CommittedDice, SystemDice, fill, first_false_shot, roll
from nineball.rules import Match, Move, Race, Settings
from tests.strategies import moved

SECRET = bytes(range(32))
COMMITMENT = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
SEEDS = ("Ania", "żółw")
VECTORS = [
    (("", ""), 0, "::0:0", "d2 28 e6 b7 33", (0, 0, 0, 3)),
    (("", ""), 1, "::1:0", "70 02 e7 10 43", (2, 2, 1, 6)),
    (SEEDS, 0, "416e6961:c5bcc3b3c58277:0:0", "62 f9 d1 6b 3d", (8, 9, 9, 7)),
    (SEEDS, 14, "416e6961:c5bcc3b3c58277:14:0", "1f 65 87 fe 0a", (1, 1, 5, 0)),  # fe is skipped
]
DOC = (Path(__file__).parents[1] / "docs" / "fair-dice.md").read_text(encoding="utf-8")


def hmac_by_hand(message):
    """HMAC-SHA-256 from its definition, so that it shares no code with the dice."""
    key = SECRET.ljust(64, b"\0")
    inner = hashlib.sha256(bytes(byte ^ 0x36 for byte in key) + message.encode()).digest()
    return hashlib.sha256(bytes(byte ^ 0x5C for byte in key) + inner).digest()


class Fixed:
    def __init__(self, *faces):
        self.faces = lambda index: faces


@pytest.mark.parametrize(("seeds", "index", "message", "opening", "faces"), VECTORS)
def test_the_documented_vectors_hold(seeds, index, message, opening, faces):
    assert hmac_by_hand(message)[:5].hex(" ") == opening
    assert CommittedDice(SECRET, seeds).faces(index) == faces
    assert f"| {index} | `{message}` | `{opening}` | {' '.join(map(str, faces))} |" in DOC


def test_the_commitment_is_the_secrets_hash():
    assert CommittedDice(SECRET).commitment == COMMITMENT
    assert COMMITMENT in DOC


def test_the_lot_comes_from_the_secret_alone():
    assert hmac_by_hand("lot")[0] == 0xAD
    assert CommittedDice(SECRET).lot() == CommittedDice(SECRET, SEEDS).lot() == 1


def test_bytes_from_250_up_are_skipped_and_no_others():
    dice, met = CommittedDice(SECRET, SEEDS), set()
    for index in range(2000):
        digest = hmac_by_hand(f"416e6961:c5bcc3b3c58277:{index}:0")
        assert list(dice.faces(index)) == [byte % 10 for byte in digest if byte < 250][:4]
        met.update(digest[:4])
    assert met == set(range(256))


def test_seeds_cannot_be_shifted_from_one_player_to_the_other():
    splits = [("ab", ""), ("a", "b"), ("", "ab"), ("a:", "b"), ("a", ":b")]
    rolls = {tuple(map(CommittedDice(SECRET, seeds).faces, range(5))) for seeds in splits}
    assert len(rolls) == len(splits)


def test_every_face_is_about_equally_likely():
    dice = CommittedDice.seeded("uniform")
    counts = Counter(face for index in range(25_000) for face in dice.faces(index))
    chi_square = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(10))
    assert chi_square < 27.88  # the 99.9th percentile, with nine degrees of freedom


def test_the_systems_dice_show_every_face_and_draw_both_lots():
    dice = SystemDice()
    assert {face for _ in range(200) for face in dice.faces(0)} == set(range(10))
    assert {dice.lot() for _ in range(200)} == {0, 1}


def test_a_secret_stays_out_of_logs():
    assert repr(SECRET) not in repr(CommittedDice(SECRET))


def test_the_fourth_face_is_the_bonus_die_only_when_one_is_due():
    assert roll(Match.start(), Fixed(4, 4, 4, 7)).last.bonus == 7
    assert roll(Match.start(), Fixed(4, 4, 5, 7)).last.bonus is None


def test_a_placed_die_goes_beside_the_first_two_faces():
    fouled = Match.start().shoot((0, 0, 1))
    assert roll(fouled, Fixed(2, 3, 4, 5), place=9).last.dice == (9, 2, 3)


def test_the_first_shot_that_the_dice_did_not_roll_is_found():
    dice = CommittedDice(SECRET, SEEDS)
    honest = roll(roll(Match.start(Settings(Race(None))), dice), dice)
    assert first_false_shot(honest, dice) is None
    assert first_false_shot(honest.shoot((1, 1, 7)), dice) == 3  # 1 7 1 was rolled


def test_re_rolls_go_on_along_the_shots_own_bytes():
    dice = CommittedDice(bytes(range(32)))
    digest = hmac.digest(dice.secret, b"::1:0", "sha256")
    fair = [byte % 10 for byte in digest if byte < 250]
    assert [*dice.faces(1), *(dice.reroll(1, number) for number in range(3))] == fair[:7]


def test_a_false_re_roll_is_found_even_while_it_is_pending():
    dice, match = CommittedDice.seeded("5"), moved(Settings(rules="chalk"), 5, 200)
    assert first_false_shot(match, dice) is None
    number, shot = next((n, s) for n, s in enumerate(match.shots) if s.rerolls and s.rerollable)
    roll, honest, *_ = shot.moves()
    rolled = match.history()[number].play(roll)
    assert first_false_shot(rolled.play(honest), dice) is None
    false = Move.reroll(honest.die, (honest.face + 1) % 10)
    assert first_false_shot(rolled.play(false), dice) == number + 1


def test_dice_that_know_only_four_faces_a_shot_can_re_roll_repeatably():
    class Scripted:
        def faces(self, index):
            return [(3, 3, 6, 0), (5, 6, 7, 1)][index]

    match = Match.start(Settings(rules="chalk"))
    for move in (Move.shoot(), Move.shoot(), Move.reroll(0), Move.reroll(1)):
        match = match.play(fill(match, move, Scripted()))
    assert (match.last.rolled, len(match.last.rerolls)) == ((5, 6, 7), 2)
    assert first_false_shot(match, Scripted()) is None
