"""A short way in for shots, which are nearly all of a busy server's requests."""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from nineball.language import Refusal
from nineball.rules import RulesError
from nineball.web.api import play
from nineball.web.api.bodies import NewShot
from nineball.web.guard import replaying
from nineball.web.problems import broken, refused

_SHOTS = re.compile(r"/api/matches/(\w+)/shots")
_JSON = (b"content-type", b"application/json")


class Shortcut:
    """ASGI middleware that calls the shot's route directly.

    FastAPI's middleware, routing and validation cost as much as all the rest of a shot. A malformed
    one goes the long way, which says what is wrong with it.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _SHOTS.fullmatch(scope["path"])
        if found and _JSON in scope["headers"]:
            message = await receive()  # the guard has gathered the body into one
            receive = replaying(message, receive)
            scope["app"] = self._app
            request = Request(scope)
            try:
                shot = NewShot.model_validate_json(message.get("body", b""))
                response = await play.shoot(found[1], shot, request)
            except ValidationError:
                response = None
            except (Refusal, RulesError) as error:
                response = refused(request, error)
            except Exception:
                await broken(request)(scope, receive, send)
                raise
            if response:
                await response(scope, receive, send)
                return
        await self._app(scope, receive, send)
