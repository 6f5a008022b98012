import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nineball.text.decoding import decode

TEXT = "Gracze: Łucja, Zośka\nŁucja: 2 5 6 – pudło\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_end_gives_the_same_text(encoding, end):
    assert decode(TEXT.replace("\n", end).encode(encoding)) == TEXT


def test_big_endian_utf16_is_known_by_its_mark():
    assert decode(codecs.BOM_UTF16_BE + "李\n王".encode("utf-16-be")) == "李\n王"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["256", "Al", "Ольга\nДмитрий\n"])
def test_unmarked_utf16_is_known_even_when_short_or_not_latin(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_unicodes_own_line_ends_count():
    assert decode("a\u2028b\u2029c\x85d\fe".encode()) == "a\nb\nc\nd\ne"


def test_padding_at_the_end_is_dropped():
    assert decode(b"256\r\n\x1a") == decode(b"256\n\0\0\0") == "256\n"


@given(st.binary())
def test_any_bytes_give_text_with_one_kind_of_line_end(data):
    assert "\r" not in decode(data)
