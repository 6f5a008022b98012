"""Holds an answer to the shape that its command declares."""

from jsonschema_rs import Draft202012Validator

from nineball.app.schemas import Schemas


def check_shape(answer, shape):
    """Every declared field is there and of its type, and there is no other."""
    schemas = Schemas()
    schema = schemas.of(shape)
    Draft202012Validator({**schema, "components": {"schemas": schemas.named}}).validate(answer)
    assert set(answer) <= set(schemas.named[shape.__name__]["properties"])
