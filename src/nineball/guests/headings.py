"""What a heading says of its column."""

import re
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from nineball.guests.attendance import asks_attendance
from nineball.text.names import plain_words


class Part(Enum):
    """Which part of a name a column holds."""

    WHOLE = auto()
    GIVEN = auto()
    FAMILY = auto()


class Promise(IntEnum):
    """How strongly a heading promises the guests' own names."""

    OTHER = -1
    UNKNOWN = 0
    SOMEONE_ELSE = 1
    PERSON = 2
    NAME = 3
    GUESTS_NAME = 4


class Heading(NamedTuple):
    """A heading's meaning."""

    promise: Promise
    part: Part = Part.WHOLE


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


# The patterns read `plain_words`: lower case, with no accents or punctuation.
_ONE_PERSON = (
    r"guest|player|participant|attendee|person|member|(?:ticket )?holder"
    r"|gosc|gracz|osoba|zawodnik|uczestnik|teilnehmer|asistente|part[ie]cipante|deelnemer"
)
_PEOPLE = (
    r"(?:guest|player|participant|attendee|member|invitee)s|(?:guest|player) ?list|people"
    r"|who(?: are you| i?s playing)?|goscie|lista(?: gosci| graczy)?|gracze|osoby|zawodnicy|kto"
    r"|uczestnicy|gaste|spieler|invites|joueurs|invitados|jugadores"
)
_GIVEN = _any_of(
    r"(?:first|given|fore) ?names?|\Afirst\Z|first(?= (?:and )?last)|imie|imiona|vorname|prenom"
    r"|voornaam|fornavn|fornamn|etunimi|keresztnev|имя|ім я"
)
_FAMILY = _any_of(
    r"(?:last|family|sur) ?names?|\Alast\Z|nazwisk[oa]|nachname|familienname|nom de famille"
    r"|apellidos?|cognome|sobrenome|achternaam|etternavn|efternamn|prijmeni|sukunimi|vezeteknev"
    r"|фамилия|прізвище"
)
_NAME = _any_of(
    r"(?:full|nick|display)?names?|call you|nazwa|nazywasz|ksywk?a|pseudonim|nombre|nom|nome|naam"
    r"|navn|namn|jmeno|heisst du|llamas|appelles|chiami|фио|піб|зовут|звати|名前|お名前|氏名|姓名"
)
_GUEST = _any_of(rf"{_ONE_PERSON}|your|on ticket|teilnehmers|twoje|uczestnika|goscia|gracza")
_SOMEONE_ELSE = _any_of(
    r"buyer|purchaser|order|billing|payer|booker|registration|host|organi[sz]er|parent|partners?"
    r"|friends?|plus|your guests?|emergency|invited|referred|middle|user ?name|kupujac\w+"
    r"|zamawiajac\w+|nabywcy|platnika|towarzysz\w+|uzytkownika|drugie|\Aticket name|customer"
    r"|kaufers?|bestellers?|acheteur|comprador|acquirente|koper"
)
_OTHER = _any_of(
    r"e ?mail|phone|mobile|tel|id|no|nr|lp|number|count|many|event|company|organi[sz]ation|group"
    r"|team|club|type|tier|status|date|time|timestamp|address|city|country|notes?|comments?|url"
    r"|code|price|paid|table|seat|age|diet\w*|song|game|file|venue|\Aticket\Z|telefon\w*|adres|data"
    r"|czas\w*|godzina|uwagi|miasto|wiek|stol\w*|druzyn\w+|firm\w+|wydarzeni\w+|bilet\w*|numer|ile"
    r"|liczba"
)
_NAME_OF_A_THING = _any_of(r"(?:team|company|group|club|event|pet|dog)(?: s)? name")
_PERSON = re.compile(rf"(?:{_ONE_PERSON}|{_PEOPLE})")
_ASIDE = re.compile(r"\([^()]*+\)")
_NAMES_ALONE = re.compile(
    rf"(?:(?:{_GUEST.pattern}|{_PEOPLE}|full|s|and|i|what|is|jak|masz|na|sie|podaj) |"
    rf"(?:{_GIVEN.pattern}|{_FAMILY.pattern}|{_NAME.pattern}) )++"
)


def read_heading(cell: str) -> Heading:
    """What a cell means, if it is a heading.

    >>> [read_heading(cell).promise.name for cell in ("Imię?", "Buyer name", "Event name")]
    ['NAME', 'SOMEONE_ELSE', 'OTHER']
    """
    words = _words(cell)
    given, family = _GIVEN.search(words), _FAMILY.search(words)
    if not (given or family or _NAME.search(words)):
        if _PERSON.fullmatch(words):
            return Heading(Promise.PERSON)
        known = _OTHER.search(words) or _SOMEONE_ELSE.search(words) or asks_attendance(cell)
        return Heading(Promise.OTHER if known else Promise.UNKNOWN)
    part = Part.WHOLE
    if given and not family:
        part = Part.GIVEN
    elif family and not given and not _NAME.search(_FAMILY.sub("", words)):
        part = Part.FAMILY
    if _SOMEONE_ELSE.search(words):
        return Heading(Promise.SOMEONE_ELSE, part)
    # In a whole question, such as "What name shall we put on the table?", other nouns are chance.
    is_brief = not (given or family) and len(words.split()) < 4
    if (is_brief and _OTHER.search(words)) or _NAME_OF_A_THING.search(words):
        return Heading(Promise.OTHER)
    return Heading(Promise.GUESTS_NAME if _GUEST.search(words) else Promise.NAME, part)


def heads_a_list(line: str) -> bool:
    """Whether a line says no more than "names" or "guests", in any wording."""
    words = _words(line)
    return bool(_PERSON.fullmatch(words)) or (
        read_heading(line).promise >= Promise.NAME and bool(_NAMES_ALONE.fullmatch(words + " "))
    )


def may_be_a_guest(line: str) -> bool:
    """Whether a heading could as well be what someone is called, such as Guest."""
    return re.fullmatch(_ONE_PERSON, _words(line)) is not None


def _words(cell: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _ASIDE.sub("", cell[:200]))
    # Microsoft Forms numbers a question whose title it uses itself: Name2.
    return re.sub(
        r"(?:(?<=name|azwa|isko|imie|mbre|nome)|(?<=nom))\d\b", "", " ".join(plain_words(spaced))
    )
