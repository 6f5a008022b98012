"""A new language is a folder of catalogues, and no code."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import nineball
from nineball.language import Language
from tests.clients import http
from tests.servers import Server

ABOUT = r"""
msgid ""
msgstr ""
"Plural-Forms: nplurals=4; plural=(n > 3 ? 3 : n);\n"
"X-Name: Pseudo\n"
"X-Decimal-Mark: ·\n"
"X-Column-Separator: |\n"
"""


@pytest.fixture
def pseudo(tmp_path, monkeypatch):
    """Programs started from here on also speak `qx`: English in ⟦brackets⟧."""
    package = shutil.copytree(Path(nineball.__file__).parent, tmp_path / "src" / "nineball")
    entries = []
    for english, forms in Language("pl").messages.items():
        quoted = json.dumps(english, ensure_ascii=False)
        said = [json.dumps(f"⟦{english}⟧{mark}", ensure_ascii=False) for mark in ("", *"abc")]
        plural = "".join(f"\nmsgstr[{n}] {text}" for n, text in enumerate(said))
        rest = f"\nmsgid_plural {quoted}{plural}" if len(forms) > 1 else f"\nmsgstr {said[0]}"
        entries.append(f"msgid {quoted}{rest}\n")
    folder = package / "language" / "qx"
    folder.mkdir()
    (folder / "language.po").write_text(ABOUT, encoding="utf-8")
    (folder / "all.po").write_text("\n".join(entries), encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))


@pytest.mark.usefixtures("pseudo")
def test_the_terminal_speaks_it_and_takes_its_commands():
    command = [sys.executable, "-m", "nineball", "play", "A", "B", "--real-dice", "--coach"]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120}
    env = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run([*command, "--lang", "qx"], input="256\n⟦resign⟧\n", env=env, **options)
    assert "⟦A misses.⟧" in done.stdout
    assert "⟦B resigns. A wins the match.⟧" in done.stdout
    assert re.search(r"\d·\d%", done.stdout)


@pytest.mark.usefixtures("pseudo")
def test_the_pages_the_api_and_the_exports_speak_it(tmp_path):
    with Server(tmp_path / "db") as server, http(server.url) as client:
        assert 'data-language="qx"' in client.get("/").text
        client.headers["Accept-Language"] = "qx"
        page = client.get("/").text
        assert '<html lang="qx"' in page
        assert "⟦9-ball dice⟧" in page
        script = client.get(re.search(r'"(/messages/[^"]+)"', page)[1]).text
        assert "⟦Live⟧" in script
        assert "n > 3 ? 3 : n" in script
        assert client.get("/api/matches/none").json()["detail"].startswith("⟦")
        terms = {"players": ["A", "B"], "format": "knockout"}
        id = client.post("/api/tournaments", json=terms).json()["id"]
        assert '"|"⟦Player⟧"' in client.get(f"/api/tournaments/{id}/standings.csv").text
