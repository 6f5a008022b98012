"""Checks what a client sent against a dataclass's annotations. Values are judged elsewhere.

`true` is no number and `"3"` no die. A field that the dataclass lacks is ignored.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from nineball.language import N_, Phrase, Refusal, printable
from nineball.views import Json

Reader = Callable[[Any], Any]

_KINDS: dict[type, str] = {
    bool: N_("true or false"),
    int: N_("a whole number"),
    float: N_("a number"),
    str: N_("text"),
    list: N_("a list"),
    dict: N_("an object"),
}
_SURROGATE = re.compile("[\ud800-\udfff]")
_TRUTHS = dict.fromkeys(["true", "1", "yes", "on", "t", "y"], True)
_TRUTHS |= dict.fromkeys(["false", "0", "no", "off", "f", "n"], False)


@dataclass(frozen=True, slots=True)
class Limit:
    """For `Annotated`: bounds on a number, or on the length of a text or a list."""

    least: int | None = None
    most: int | None = None
    pattern: str | None = None


Text = Annotated[str, Limit(most=200)]


class _Misfit(Exception):
    def __init__(self, why: Phrase, wrong_kind: bool = False) -> None:
        self.why, self.wrong_kind = why, wrong_kind
        self.field = ""


def read_body(shape: type, given: object) -> Any:
    """An instance of a dataclass, from parsed JSON.

    >>> read_body(Limit, {"least": "3"})
    Traceback (most recent call last):
    nineball.language.refusals.Refusal: “least” is not right: it must be a whole number.
    """
    if not isinstance(given, dict):
        cause = Phrase("The body must be a JSON object, sent as application/json.")
        raise Refusal("malformed", cause)
    try:
        return _reader(shape)(given)
    except _Misfit as misfit:
        cause = Phrase("“{field}” is not right: {why}.", field=misfit.field, why=misfit.why)
        raise Refusal("malformed", cause) from None


def read_query(shape: type, query: Mapping[str, str]) -> Any:
    """An instance of a dataclass, from the fields of an address, which are all text."""
    hints = get_type_hints(shape)
    given = {name: _from_text(hints[name], text) for name, text in query.items() if name in hints}
    return read_body(shape, given)


def _from_text(hint: object, text: str) -> object:
    kinds = (hint, *get_args(hint))
    if bool in kinds:
        return _TRUTHS.get(text.lower(), text)
    return int(text) if int in kinds and re.fullmatch(r"[-+]?[0-9]{1,18}", text) else text


@cache
def _reader(hint: Any) -> Reader:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        limits = [each for each in arguments[1:] if isinstance(each, Limit)]
        return _limited(_reader(arguments[0]), limits[-1]) if limits else _reader(arguments[0])
    if origin in (Union, UnionType):
        return _any_of([each for each in arguments if each is not NoneType], NoneType in arguments)
    if origin is Literal:
        return _one_of({each: each for each in arguments})
    if origin is list:
        item = _reader(arguments[0])
        return lambda given: [item(each) for each in _of_kind(list, given)]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _one_of({each.value: each for each in hint})
    if isinstance(hint, type) and is_dataclass(hint):
        return _object(hint)
    return lambda given: _of_kind(hint, given)


def _of_kind(kind: type, given: Any) -> Any:
    if type(given) is not kind and not (kind is float and type(given) is int):
        raise _Misfit(Phrase("it must be {kind}", kind=Phrase(_KINDS[kind])), wrong_kind=True)
    if isinstance(given, str) and _SURROGATE.search(given):
        raise _Misfit(Phrase("it holds half of a character"))
    return given


def _limited(read: Reader, limit: Limit) -> Reader:
    def limited(given: Any) -> Any:
        # The length comes first, so that an overlong list is refused without being read.
        if isinstance(given, list) and limit.most is not None and len(given) > limit.most:
            read([])
            raise _Misfit(Phrase("its length must be {most} or less", most=limit.most))
        if (value := read(given)) is not None:
            _check_limit(value, limit)
        return value

    return limited


def _check_limit(value: Any, limit: Limit) -> None:
    has_length = isinstance(value, str | list)
    size = len(value) if has_length else value
    if limit.least is not None and not size >= limit.least:
        short = N_("its length must be {least} or more"), N_("it must be {least} or more")
        raise _Misfit(Phrase(short[not has_length], least=limit.least))
    if limit.most is not None and not size <= limit.most:
        long = N_("its length must be {most} or less"), N_("it must be {most} or less")
        raise _Misfit(Phrase(long[not has_length], most=limit.most))
    if limit.pattern and not re.fullmatch(limit.pattern, value):
        raise _Misfit(Phrase("it must match {pattern}", pattern=limit.pattern))


def _any_of(hints: list[Any], optional: bool) -> Reader:
    readers = [_reader(each) for each in hints]

    def any_of(given: Any) -> Any:
        if given is None and optional:
            return None
        misfits = []
        for read in readers:
            try:
                return read(given)
            except _Misfit as misfit:
                misfits.append(misfit)
        raise min(misfits, key=lambda misfit: misfit.wrong_kind)

    return any_of


def _one_of(values: Mapping[Any, Any]) -> Reader:
    kinds = set(map(type, values))

    def one_of(given: Any) -> Any:
        if type(given) not in kinds or given not in values:
            choices, found = ", ".join(map(str, values)), printable(str(given))
            raise _Misfit(Phrase("“{found}” is none of: {choices}", found=found, choices=choices))
        return values[given]

    return one_of


def _object(shape: type) -> Reader:
    hints = get_type_hints(shape, include_extras=True)
    wanted = [
        (each.name, _reader(hints[each.name]), each.default is each.default_factory is MISSING)
        for each in fields(shape)
    ]

    def read_object(given: Any) -> Any:
        _of_kind(dict, given)
        values: Json = {}
        for name, read, required in wanted:
            try:
                if name in given:
                    values[name] = read(given[name])
                elif required:
                    raise _Misfit(Phrase("it is missing"))
            except _Misfit as misfit:
                misfit.field = f"{name}.{misfit.field}" if misfit.field else name
                misfit.wrong_kind = False
                raise
        return shape(**values)

    return read_object
