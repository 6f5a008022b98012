"""JSON for the view that follows every shot. The standard library's takes a twelfth of a shot."""

import msgspec

from nineball.app.messages import to_json

_encode = msgspec.json.Encoder().encode


def quick_json(answer: object) -> bytes:
    """What `to_json` says, though a float may be spelt otherwise."""
    try:
        return _encode(answer)
    except (TypeError, UnicodeEncodeError):  # NumPy's floats; half of a surrogate pair
        return to_json(answer)
