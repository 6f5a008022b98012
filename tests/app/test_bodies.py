"""A body is checked in one place, whatever carried it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nineball.app import COMMANDS
from nineball.app.shapes import read_body
from nineball.language import Refusal
from tools.script_types import script_types

BODIES = {shape for each in COMMANDS if (shape := each.hints.get("body", bytes)) is not bytes}
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("name"), inner),
    max_leaves=4,
)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("body", "says"),
    [
        ({}, "“players” is not right: it is missing."),
        ({"players": ["A"], "breaker": True}, "“True” is none of: 0, 1"),
        ({"players": ["A"], "coach": 1}, "it must be true or false"),
        ({"players": ["A"], "race": [1]}, "its length must be 2 or more"),
        ({"players": ["A"] * 3}, "its length must be 2 or less"),
        ({"players": ["\ud800"]}, "half of a character"),
        (["A"], "must be a JSON object"),
    ],
)
async def test_a_wrong_field_is_named_with_what_it_should_be(game, body, says):
    answer = await game.send("POST", "/api/matches", body)
    assert (answer["status"], answer["code"]) == (422, "malformed")
    assert says in answer["detail"]


@given(st.data())
def test_any_json_is_read_or_refused(data):
    shape = data.draw(st.sampled_from(sorted(BODIES, key=str)))
    names = st.sampled_from(sorted(shape.__dataclass_fields__))
    given = json.loads(json.dumps(data.draw(st.dictionaries(names, VALUES))))
    try:
        read = read_body(shape, given)
    except Refusal as refusal:
        read = refusal.code
    assert isinstance(read, shape) or read == "malformed"


def test_the_scripts_types_follow_the_declarations():
    for path, text in script_types().items():
        assert path.read_text(encoding="utf-8") == text, "run: python -m tools.script_types"
