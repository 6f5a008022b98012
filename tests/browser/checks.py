"""What every screen must pass."""

import re

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}

_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


class Console:
    """The errors that pages log or throw."""

    def __init__(self):
        self._errors = []
        self._allowed = []
        self._seeds = set()

    def listen(self, context):
        context.on("console", self._logged)
        context.on("request", self._asked)
        context.on(
            "weberror", lambda thrown: self._errors.append(thrown.error.stack or str(thrown.error))
        )

    def allow(self, pattern):
        """Chromium itself logs every failed request, even one that a test provokes."""
        self._allowed.append(pattern)

    @property
    def unexpected(self):
        return [e for e in self._errors if not any(re.search(ok, e) for ok in self._allowed)]

    def _asked(self, request):
        """Any reload may cut off the answer to a seed, which is then sent again and refused."""
        route = request.url.partition("?")[0]
        if route.endswith("/seeds"):
            if (route, request.post_data) in self._seeds:
                self.allow(f"409.*{re.escape(route)}")
            self._seeds.add((route, request.post_data))

    def _logged(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} at {message.location['url']}")


def assert_accessible(page):
    """No axe violation, and nothing wider than the screen."""
    options = {"runOnly": _STANDARDS, "resultTypes": ["violations"], "preload": False}
    violations = Axe().run(page, options=options).response["violations"]
    found = [(each["id"], [node["html"] for node in each["nodes"]]) for each in violations]
    assert not found, found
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


def assert_nothing_cut_off(page):
    """No text that is showing runs out of its box, or off the side of the screen.

    Only a long name or list may be shortened, and its title then holds the whole of it.
    """
    cut = page.evaluate(
        """() => [...document.body.querySelectorAll("*:not(svg *, input, textarea)")]
          .filter((each) => each.offsetParent && !each.closest(".spoken, [aria-hidden], .chips"))
          .filter((each) => [...each.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
          .filter((each) => ![each, each.parentElement].some((e) => e.title === e.textContent))
          .filter((each) => {
            const clips = getComputedStyle(each).overflowY === "hidden";
            const tall = clips && each.scrollHeight > each.clientHeight + 2;
            const wide = each.clientWidth && each.scrollWidth > each.clientWidth + 1;
            return tall || wide || each.getBoundingClientRect().right > innerWidth + 1;
          })
          .map((each) => each.outerHTML)"""
    )
    assert not cut, cut


def assert_readable(page):
    """Accessible, and whole on a small phone, both sideways and upright."""
    for size in (SIDEWAYS, PHONE):
        page.set_viewport_size(size)
        assert_nothing_cut_off(page)
    assert_accessible(page)
