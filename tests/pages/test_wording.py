"""What the pages say to people who have no command line."""

import re
from pathlib import Path

import nineball
from nineball.cli.root import main

SOURCE = Path(nineball.__file__).parent
COMMENT = re.compile(r"/\*.*?\*/|\{#.*?#\}|^\s*//.*?$", re.DOTALL | re.MULTILINE)


def test_no_page_tells_anyone_to_run_a_command():
    command = re.compile(rf"\bnineball (?:{'|'.join(main.list_commands(None))})\b")
    files = [file for ending in ("html", "js") for file in SOURCE.rglob(f"*.{ending}")]
    assert len(files) > 50
    shown = {file: COMMENT.sub("", file.read_text(encoding="utf-8")) for file in files}
    assert [file.name for file, text in shown.items() if command.search(text)] == []
