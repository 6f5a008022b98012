"""What the OpenAPI description says beyond each route's own types."""

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from nineball.views import Json
from nineball.web.problems import MEDIA_TYPE, Problem

KEYED: Json = {"security": [{"key": []}]}
"""A route's `openapi_extra`, if it needs a key."""


def describe(app: FastAPI) -> Json:
    """The description, in which every error is a problem."""
    description = get_openapi(
        title=app.title, version=app.version, summary=app.summary, routes=app.routes
    )
    components = description["components"]
    components["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    components["schemas"]["Problem"] = Problem.model_json_schema()
    for unused in ("HTTPValidationError", "ValidationError"):
        components["schemas"].pop(unused, None)

    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    for path in description["paths"].values():
        for operation in path.values():
            responses = operation["responses"]
            responses.pop("422", None)
            responses["4XX"] = {"description": "Refused; `code` says why", "content": content}
            responses["503"] = {"description": "The database is away", "content": content}
    return description
