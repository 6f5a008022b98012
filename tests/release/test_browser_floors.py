"""The linter of the browser floors catches what it is there for."""

import json
import subprocess

import pytest

from start import ROOT
from tests.servers import program

pytestmark = pytest.mark.slow
LINT = """
import { ESLint } from "eslint";
const eslint = new ESLint();
const refused = [];
for (const [file, text] of JSON.parse(process.argv[1])) {
  const [found] = await eslint.lintText(text, { filePath: `src/nineball/pages/static/${file}` });
  refused.push(found.errorCount > 0);
}
console.log(JSON.stringify(refused));
"""
PHONE_JS, TV_JS = "js/pages/match/main.js", "js/lib/dom.js"
PHONE_CSS, TV_CSS = "css/board.css", "css/base.css"
REFUSED = {
    (PHONE_JS, "a?.b;"): False,
    (PHONE_JS, "a.at(-1);"): True,
    (PHONE_JS, "structuredClone(a);"): True,
    (PHONE_JS, "/(?<=a)b/;"): True,
    (TV_JS, "a?.b;"): True,
    (TV_JS, "a.replaceChildren();"): True,
    (TV_JS, "if (a.replaceChildren) a.replaceChildren();"): False,
    (PHONE_CSS, "a { height: 100dvh; }"): True,
    (PHONE_CSS, "a { height: 100vh; height: 100dvh; }"): False,
    (PHONE_CSS, "a { --side: 9cqw; }"): True,
    (PHONE_CSS, "a { user-select: none; }"): True,
    (PHONE_CSS, "a { -webkit-user-select: none; user-select: none; }"): False,
    (PHONE_CSS, "a:has(b) { top: 0; }"): True,
    (PHONE_CSS, "a { display: flex; gap: 1em; }"): False,
    (TV_CSS, "a { display: flex; gap: 1em; }"): True,
    (TV_CSS, "@supports (inset: 0) { a { inset: 0; } }"): False,
}


def test_it_refuses_what_a_floor_lacks_and_nothing_else():
    command = [program("node"), "--input-type=module", "-e", LINT, json.dumps(list(REFUSED))]
    verdicts = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert dict(zip(REFUSED, verdicts, strict=True)) == REFUSED
