"""The Python examples in the manual run, and print what the manual says."""

import doctest
import re
from pathlib import Path

import pytest

import nineball
from tests.envs.libraries import library

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize(
    ("page", "libraries"), [("python.md", []), ("environments.md", ["pettingzoo", "pyspiel"])]
)
def test_the_examples_run_as_printed(page, libraries, tmp_path, monkeypatch):
    for name in libraries:
        library(name)
    monkeypatch.chdir(tmp_path)
    # A closing fence would count as output. An empty line in its place keeps the line numbers.
    text = re.sub(r"^```.*$", "", (DOCS / page).read_text(encoding="utf-8"), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, page, str(DOCS / page), 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert attempted > 10
    assert not failed


def test_the_page_names_everything_at_the_top_level():
    text = (DOCS / "python.md").read_text(encoding="utf-8")
    assert [name for name in nineball.__all__ if f"`{name}`" not in text] == []
