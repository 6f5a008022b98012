"""Whatever is sent, the answer is good names or a clear refusal."""

import random

import pytest

from nineball.guests import read_guests
from nineball.language import Refusal
from nineball.text.names import clean_name, name_key

PIECES = [
    *'\n\n\n\n,,;\t|"@:.-()[] 1ą\0\u2068\u3164\u0301²',
    *("Ola", "Tom Reed", "Name", "First name", "Surname", "Guest", "RSVP", "no", "declined", "  "),
    *("a@b.pl", "18:00", "1/5/26, 18:00 - ", "1. ", "2) ", "&#", "&#xD800;", "&amp;", "Total"),
    *("BEGIN:VCARD\n", "\nEND:VCARD", "\nFN:", "\nN:", "\nFN;ENCODING=b:", "Who is coming?", "❌"),
]


@pytest.mark.parametrize("seed", range(3))
def test_any_text_read_any_way_gives_distinct_good_names(seed):
    choice = random.Random(seed)
    for _ in range(700):
        text = "".join(choice.choices(PIECES, k=choice.randrange(25)))
        by_line, heading = choice.choices([None, None, True, False], k=2)
        columns = choice.choice([None, None, None, [0], [1, 0]])
        try:
            guests = read_guests(text.encode(), by_line, columns, heading)
        except Refusal as refusal:
            assert refusal.code == "bad-columns"  # noqa: PT017
            continue
        assert [clean_name(name) for name in guests.names] == guests.names, text
        assert len(set(map(name_key, guests.names))) == len(guests.names), text
        if table := guests.table:
            assert len(set(map(len, table.rows))) <= 1, text
