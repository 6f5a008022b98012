"""Write the scripts' types from the commands' answers: `python -m tools.script_types`.

A test fails when the files differ from what this would write.
"""

import json
import re
import textwrap
from pathlib import Path

from nineball.app import COMMANDS
from nineball.app.match.view import ProofView
from nineball.app.messages import File
from nineball.app.schemas import Schemas
from nineball.pages.rendering import STATIC
from nineball.views import Json

FOLDER = STATIC / "js" / "types"

_HEADER = "// Written by `python -m tools.script_types` from the Python declarations. Do not edit."
_FILES = {
    "nineball.app.tournament": "tournament",
    "nineball.app.season": "season",
    "nineball.app.guest_lists": "guests",
}
_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def script_types() -> dict[Path, str]:
    """Each file's text."""
    schemas = Schemas()
    schemas.of(ProofView)  # only a part of other answers
    for command in COMMANDS:
        if (answer := command.hints["return"]) is not File:
            schemas.of(answer)
    homes = {name: _home(shape) for name, shape in schemas.shapes.items()}
    files = {}
    for home in sorted(set(homes.values())):
        names = sorted(name for name in homes if homes[name] == home)
        typedefs = [_typedef(name, schemas.named[name], home, homes) for name in names]
        files[FOLDER / f"{home}.js"] = "\n\n".join([_HEADER, *typedefs, "export {};\n"])
    return files


def _home(shape: type) -> str:
    found = (file for package, file in _FILES.items() if shape.__module__.startswith(package))
    return next(found, "match")


def _short(name: str) -> str:
    """Scripts see only views, and a tournament's types have a file of their own."""
    return re.sub(r"^Tournament(?=.)", "", re.sub(r"(?<=.)View$", "", name))


def _typedef(name: str, schema: Json, home: str, homes: dict[str, str]) -> str:
    lines = [*textwrap.wrap(schema["description"], 96), f"@typedef {{object}} {_short(name)}"]
    for field, shape in schema["properties"].items():
        named = field if field in schema["required"] else f"[{field}]"
        lines.append(f"@property {{{_type(shape, home, homes)}}} {named}")
    return "\n".join(["/**", *(f" * {line}" for line in lines), " */"])


def _type(schema: Json, home: str, homes: dict[str, str]) -> str:
    if "$ref" in schema:
        name: str = schema["$ref"].rpartition("/")[2]
        return ("" if homes[name] == home else f'import("./{homes[name]}.js").') + _short(name)
    if "anyOf" in schema:
        return " | ".join(dict.fromkeys(_type(each, home, homes) for each in schema["anyOf"]))
    if "enum" in schema:
        # Scripts work seats out as `1 - seat`, which is only a number to the type checker.
        words = [json.dumps(each) if isinstance(each, str) else "number" for each in schema["enum"]]
        return " | ".join(dict.fromkeys(words))
    match schema.get("type"):
        case "array":
            item = _type(schema["items"], home, homes)
            return f"({item})[]" if " | " in item else f"{item}[]"
        case "object":
            return f"Record<string, {_type(schema['additionalProperties'], home, homes)}>"
        case "null":
            return "null"
        case kind:
            return _PLAIN.get(str(kind), "any")


if __name__ == "__main__":
    for path, text in script_types().items():
        path.write_text(text, encoding="utf-8", newline="\n")
