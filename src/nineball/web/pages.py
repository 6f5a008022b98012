"""The HTML pages of the game. Their scripts do the rest through the API."""

import json

from fastapi import APIRouter, Request, Response

from nineball.language import Language
from nineball.web.rendering import script_messages

router = APIRouter(include_in_schema=False)


@router.get("/messages/pl.js")
def polish_messages(request: Request) -> Response:
    """The scripts' translations, as a script that runs before them."""
    messages = json.dumps(script_messages(Language("pl")), ensure_ascii=False)
    return Response(f"globalThis.MESSAGES = {messages};", media_type="text/javascript")
