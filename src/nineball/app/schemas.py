"""JSON Schema for the shapes that commands take and give."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from inspect import cleandoc
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from nineball.app.messages import Encoded
from nineball.app.shapes import Limit
from nineball.views import Json

_PLAIN = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}
_BOUNDS = {
    "string": ("minLength", "maxLength"),
    "array": ("minItems", "maxItems"),
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
}


class Schemas:
    """Describes annotations, and gathers the `named` shapes that they refer to."""

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}
        self.shapes: dict[str, type] = {}

    def of(self, hint: Any) -> Json:
        """The schema of an annotation."""
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return _annotated(self.of(arguments[0]), arguments[1:])
        if origin in (Encoded, NotRequired):
            return self.of(arguments[0])
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(each) for each in arguments]}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (list, Sequence):
            return {"type": "array", "items": self.of(arguments[0])}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(arguments[1])}
        if hint in _PLAIN:
            return {"type": _PLAIN[hint]}
        if hint in (Any, object):
            return {}
        if isinstance(hint, type) and issubclass(hint, Enum):
            return {"enum": [each.value for each in hint]}
        return self._reference(hint)

    def fields_of(self, shape: type) -> Json:
        """The schema of a dataclass or a `TypedDict`. Later versions may add fields to either."""
        hints = get_type_hints(shape, include_extras=True)
        if is_dataclass(shape):
            required = [f.name for f in fields(shape) if f.default is f.default_factory is MISSING]
        elif is_typeddict(shape):
            required = [name for name, hint in hints.items() if get_origin(hint) is not NotRequired]
        else:
            raise TypeError(f"JSON has no shape like {shape}")
        return {
            "type": "object",
            "description": cleandoc(shape.__doc__ or ""),
            "properties": {name: self.of(hint) for name, hint in hints.items()},
            "required": required,
        }

    def _reference(self, shape: type) -> Json:
        name = shape.__name__
        if name not in self.shapes:
            self.shapes[name] = shape
            self.named[name] = self.fields_of(shape)
        elif self.shapes[name] is not shape:
            raise TypeError(f"two shapes are called {name}")
        return {"$ref": f"#/components/schemas/{name}"}


def _annotated(schema: Json, notes: Sequence[object]) -> Json:
    for note in notes:
        if isinstance(note, Limit):
            schema = _limited(schema, note)
    about = " ".join(note for note in notes if isinstance(note, str))
    return {**schema, "description": about} if about else schema


def _limited(schema: Json, limit: Limit) -> Json:
    if "anyOf" in schema:
        return {"anyOf": [_limited(each, limit) for each in schema["anyOf"]]}
    if schema.get("type") not in _BOUNDS:
        return schema
    names = (*_BOUNDS[schema["type"]], "pattern")
    bounds = zip(names, (limit.least, limit.most, limit.pattern), strict=True)
    return schema | {name: bound for name, bound in bounds if bound is not None}
