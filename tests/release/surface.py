"""What a program or a person can rely on in a release, as JSON.

To store a release's list, run this with that release's `src` first on PYTHONPATH:
`python -m tests.release.surface > tests/release/surfaces/COMMIT.json`.
"""

import importlib
import inspect
import json
import re
import tempfile
from enum import Enum
from pathlib import Path

import click

from tests.clients import http
from tests.servers import Server

MODULES = [
    f"nineball{part}"
    for part in ("", ".dice", ".scoresheet", ".odds", ".players", ".review", ".envs")
]
PAGES = [
    *("/", "/m/{match}", "/m/{match}/review", "/sheet", "/learn", "/rules", "/j/{code}"),
    *("/party", "/t/{tournament}", "/t/{tournament}/tv", "/tv"),
    *("/kit", "/kit?tournament={tournament}", "/rules?lang=pl", "/healthz", "/openapi.json"),
]


def names(module):
    """Each public name and class member: its parameters, an enum's value, or else None."""
    module = importlib.import_module(module)
    own = [name for name, value in vars(module).items() if _home(value) == module.__name__]
    found = {}
    for name in getattr(module, "__all__", [name for name in own if name[0] != "_"]):
        value = getattr(module, name)
        found[name] = _describe(value)
        if inspect.isclass(value):
            bases = [base for base in value.__mro__ if _home(base).startswith("nineball")]
            members = {m for b in bases for m in (*vars(b), *inspect.get_annotations(b))}
            for member in sorted(each for each in members if each[0] != "_"):
                found[f"{name}.{member}"] = _describe(getattr(value, member, None))
    return found


def _home(value):
    return getattr(value, "__module__", None) or ""


def _describe(value):
    if isinstance(value, Enum):
        return repr(value.value)
    if not callable(value) or not _home(value).startswith("nineball"):
        return None
    if inspect.isclass(value) and issubclass(value, Enum):
        return None
    try:
        return [_parameter(each) for each in inspect.signature(value).parameters.values()]
    except ValueError:  # an exception class with no constructor of its own
        return None


def _parameter(parameter):
    """As `KIND name`, and `=default` if it has one. Only a plain default is spelt out."""
    text = f"{parameter.kind.name} {parameter.name}"
    if parameter.default is parameter.empty:
        return text
    default = parameter.default.value if isinstance(parameter.default, Enum) else parameter.default
    return f"{text}={repr(default) if isinstance(default, int | float | str) else '...'}"


def commands(command=None, path="nineball"):
    """Each command's flags, their variables, and the choices that they take."""
    command = command or importlib.import_module("nineball.cli").main
    words = []
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            words += [*parameter.opts, *parameter.secondary_opts]
            words += [f"${parameter.envvar}"] if parameter.envvar else []
            words += [f"{parameter.opts[0]}={c}" for c in getattr(parameter.type, "choices", ())]
    found = {path: words}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def routes(client):
    """Each route, with the fields of its body and of its answer."""
    spec = client.get("/openapi.json").json()

    def fields(schema):
        if reference := schema.get("$ref"):
            return fields(spec["components"]["schemas"][reference.rpartition("/")[2]])
        parts = [*schema.get("allOf", ()), *schema.get("anyOf", ()), *schema.get("oneOf", ())]
        return {*schema.get("properties", ()), *(name for part in parts for name in fields(part))}

    def json_fields(message):
        return fields(message.get("content", {}).get("application/json", {}).get("schema", {}))

    def words(operation):
        yield from (f"?{p['name']}" for p in operation.get("parameters", ()) if p["in"] == "query")
        yield from (f"takes {name}" for name in json_fields(operation.get("requestBody", {})))
        for status, answer in operation["responses"].items():
            if status.startswith("2"):
                yield status
                yield from (f"gives {name}" for name in json_fields(answer))

    return {
        f"{method.upper()} {re.sub('{.*?}', '*', path)}": sorted(words(operation))
        for path, operations in spec["paths"].items()
        for method, operation in operations.items()
    }


def pages(client, links):
    """Those of these links that lead to a page."""
    match = client.post("/api/matches", json={"players": ["A", "B"]}).json()
    cup = client.post("/api/tournaments", json={"players": ["A", "B"], "format": "knockout"}).json()
    ids = {"match": match["id"], "code": match["code"], "tournament": cup["id"]}
    return [
        link for link in links if client.get(link.format(**ids), follow_redirects=True).is_success
    ]


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "db")) as server,
        http(server.url) as client,
    ):
        parts = {
            "names": {f"{m}:{name}": each for m in MODULES for name, each in names(m).items()},
            "commands": commands(),
            "routes": routes(client),
            "pages": dict.fromkeys(pages(client, PAGES)),
        }
    lines = (
        f'"{part}": {{\n'
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(each)}" for key, each in listed.items())
        + "\n}"
        for part, listed in parts.items()
    )
    print("{" + ",\n".join(lines) + "}")
