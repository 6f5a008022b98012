"""Where saved matches and the web game's database live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`NINEBALL_HOME`, or the system's place for a user's data. It may not exist yet."""
    chosen = os.environ.get("NINEBALL_HOME")
    return Path(chosen) if chosen else user_data_path("nineball", appauthor=False)
