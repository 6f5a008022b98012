"""The OpenAPI description, made from the table of commands."""

import re
from functools import cache
from importlib.metadata import version
from inspect import cleandoc

from nineball.app import COMMANDS
from nineball.app.command import Command
from nineball.app.messages import JSON, File
from nineball.app.problems import MEDIA_TYPE, Problem
from nineball.app.schemas import Schemas
from nineball.views import Json

_RETRIES = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A retry with the same value gets the first answer again.",
    "schema": {"type": "string"},
}
_A_FILE = {"text/plain": {"schema": {"type": "string"}}}


@cache
def description() -> Json:
    """Every command, with what it takes and gives."""
    schemas = Schemas()
    paths: dict[str, Json] = {}
    for command in COMMANDS:
        paths.setdefault(command.path, {})[command.method.lower()] = _operation(command, schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "nineball",
            "summary": "9-ball dice: matches, tournaments and reviews.",
            "version": version("nineball-dice"),
        },
        "paths": paths,
        "components": {
            "schemas": schemas.named,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(command: Command, schemas: Schemas) -> Json:
    hints = command.hints
    answer = hints["return"]
    content = {"*/*": {}} if answer is File else {JSON: {"schema": schemas.of(answer)}}
    problem = {MEDIA_TYPE: {"schema": schemas.of(Problem)}}
    operation: Json = {
        "operationId": command.run.__name__,
        "tags": [command.topic],
        "description": cleandoc(command.run.__doc__ or ""),
        "parameters": _parameters(command, schemas),
        "responses": {
            str(command.status): {"description": "Done", "content": content},
            "4XX": {"description": "Refused; `code` says why", "content": problem},
            "503": {"description": "The database is away, or a queue is full", "content": problem},
        },
    }
    if command.keyed:
        operation["security"] = [{"key": []}]
    if (body := hints.get("body")) is bytes:
        operation["requestBody"] = {"content": _A_FILE}
    elif body:
        required = bool(schemas.fields_of(body)["required"])
        taken = {JSON: {"schema": schemas.of(body)}}
        operation["requestBody"] = {"required": required, "content": taken}
    return operation


def _parameters(command: Command, schemas: Schemas) -> list[Json]:
    hints = command.hints
    found = [
        {"name": name, "in": "path", "required": True, "schema": schemas.of(hints[name])}
        for name in re.findall(r"\{(\w+)\}", command.path)
    ]
    if query := hints.get("query"):
        asked = schemas.fields_of(query)["properties"].items()
        found += [{"name": name, "in": "query", "schema": schema} for name, schema in asked]
    at_a_match = command.keyed and command.topic == "Playing"
    return [*found, _RETRIES] if at_a_match or command.status == 201 else found
