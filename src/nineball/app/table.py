"""The one table of commands. The server and the browser's worker both dispatch through it."""

import json
import re
from collections import defaultdict
from typing import Any

from nineball.app import general, guest_lists, puzzles, sheets
from nineball.app.app import App
from nineball.app.command import Call, Command
from nineball.app.match import play_commands, watch_commands
from nineball.app.messages import Encoded, File, Request, Response, encode
from nineball.app.problems import problem, refused, unanswerable
from nineball.app.season import commands as season_commands
from nineball.app.shapes import read_body, read_query
from nineball.app.tournament import run_commands
from nineball.app.tournament import watch_commands as tournament_watch_commands
from nineball.language import Phrase, Refusal
from nineball.rules import RulesError

_MODULES = (
    play_commands,
    watch_commands,
    run_commands,
    tournament_watch_commands,
    season_commands,
    guest_lists,
    sheets,
    puzzles,
    general,
)
COMMANDS: tuple[Command, ...] = tuple(
    command for module in _MODULES for command in module.commands.listed
)


def _by_depth() -> dict[int, list[tuple[re.Pattern[str], Command]]]:
    routes = defaultdict(list)
    for command in COMMANDS:
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(command.path))
        routes[command.path.count("/")].append((re.compile(pattern), command))
    return dict(routes)


_ROUTES = _by_depth()


def commands_at(path: str) -> list[Command]:
    """The commands that have this path, whatever their method."""
    routes = _ROUTES.get(path.count("/"), ())
    return [command for pattern, command in routes if pattern.fullmatch(path)]


async def dispatch(app: App, request: Request) -> Response:
    """Check a request, run its command and give the answer. A refusal is an answer too."""
    for pattern, command in _ROUTES.get(request.path.count("/"), ()):
        if command.method == request.method and (found := pattern.fullmatch(request.path)):
            try:
                arguments = _arguments(command, found.groupdict(), request)
                if command.effort:
                    request.client.spend(command.effort)
                return _response(command, await command.run(Call(app, request), **arguments))
            except (Refusal, RulesError) as error:
                return refused(error, request.language)
    status = 405 if commands_at(request.path) else 404
    return problem(status, unanswerable(status), request.language)


def _arguments(command: Command, arguments: dict[str, Any], request: Request) -> dict[str, Any]:
    hints = command.hints
    for name, text in arguments.items():
        if hints[name] is int:
            arguments[name] = _number(name, text)
    if shape := hints.get("query"):
        arguments["query"] = read_query(shape, request.query)
    if shape := hints.get("body"):
        arguments["body"] = request.body if shape is bytes else read_body(shape, _parsed(request))
    return arguments


def _number(name: str, text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        why = Phrase("it must be {kind}", kind=Phrase("a whole number"))
        raise Refusal("malformed", Phrase("“{field}” is not right: {why}.", field=name, why=why))
    return int(text)


def _parsed(request: Request) -> object:
    """A body that is left out counts as an empty object; one that is not JSON stays as it is."""
    if request.body and "json" not in request.media_type.lower():
        return request.body
    try:
        parsed = json.loads(request.body) if request.body else None
    except (ValueError, RecursionError):
        return request.body
    return {} if parsed is None else parsed


def _response(command: Command, answer: object) -> Response:
    if isinstance(answer, File):
        return Response(command.status, answer.content, answer.media_type, answer.name)
    encoded = answer if isinstance(answer, Encoded) else encode(answer)
    return Response(command.status, encoded.json)
