"""Text as editors and phones save it: in any common encoding, with any line ends."""

import codecs
import re

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LINE_END = re.compile("\r{1,2}\n|[\r\v\f\x85\u2028\u2029]")
_PADDING = "\0\x1a"  # what old editors and interrupted copies leave at a file's end
_SAMPLE = 4096


def decode(data: bytes | str) -> str:
    r"""The text of a file, with `\n` for every line end and no byte order mark. It never fails.

    >>> decode("Łucja\r\nZośka".encode("cp1250")) == decode("Łucja\nZośka".encode("utf-16"))
    True
    """
    text = data if isinstance(data, str) else _characters(data)
    return _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip(_PADDING))


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if wide := _unmarked_utf16(data):
        return data.decode(wide, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1250", errors="replace")


def _unmarked_utf16(data: bytes) -> str | None:
    """UTF-16 shows itself by the zero byte that goes with every digit, space and Latin letter."""
    sample = data[:_SAMPLE].partition(b"\0\0\0")[0]  # a run of zeros is padding
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if abs(even - odd) * 16 <= len(sample):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
