"""Messages copied from a group chat, where people sign up by writing."""

import re
from typing import NamedTuple

from nineball.guests.attendance import in_message, is_answer, says_yes
from nineball.guests.cells import LONGEST_CELL, bare_names, is_data, is_marked, is_name_list
from nineball.guests.guest_list import Found, Mention
from nineball.guests.headings import Promise, read_heading
from nineball.guests.rows import Lines
from nineball.guests.typed import read_typed
from nineball.text.stamps import STAMP

_WHO = r"(?P<who>[^:,;\t|]{1,60}?)"
# Each language has its own words between a date and its time, and after the time.
_ANY_STAMP = r"\d{1,4}(?:[-./] ?\d{1,4}){2}\D{1,12}\d\d?[:.]\d\d(?::\d\d)?(?-i:[^]:A-Z-]{0,16})"
_OPENS = rf"(?:\[{_ANY_STAMP}\]|{_ANY_STAMP} -(?=[^:]+: )|[\[(]?{STAMP}[\])]?(?: [-–—]|:)?) "
# The line that opens a message: with the time first, as in WhatsApp, Signal and Teams, or with
# the writer first, as in Telegram, Discord and Slack.
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_OPENS}(?:from )?(?P<who>[^:;\t|]{{1,60}}?)(?: to everyone)?:(?P<text>(?: .*)?)",
        rf"{_OPENS}{_WHO}",
        rf"{_WHO}(?:, (?=\[)| [-–—] | )[\[(]?{STAMP}[\])]?(?::(?P<text>(?: .*)?))?",
    )
]
_LABELLED = re.compile(r"([^\W\d][^:,;\t|(]{0,39}): (.+)")
_STAMP_ALONE = re.compile(rf"[\[(]?{STAMP}[\])]?", re.IGNORECASE)
_OPENS_WITH_STAMP = re.compile(_OPENS, re.IGNORECASE)
_FROM_THE_APP = re.compile(
    r"end-to-end|created (?:this )?group|changed the group|w pełni szyfrowane|utworzył|Ende-zu-Ende"
    r"|chiffrés|cifrados|crittografat|\] ([^:]{1,40}): .{1,40} (?:added|dodała?) \1\Z"
)
_PLACE = re.compile(r"[(#]?([0-9]{1,3})")
_AFTER_A_MESSAGE = re.compile(r"Enter|Now|\d\d? ?m(?:in)?")  # as Messenger and Signal are copied


class _Message(NamedTuple):
    line: int
    who: str
    text: Lines


def read_chat(lines: Lines, by_line: bool | None) -> Found | None:
    """The guests in a chat, if that is what this is: its last list, or else those who wrote."""
    tidy = {number: re.sub(" +", " ", line).strip() for number, line in lines.items()}
    skipped: list[str] = []
    messages = _by_opening_lines(tidy, skipped) or _by_lone_stamps(tidy) or _by_labels(tidy)
    if not messages:
        return None
    listed, after_it = _last_list(messages)
    said = {number: line for each in messages for number, line in each.text.items()}
    if listed:
        found = read_typed(listed, by_line, heading=False)
        found.skipped += after_it
    elif len({each.who for each in messages}) == 1 and not all(map(is_answer, said.values())):
        found = read_typed(said, by_line, heading=None)  # one person, who names the others
    else:
        found = _writers(messages)
    found.skipped += skipped
    found.sure, found.heading = False, None
    return found


def _by_opening_lines(lines: Lines, skipped: list[str]) -> list[_Message]:
    short = {number: line[:LONGEST_CELL] for number, line in lines.items()}
    for form in _FORMS:
        openings = {
            number: found
            for number, line in short.items()
            if (found := form.fullmatch(line)) and not _STAMP_ALONE.fullmatch(line)
        }
        # One line with a time in it may be a title, unless it opens a message beyond doubt.
        if len(openings) > (form is not _FORMS[0]):
            break
    else:
        return []
    messages: list[_Message] = []
    for number, line in lines.items():
        if (opening := openings.get(number)) and not _FROM_THE_APP.search(line):
            text = line[opening.start("text") :].strip() if opening.groupdict().get("text") else ""
            messages.append(_Message(number, opening["who"], {number: text} if text else {}))
        elif messages and not _OPENS_WITH_STAMP.match(line):
            messages[-1].text[number] = line
        else:
            skipped.append(line)
    return messages


def _by_lone_stamps(lines: Lines) -> list[_Message]:
    """Messages whose time has a line of its own, as in Messenger: before, after or inside them."""
    numbers = list(lines)
    stamps = [at for at, number in enumerate(numbers) if _is_a_time(lines[number])]
    if len(stamps) < 2:
        return []
    starts = [at - 1 for at in stamps] if stamps[0] == 1 else [0, *(at + 1 for at in stamps)]
    messages = []
    for start, end in zip(starts, [*starts[1:], len(numbers)], strict=True):
        if block := [number for number in numbers[start:end] if not _is_a_time(lines[number])]:
            messages.append(_Message(block[0], lines[block[0]], {n: lines[n] for n in block[1:]}))
    return messages


def _by_labels(lines: Lines) -> list[_Message]:
    """Messages with no times at all, where every line is `Name: words`."""
    messages = []
    for number, line in lines.items():
        found = _LABELLED.fullmatch(line)
        if not found or is_answer(found[1]) or is_name_list(found[2]):
            return []
        if read_heading(found[1]).promise is not Promise.UNKNOWN:
            return []
        messages.append(_Message(number, found[1], {number: found[2]}))
    return messages if len(messages) > 1 else []


def _is_a_time(line: str) -> bool:
    return bool((":" in line and _STAMP_ALONE.fullmatch(line)) or _AFTER_A_MESSAGE.fullmatch(line))


def _last_list(messages: list[_Message]) -> tuple[Lines, list[str]]:
    """The last list, with what later messages number on from it, and the other later messages."""
    listed: Lines = {}
    after_it: list[str] = []
    for message in messages:
        numbered = {at: line for at, line in message.text.items() if _place(line)}
        last = _place(next(reversed(listed.values()), ""))
        first = _place(next(iter(numbered.values()), ""))
        if last and first in (last, last + 1):  # two people may write the same number at once
            listed.update(numbered)
        elif own := _list_in(message.text):
            listed, after_it = own, []
        elif message.text:
            after_it.append(f"{message.who}: {' '.join(message.text.values())}")
    return listed, after_it


def _place(line: str) -> int:
    """The number before a list's entry, or 0."""
    found = _PLACE.match(line) if is_marked(line) else None
    return int(found[1]) if found else 0


def _list_in(text: Lines) -> Lines:
    """A message's list. Bullets with no capital are things to bring, and not people."""
    marked = [number for number, line in text.items() if is_marked(line)]
    entries = " ".join(text[number] for number in marked)
    if len(marked) < 2 or (entries.islower() and not entries[0].isdigit()):
        return {}
    return {number: line for number, line in text.items() if marked[0] <= number <= marked[-1]}


def _writers(messages: list[_Message]) -> Found:
    """Each writer once. Chatter after a yes or a no does not change it."""
    found, writers = Found(), dict[str, Mention]()
    for message, name in zip(messages, bare_names([each.who for each in messages]), strict=True):
        said = " ".join(message.text.values())
        coming = in_message(said)
        if is_data(name):
            found.skipped.append(f"{name}: {said}")  # a number that is not in the contacts
        elif name not in writers or coming is not True or says_yes(said):
            writers[name] = Mention(message.line, name, said, coming)
    found.mentions = list(writers.values())
    return found
