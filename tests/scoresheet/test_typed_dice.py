import pytest

from nineball.language import Refusal
from nineball.scoresheet import read_faces


@pytest.mark.parametrize(
    "typed",
    [
        "256",
        "2 5 6",
        "2,5,6",
        " 2, 5,\t6.\r\n",
        "2-5-6",
        "2 – 5 — 6",
        "２，５，６",
        "2\xa05/6",
        "2️⃣5️⃣6️⃣",
    ],
)
def test_dice_may_stand_apart_or_run_together(typed):
    assert read_faces(typed) == (2, 5, 6)


@pytest.mark.parametrize(
    ("typed", "faces"),
    [("10", (0,)), ("10 4 7", (0, 4, 7)), ("107", (1, 0, 7)), ("1010", (1, 0, 1, 0))],
)
def test_ten_is_a_zero_only_on_its_own(typed, faces):
    assert read_faces(typed) == faces


@pytest.mark.parametrize("typed", ["", " - ", "25x", "2.5.6", "2²6", "[9] 4 9", "444+7", "\x1b[A"])
def test_anything_else_is_refused_in_printable_words(typed):
    with pytest.raises(Refusal, match="is not dice") as refusal:
        read_faces(typed)
    assert str(refusal.value).isprintable()
