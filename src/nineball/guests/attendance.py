"""Whether someone is coming, as forms, ticket sites and chats put it."""

import re
from collections.abc import Callable
from functools import lru_cache

from nineball.text.names import plain_words

# The patterns read text as `_words` gives it: lower case, no accents, and "can t" for "can't".
_CANCELLED = (
    r"cancell?ed|(?:fully )?refunded|void(?:ed)?|deleted|transferred|anulowan\w+|zwrocon\w+|zwrot"
    r"|storniert|erstattet|annulee?|remboursee?|(?:cancel|anul|reembols)ad[oa]"
    r"|(?:annull|rimbors)at[oa]|geannuleerd|avbokad|zrusen\w*|скасован\w*|отменен\w*"
)
_REFUSED = (
    r"declined?|declines|rejected|withdrawn|withdrew|regrets?|odrzucon\w+|odmow\w+|odwolan\w+"
    r"|z?rezygn\w+|nieobecn\w+|odpadam?|wypisuje sie|count me out|i (?:a?m )out|i ll pass|beze mnie"
    r"|(?:not|no longer) (?:attending|going|coming|approved)"
    r"|(?:can ?t|can ?not|won ?t|will not|unable to)"
    r" (?:be able to )?(?:make it|come|attend|go|join|be there|be coming|be attending)"
    r"|nie (?:moge|moze|dam rady|da rady|bed\w+|przyjd\w+|dotr\w+|wezm\w+|bior\w+|ide|idzie)"
    r"|abgesagt|absagen?|abgelehnt|(?:kann|komme) (?:leider )?nicht|absente?|refusee?|peux pas"
    r"|rechazad[oa]|recusad[oa]|rifiutat[oa]|ausente|assente|(?:no|non|nao) (?:puedo|podre|posso)"
    r"|afgemeld|neprijdu|не (?:с?могу|з?можу|прии?ду)|欠席|不参加|불참"
)
_DECLINED = f"{_CANCELLED}|{_REFUSED}"
_NO = (
    r"no|n|nope|nie|nein|non|nee|нет|ні|false|falsz|out|ja nie|(?:i )?can ?(?:no)?t"
    r"|not (?:me|this time|tonight|today)"
)
_YES = (
    r"yes|y|yep|tak|ja|oui|si|да|так|true|prawda|in|i ?a?m in|me|ok|going|coming|attending|approved"
    r"|accepted|confirmed|registered|paid|checked in|bede|bedzie|potwierdzon\w+|oplacon\w+"
)
_MAYBE = (
    r"maybe|perhaps|tentative|not sure|invited|pending(?: \w+)?|wait(?:ing)? ?list(?:ed)?"
    r"|no (?:response|reply|answer)|not (?:yet )?responded|(?:byc )?moze|nie wiem|lista rezerwowa"
    r"|oczekuj\w+|zaproszon\w+|brak odpowiedzi"
    r"|vielleicht|(?:ich )?weiss (?:noch )?nicht|je ne sais|no (?:lo )?se|non (?:lo )?so|nao sei"
    r"|peut etre|quizas?|tal ?vez|forse|misschien|kanske|mozna|возможно|можливо"
)
_SORRY = (
    r"sorry|sorki|sadly|unfortunately|niestety|przepraszam|regretfully|leider|desolee?|lo siento"
    r"|mi dispiace|purtroppo|infelizmente|helaas|tyvarr|bohuzel|к сожалению|на жаль"
)
_APOLOGY = rf"(?:(?:{_SORRY}) )*"
# Some of these are names too, so they count only as the answer to a question.
_NO_ABROAD = re.compile(
    r"\b(?:nein|nicht|non|pas|nao|nee|niet|nej|nei|inte|ikke|ne|nem|nu|ei|hay[iı]r|tidak|нет?|ні"
    r"|οχι|δεν|否|いいえ|아니요|לא|لا)\b(?! (?:bezahlt|einge|pa[yg]|scan|vedo|vejo))|\Aen\Z"
)
_SIGNS = str.maketrans(dict.fromkeys("❌✗✘👎🚫", " no ") | dict.fromkeys("✅✓✔👍", " yes "))

_ANSWER = re.compile(f"{_DECLINED}|{_NO}|{_YES}|{_MAYBE}")
_IS_CANCELLED = re.compile(rf"(?!not? |nie |partially )(?:\w+ )?(?:{_CANCELLED})(?: \w+){{0,2}}")
_IS_DECLINED = re.compile(rf"{_APOLOGY}(?:i )?(?:{_DECLINED})(?: (?:{_SORRY}))?")
_SAYS_NO = re.compile(
    rf"\A{_APOLOGY}(?:{_NO})(?: (?:{_SORRY}|thanks|this time|tym razem))?\Z"
    rf"|\A(?:(?!\b(?:if|who\w*|any\w+|kto\w*|jesli)\b).)*?\b(?:{_REFUSED}|cancell?ed)\b"
    r"(?! (?:sie )?doczekac|.* but i (?:will|can|am)\Z)"
)
_OPENS_NO = re.compile(rf"{_APOLOGY}(?:{_NO})\b|(?:{_SORRY}) not\b")
_DOUBTS = re.compile(rf"\b(?:not|don t|nie|{_SORRY})\b")
_OPENS_YES = re.compile(rf"(?:{_YES})\b(?! nie\b)")
_OPENS_MAYBE = re.compile(rf"(?:{_MAYBE})\b")
_ASKS = re.compile(
    r"\b(?:rsvp|status|response|reply|attend(?:ing|ance)?|com(?:e|ing)|going(?! to)|join(?:ing)?"
    r"|be there|make it|tak(?:e|ing) part|participat\w+|play(?:ing)?|are you in|odpowiedz|obecn\w+"
    r"|udzial\w*|bedzie(?:sz)?|przyjd\w+|przychodzi\w*|wpad\w+|z?agrasz|grasz"
    r"|przyb[ye]\w+|komm(?:st|en|er)|komt?|dabei|teil(?:nahme|nehmen|nehmerstatus)?|zusage|antwort"
    r"|statut|reponse|vien\w+|ven(?:ez|ir|dras)|ser(?:ez|as)|presen(?:te?|ce|[zc]a)|asist[ie]r\w*"
    r"|asistencia|part[ie]cip(?!ant)\w+|estado|respuesta|stato|sarai|comparecer|aanwezig|deltar?"
    r"|prijde\w+|osallistu\w+|\w*jossz|count on you|kat[iı]l\w+|ερθει\w+|прии?д\w+"
    r"|участи[еи]|статус)\b|出欠|出席|参加(?!者)|참석"
)
_ASKS_SOMETHING_ELSE = re.compile(
    r"\b(?:bring\w*|by|with(?! us)|alone|plus|before|early|late|dinner|lunch|after(?! work)\w*"
    r"|news\w*|mailing|marketing|paid|payment|check\w*|photo\w*|how|need|own|sam\w*|z(?! nami)"
    r"|kolacj\w+|nocleg\w*|wczesniej|platnosci|ile|potrzeb\w+|ever|kiedys|first time|else"
    r"|do you play|jesc|pic|(?:mit|avec|con|com|met|med|[зс]) \w+|auto|voiture|veg\w+)\b"
)
_ASKS_IF_CONFIRMED = re.compile(r"confirm(?:ed|ation)|potwierdz\w+")
_FLAGS_CANCELLING = re.compile(rf"(?:is )?(?:{_DECLINED})(?: status| at| on| date)?")

Judge = Callable[[str], bool | None]
"""Whether a cell lets its guest come; None if it leaves that open."""


def is_answer(text: str) -> bool:
    """Whether this is a yes, a no, a maybe or a ticket's status, and nothing more."""
    words = _words(text)
    return bool(_ANSWER.fullmatch(words) or _IS_DECLINED.fullmatch(words))


def is_cancellation(text: str) -> bool:
    """Whether this is said of one ticket, whose holder may well have another."""
    return _IS_CANCELLED.fullmatch(_words(text)) is not None


def in_message(text: str) -> bool | None:
    """Whether the writer of these words comes. Only a plain refusal counts as one.

    >>> [in_message(text) for text in ("Sorry, can't make it!", "Can't wait", "No way! Yes")]
    [False, True, True]
    """
    words = _words(text)
    if _OPENS_MAYBE.match(words):
        return None
    return says_yes(text) or not _SAYS_NO.search(words)


def says_yes(text: str) -> bool:
    """Whether these words open with a yes."""
    return _OPENS_YES.match(_words(text)) is not None


def asks_attendance(heading: str) -> bool:
    """Whether a No under this heading means that the guest stays away."""
    words = _words(heading)
    return bool(_ASKS.search(words)) and not _ASKS_SOMETHING_ELSE.search(words)


def may_hide_a_no(heading: str, cells: list[str]) -> bool:
    """Whether some say no, in a language that is too little known to tell what was asked."""
    understood = _ASKS.search(_words(heading)) or _ASKS_SOMETHING_ELSE.search(_words(heading))
    answers = set(map(_words, cells))
    return not understood and ({"si", "no"} <= answers or any(map(_NO_ABROAD.match, answers)))


def judge_for(heading: str) -> Judge:
    """How to read the cells under a heading, which may be blank."""
    if _FLAGS_CANCELLING.fullmatch(_words(heading)):
        return _under_a_flag
    if _ASKS_IF_CONFIRMED.fullmatch(_words(heading)):
        return _under_confirmed
    if asks_attendance(heading):
        # Under a longer heading, such as "Friends coming", a 0 may count other people.
        return _under_a_question if " " in _words(heading) else _under_one_word
    if _ASKS_SOMETHING_ELSE.search(_words(heading)):
        return lambda cell: not is_cancellation(cell)
    return lambda cell: not _IS_DECLINED.fullmatch(_words(cell))


def _under_a_flag(cell: str) -> bool:
    words = _words(cell)
    raised = _ANSWER.fullmatch(words) or re.match(r"[1-9]|x\Z", words)
    return not raised or bool(_OPENS_NO.match(words))


def _under_confirmed(cell: str) -> bool | None:
    """A plain no may mean only that they have not answered yet."""
    return False if _IS_DECLINED.fullmatch(_words(cell)) else _under_a_question(cell) or None


def _under_one_word(cell: str) -> bool | None:
    return cell != "0" and _under_a_question(cell)


def _under_a_question(cell: str) -> bool | None:
    words, coming = _words(cell), in_message(cell)
    if not coming or says_yes(cell):
        return coming
    if _OPENS_NO.match(words) or _NO_ABROAD.search(words) or is_cancellation(cell):
        return False
    return None if _DOUBTS.search(words) else True


@lru_cache(maxsize=1024)
def _short_words(text: str) -> str:
    return " ".join(plain_words(text.translate(_SIGNS)))


def _words(text: str) -> str:
    return _short_words(text[:200])
