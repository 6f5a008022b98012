"""Dates and times, as people and their programs write them."""

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch|ca)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|sty(?:cznia)?|lut(?:ego)?"
    r"|kwi(?:etnia)?|maja?|cze(?:rwca)?|lip(?:ca)?|sie(?:rpnia)?|wrz(?:eśnia)?|paź(?:dziernika)?"
    r"|lis(?:topada)?|gru(?:dnia)?)\b\.?"
)
_DAY = (
    r"(?:today|yesterday|(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?"
    r"|dzi[sś](?:iaj)?|wczoraj|poniedziałek|wtorek|środa|czwartek|piątek|sobota|niedziela"
    r"|(?:pon|wt|śr|czw|pt|sob|niedz)\.)"
)
_DAY_OF_MONTH = r"\d\d?(?:st|nd|rd|th)?"
_DATE = (
    r"(?:\d{1,4}[-./] ?\d\d?[-./] ?\d{1,4}\.?|\d\d?[./]\d\d?(?=,? \d\d?:)"
    rf"|(?:{_DAY_OF_MONTH} {_MONTH}|{_MONTH} {_DAY_OF_MONTH}(?![\d:]))(?:,? \d{{4}}(?: r\.)?)?"
    rf"|(?:{_MONTH}|\d\d? [ivx]{{1,4}}) \d{{4}})"
)
_TIME = r"\d\d?(?::\d\d|(?<=\d\d)\.\d\d(?![./]))(?:[:.]\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
STAMP = (
    rf"(?>(?:{_DAY},? (?:at |o )?)?"
    rf"(?:(?:{_DATE}(?:,? (?:at |o |godz\. |- )?|T))?{_TIME}(?:,? {_DATE})?|{_DATE}))"
)
"""The pattern of a date, a time or both. Match it ignoring case."""
