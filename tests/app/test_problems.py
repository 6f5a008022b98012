"""A problem reads the same on every Python."""

import json
from http import HTTPStatus

import pytest

from nineball.app.problems import problem, unanswerable
from nineball.language import ENGLISH


@pytest.mark.parametrize(
    ("status", "title", "code"),
    [
        (405, "Method Not Allowed", "method-not-allowed"),
        (413, "Request Entity Too Large", "request-entity-too-large"),
        (414, "Request-URI Too Long", "request-uri-too-long"),
        (416, "Requested Range Not Satisfiable", "requested-range-not-satisfiable"),
        (422, "Unprocessable Entity", "unprocessable-entity"),
    ],
)
def test_a_status_keeps_its_released_name(status, title, code, monkeypatch):
    for renamed in (413, 414, 416, 422):
        monkeypatch.setattr(HTTPStatus(renamed), "phrase", "As a later Python has it")
    body = json.loads(problem(status, unanswerable(status), ENGLISH).body)
    assert (body["title"], body["code"]) == (title, code)
    assert title in body["detail"]
