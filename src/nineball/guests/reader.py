"""Reads a guest list as it comes: typed, copied from a chat, or exported from a program."""

from collections.abc import Sequence
from itertools import chain

from nineball.guests import files
from nineball.guests.chat import read_chat
from nineball.guests.guest_list import Answer, Found, GuestList, Mention
from nineball.guests.headings import heads_a_list
from nineball.guests.rows import split_lines
from nineball.guests.table import read_table
from nineball.guests.typed import read_typed
from nineball.language import Phrase, Refusal, printable
from nineball.text.decoding import decode
from nineball.text.names import clean_name, name_key, without_full_stop

MAX_BYTES = 1024 * 1024


def read_guests(
    data: bytes | str,
    by_line: bool | None = None,
    columns: Sequence[int] | None = None,
    heading: bool | None = None,
) -> GuestList:
    r"""Read a list. The other arguments settle what would be guessed.

    `by_line` says whether `Nowak, Anna` is one guest or two, `columns` (from 0) where a table has
    its names, and `heading` whether the first line is no guest.

    >>> read_guests("Guests:\n1. Ania\n2) Bartek, Celina\n\n- ANIA").names
    ['Ania', 'Bartek', 'Celina']
    >>> read_guests("Lp.;Imię;Nazwisko\n1;Łucja;Żak".encode("cp1250")).names
    ['Łucja Żak']
    """
    if len(data) > MAX_BYTES:
        raise Refusal("too-large", Phrase("This is too large for a guest list."))
    others: list[str] = []
    if isinstance(data, bytes) and files.is_document(data):
        sheets = files.read_workbook(data)
        text = sheets.pop(_sheet_with_guests(sheets), "")
        others = [f"[{title}]" for title in sheets]
    elif files.is_contacts(text := decode(data)):
        return _checked(files.read_contacts(text))
    found = _in_text(text, by_line, columns, heading)
    found.skipped += others
    found.sure &= not others or columns is not None
    return _checked(found)


def _in_text(
    text: str, by_line: bool | None, columns: Sequence[int] | None, heading: bool | None
) -> Found:
    lines = split_lines(text)
    found = read_chat(lines, by_line) if columns is None else None
    found = found or read_table(lines, by_line, columns, heading)
    return found or read_typed(lines, by_line, heading)


def _sheet_with_guests(sheets: dict[str, str]) -> str:
    """The first sheet whose heading, or else whose title, names the guests; or the first."""
    guesses = ((title, _in_text(text, None, None, None)) for title, text in sheets.items())
    clear = (title for title, each in guesses if each.heading and each.sure and each.mentions)
    return next(chain(clear, filter(heads_a_list, sheets), sheets), "")


def _checked(found: Found) -> GuestList:
    """The guests among all that were mentioned. Each one's last answer stands."""
    skipped = [printable(line.replace("\t", " ")) for line in found.skipped]
    guests = GuestList(skipped, found.sure, found.by_line, found.heading, found.table)
    people: dict[str, list[Mention]] = {}
    for mention in found.mentions:
        try:
            name = clean_name(mention.text)
        except Refusal as refusal:
            guests.refused.append((mention.line, printable(mention.text), refusal))
        else:
            key = name_key(name)
            people.setdefault(key.rstrip(".!") or key, []).append(mention._replace(text=name))

    for mentions in people.values():
        standing = [mention for mention in mentions if not mention.one_ticket] or mentions
        name, last = without_full_stop(standing[0].text), standing[-1]
        answer = Answer(last.line, name, printable(last.said))
        if last.coming is False:
            guests.left_out.append(answer)
            continue
        guests.names.append(name)
        if last.coming is None:
            guests.unconfirmed.append(answer)
        if len(standing) > 1:
            guests.duplicates[name] = [mention.text for mention in standing[1:]]
    return guests
