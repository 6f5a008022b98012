"""What every screen must pass."""

import re

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 640}

_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


class Console:
    """The errors that pages log or throw."""

    def __init__(self):
        self._errors = []
        self._allowed = []

    def listen(self, context):
        context.on("console", self._logged)
        context.on("weberror", lambda thrown: self._errors.append(str(thrown.error.stack)))

    def allow(self, pattern):
        """Chromium itself logs every failed request, even one that a test provokes."""
        self._allowed.append(pattern)

    @property
    def unexpected(self):
        return [e for e in self._errors if not any(re.search(ok, e) for ok in self._allowed)]

    def _logged(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} at {message.location['url']}")


def assert_accessible(page):
    """No axe violation, and nothing wider than the screen."""
    options = {"runOnly": _STANDARDS, "resultTypes": ["violations"], "preload": False}
    violations = Axe().run(page, options=options).response["violations"]
    found = [(each["id"], [node["html"] for node in each["nodes"]]) for each in violations]
    assert found == []
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0


def assert_fits(page):
    """Nothing scrolls, and every control is wholly on the screen."""
    overflow = page.evaluate(
        """() => {
          const controls = [...document.querySelectorAll("header a, button, main a")];
          const boxes = controls.map((control) => control.getBoundingClientRect());
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [
            Math.max(scrollWidth, ...boxes.map((box) => box.right)) - innerWidth,
            Math.max(scrollHeight, ...boxes.map((box) => box.bottom)) - innerHeight,
          ];
        }"""
    )
    assert max(overflow) < 1, overflow
