"""A game told in sentences: which of them are shots, and which only commentary."""

import re
from collections.abc import Callable, Iterator

from nineball.scoresheet.typed_dice import DASHES, QUOTES, is_shot, may_hold_dice
from nineball.text.names import PARTICLES
from nineball.text.stamps import STAMP

_ROLL = (
    r"(?:roll(?:s|ed|ing)?|throws?|threw|gets?|got|shoots?|shot|plays|played"
    r"|(?:wy)?rzuc(?:a|i[łl]a?|ono)|rzut|wypad(?:a|aj[ąa]|[łl][aoy]?)|dostaje|strzela)"
)
_PLACE = (
    r"(?:plac(?:es?|ed|ing)|sets?|setting|puts?|choos(?:es|ing)|chose|picks|picked|turns|turned"
    r"|(?:u|wy|na)?stawi\w{1,4}|k[łl]adzie|po[łl]o[żz]y[łl]a?|wyb(?:iera|ra[łl]a?)|uk[łl]ada)"
)
_BREAK = (
    r"(?:(?:on the |the |opening )?break(?:s|ing|er)?(?: shot)?(?: by| with| off)?|broke(?: with)?"
    r"|rozbi(?:cie|ja|jaj[ąa]c[ya]|[łl]a?)|zaczyna)"
)
_THEN = r"(?:(?:and |i |a )?(?:then|next|potem|nast[ęe]pnie))"
_FILLER = (
    rf"(?:{_THEN}|now|and|so|but|again|finally|he|she|they|with|a(?= \W?\d)|\w+ opponent"
    r"|teraz|i|znowu|zn[óo]w|ponownie|wi[ęe]c|dalej|na koniec|przeciwni(?:k|czka)|rywal(?:ka)?"
    r"|unfortunately|later|after that|niestety|p[óo][źz]niej|tym razem)"
)
_VERB = re.compile(rf"\b(?:{_ROLL}|{_PLACE}|{_BREAK})\b", re.IGNORECASE)
_PLACES = re.compile(rf"\b{_PLACE}\b", re.IGNORECASE)
_FILLERS = re.compile(rf"(?:{_FILLER}\b[ ,:]*+)*+", re.IGNORECASE)
_KNOWN_WORDS = re.compile(rf"(?:(?:{_FILLER}|{_ROLL}|{_BREAK})\b[ ,:]*+)*+", re.IGNORECASE)
_BREAK_BEFORE = re.compile(rf"{_BREAK}\b[ ,:{DASHES}]*+", re.IGNORECASE)
_BREAK_AFTER = re.compile(
    rf"(?:[ ,](?:to )?(?:{_BREAK}|{_ROLL})|['’]s (?:turn|shot|roll|go)"
    rf"| \((?:{_BREAK}|{_PLACE}|[^()]*(?:hand|foul|faul|ręki))[^()]*+\))\Z"
)
_NOT_HAPPENING = re.compile(
    r"\b(?:if|had|when\w*|unless|nobody|not|never|(?:[wc]|sh)ould|to (?:roll|throw|get)|example"
    r"|(?-i:will|can|must|might|has|need\w*|rolling|once)|[żz]e|gdy\w*|je[śs]li|je[żz]eli|np"
    r"|kiedy|nikt|nie|musi|potrzeb\w+)\b|n['’]t\b|\b(?:is|was|are|be|of|as|like|jest|to) \Z",
    re.IGNORECASE,
)
_ANOTHER_TIME = re.compile(
    r"\b(?:last (?:time|night|week|month|year|game)|yesterday|earlier|ago|always|often|usually"
    r"|wczoraj|kiedy[śs]|wcze[śs]niej|ostatnio|temu|zawsze|cz[ęe]sto|zwykle)\b",
    re.IGNORECASE,
)
_BEFORE_DICE = re.compile(rf"\b(?:{_ROLL}|{_PLACE}|{_BREAK})\b|(?::| with| with an?| rzutem) ?\Z")
# Any sentence opens with a capital, so there a name shows only by what follows it.
_NEWCOMER = re.compile(
    r"(?:(?<=[\w,] )|\A(?=\w+(?:['’]s|.* (?:and|i)| then| \w+s| rzuca) ))"
    r"(?!(?:S?[Hh]e|The|This|That|It)\b)[A-ZŁŚŻ]\w++(?: [A-ZŁŚŻ]\w++| \d\b)?"
)
_AND = r"(?:,? (?:and|i|oraz)|,) (?:an? )?"

_DICE = re.compile(
    rf"[\[(]\d[\])][ ,]*+\d[ ,]*+\d|(?<![\d{QUOTES}])"
    rf"(?:\d\d?+(?:(?:{_AND}|[, /-])\d\d?+(?!\d)){{1,5}}+|\d{{3}}(?!\d))"
)
_QUOTED_FACE = re.compile(rf"[{QUOTES}]{{1,2}} ?(10|\d) ?[{QUOTES}]")
_BRACKETS = re.compile(r"\([^()]*+\)")
_THREE_DICE = rf"(?:\d{{3}}|\d\d?(?:[ ,]++\d\d?){{2}}) ?(?:[.!({DASHES}]|\Z)"
_SENTENCE_END = re.compile(
    rf"(?:(?<=\w[^\W\d])|(?<=[\d\W]))[.!] |(?<=[^\W\d]|[^\w\s])\) |(?<=\d),? (?={_THEN}\b)"
)
_OPENS_WITH_A_SHOT = re.compile(
    rf"(?P<bare>{_THREE_DICE})|[^\d.:]{{1,40}}\d?"
    rf"(?:: ?[^\d.]{{0,30}}| (?:{_ROLL}|{_PLACE}|with|rzutem) [^\d.]{{0,20}})\W?\d(?=\D{{0,30}}\d)"
    rf"|(?:{_ROLL}|{_THEN},?) \d",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"([^\W\d][^.:]{0,39}): ?(.{1,60})")
_RUN_TOGETHER = re.compile(rf"(\b{_ROLL}:? (?!10)\d)(?=\d(?![ ,]*+\d))", re.IGNORECASE)
_DASH_REMARK = re.compile(rf"\d ?[{DASHES}] ?[^\d ]")
_OPENS_WITH_DICE = re.compile(r"\W{0,2}(?:\d{3}|\d\W{1,3}\d)(?![\d, ]*+(?:and|or|i|lub|oraz) \d)")
_TELLS_DICE = re.compile(
    rf"{_PLACE} \D{{0,30}}\d\D{{1,40}}\d|(?:{_ROLL}|{_BREAK}):? \d\W{{0,2}}\d", re.IGNORECASE
)
_WHAT_IS_LEFT = re.compile(
    r"\b(?:[Zz]osta\w+|[Pp]ozosta\w+|left|leaves|[Rr]emaining|[Oo]nly|[Bb]ile|[Tt]ylko)\b"
)
_NUMBERS = re.compile(
    r"(?:\W*+(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|and|i|\d++|jeden|dwa|trzy"
    r"|cztery|pi[ęe][ćc]|sze[śs][ćc]|siedem|osiem|dziewi[ęe][ćc])\b)++\W*+",
    re.IGNORECASE,
)
_SHORT_DATE = re.compile(r"\d([./])\d\1[23]\d")
_DATE = re.compile(STAMP, re.IGNORECASE)
_LONGEST_TELLING = 200


def sentences(part: str, may_shoot: Callable[[str], bool]) -> Iterator[str]:
    """A text, cut before each sentence that opens with a shot. Only `Name:` ends a dash remark.

    >>> list(sentences("Ola rolls 2, 5, 6. Bad luck. Tom rolls 1, 3, 8.", str.istitle))
    ['Ola rolls 2, 5, 6. Bad luck.', 'Tom rolls 1, 3, 8.']
    """
    start = searched = 0
    after_dice = in_a_remark = False
    for end in _SENTENCE_END.finditer(part):
        sentence, searched = part[searched : end.end()], end.end()
        in_a_remark = in_a_remark or _DASH_REMARK.search(sentence) is not None
        after_dice = after_dice or _DICE.search(sentence) is not None
        if in_a_remark:
            named = _LABELLED.match(part, searched) if end[0][0] in ".!" else None
            cut = bool(named and may_shoot(named[1]) and told_shot(named[2], any_words=False))
        elif not (shot := _OPENS_WITH_A_SHOT.match(part, searched)):
            cut = False
        elif shot["bare"]:  # `138. 256` may be a numbered shot
            cut = re.search(r"[^\W\d]|\d,? \d", sentence) is not None
        else:  # `Dr. No: 256` is one sentence
            is_whole = sentence.count(" ") > 2 and not _PLACES.search(sentence)
            cut = end[0] != ") " and (after_dice or is_whole)
        if cut:
            yield part[start:searched].strip()
            start, after_dice, in_a_remark = searched, False, False
    yield part[start:]


def without_break_words(label: str) -> str:
    """The name in a label such as `Breaking Player 1` or `Ania rozbija`; it may be blank."""
    before = _BREAK_BEFORE.match(label)
    return _BREAK_AFTER.sub("", label[before.end() if before else 0 :]).strip()


def told_shot(text: str, *, any_words: bool) -> str | None:
    """A shot told in words, in the sheet's own notation. Its verb must be known, or `any_words`.

    >>> told_shot('sets a die to "0" and rolls 3, 4. A hit!', any_words=False)
    '[0] 3, 4. A hit!'
    """
    text = _RUN_TOGETHER.sub(r"\1 ", text, count=1)
    if not (dice := _DICE.search(text, 0, _LONGEST_TELLING)):
        return None
    lead, rest = _BRACKETS.sub("", text[: dice.start()]), text[dice.end() :]
    rolled = re.sub(_AND, ", ", dice[0])
    places = _PLACES.search(lead)
    faces = _QUOTED_FACE.findall(lead) or re.findall(r"\d+", lead if places or any_words else "")
    if len(faces) == 1 and (
        places or any_words or not re.search(r"[^\W\d]{2}", _VERB.sub("", lead))
    ):
        if not (any_words or _VERB.match(lead, _end(_FILLERS, lead)) or lead[0] in QUOTES):
            return None
        if not is_shot(rolled):
            rolled = f"[{faces[0]}] {rolled}"
        elif places and faces[0] in rolled:
            rolled = rolled.replace(faces[0], f"[{faces[0]}]", 1)  # all three are listed again
        else:
            return None
    elif re.search(r"\d", lead) or not (any_words or _KNOWN_WORDS.fullmatch(lead)):
        return None
    # After a verb, or before "and", the sentence may simply go on.
    goes_on = re.match(r",? (?:and|but|so|which|i|ale|a|wi[ęe]c|czyli)\b", rest) or (
        _VERB.search(lead) and not rolled.isdigit() and re.match(rf",? [^\W\d]|,? [{QUOTES}]", rest)
    )
    if goes_on and not is_shot(rolled + rest):
        rest = " - " + rest.lstrip(", ")
    return rolled + rest if is_shot(rolled + rest) else None


def subject_and_shot(text: str) -> tuple[str, str] | None:
    """Who shoots, perhaps nobody, and the shot, even a faulty one, in `Then Ania rolls 256`."""
    if shot := told_shot(text, any_words=False):
        return "", shot
    start = _end(_FILLERS, text)
    start = _end(_BREAK_BEFORE, text, start)
    verb = _VERB.search(text, start, _LONGEST_TELLING)
    if not verb or _NOT_HAPPENING.match(text, start):
        return None
    subject = re.sub(rf"(?i) {_FILLER}\Z", "", text[start : verb.start()].strip(" ,-–—"))
    told = text[verb.start() :]
    if subject and not told[0].islower():
        return None  # a name, such as Big Shot
    shot = told_shot(told, any_words=False)
    if _ANOTHER_TIME.search(subject if shot else text) or not (shot or tries_a_shot(told)):
        return None
    return subject, shot or told


def lead_in(text: str) -> str:
    """The words before a sentence's dice, if they tell of a roll that is made here and now.

    >>> lead_in("In reply Tom rolls 2, 5, 6."), lead_in("Tom would win with 1, 9, 9.")
    ('In reply Tom rolls ', '')
    """
    dice = _DICE.search(text, 0, _LONGEST_TELLING)
    lead = text[: dice.start()] if dice else ""
    unreal = _NOT_HAPPENING.search(lead) or _ANOTHER_TIME.search(text) or _WHAT_IS_LEFT.search(lead)
    return lead if _BEFORE_DICE.search(lead) and not unreal else ""


def newcomer(lead: str) -> str | None:
    """The last words in a lead-in that look like a name."""
    return next(reversed(_NEWCOMER.findall(lead, _end(_KNOWN_WORDS, lead))), None)


def is_phrase(label: str) -> bool:
    """Whether some words are a piece of a sentence, and unlike a name.

    >>> [is_phrase(label) for label in ("Balls left", "Player 1", "Anna Maria", "ania")]
    [True, False, False, False]
    """
    words = label.split()
    if _WHAT_IS_LEFT.search(label):
        return True
    if label.islower():  # typed without capitals
        return len(words) > 2
    return len(words) > 4 or any(word.islower() and word not in PARTICLES for word in words[1:])


def lists_numbers(words: str, numbers: str) -> bool:
    """Whether these make a sentence and no named shot, as `Balls left: 7, 8, 9` does."""
    balls = re.findall(r"\d", numbers)
    in_order = balls == sorted(set(balls) - {"0"})
    is_long, ends_small = words.count(" ") > 2, re.search(r" [a-z]\w*\Z", words) is not None
    unlike_a_name = (is_long and in_order) or (ends_small and (is_long or numbers.endswith(".")))
    clear = in_order if _WHAT_IS_LEFT.search(words) else unlike_a_name
    return clear and "," in numbers and is_phrase(words)


def tries_a_shot(text: str) -> bool:
    """Whether this seems meant as a shot, so that skipping it would lose one."""
    if is_date(text):
        return False
    opens_with_verb = _TELLS_DICE.match(text, _end(_FILLERS, text))
    return bool(_OPENS_WITH_DICE.match(text) or _NUMBERS.fullmatch(text) or opens_with_verb)


def is_sentence(text: str) -> bool:
    """Whether this has the words to be commentary."""
    words = len(re.findall(r"[^\W\d_]++", text[:_LONGEST_TELLING]))
    ends = text.rstrip(QUOTES).endswith((".", "!", "?", "…", ":", ")"))
    return words > 2 or (words > 0 and ends and (words > 1 or not may_hold_dice(text)))


def is_date(text: str) -> bool:
    """Whether this is a date or a time, and unlike a mistyped shot."""
    clear = len(re.findall(r"\w", text[:_LONGEST_TELLING])) > 4 or _SHORT_DATE.fullmatch(text)
    return bool(clear) and _DATE.fullmatch(text.rstrip(".")) is not None and not is_shot(text)


def _end(pattern: re.Pattern[str], text: str, start: int = 0) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start
