"""Real Chromium against a real server, at an address that browsers treat as insecure.

A test marked `@on_both_transports` (from tests/browser/app.py) runs in the offline app too.
"""

import os
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.app import AppPage, FileHost, built_site
from tests.browser.checks import PHONE, Console
from tests.servers import Server, program

PATIENCE_MS = 45_000  # it only stops a hung test
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP party.test 127.0.0.1",
]


# Playwright runs an event loop while it is open, so it must close before other packages' tests.
@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, or the browser that NINEBALL_CHROMIUM names."""
    chromium = os.environ.get("NINEBALL_CHROMIUM") or program("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server whose computer does not dawdle, and whose matches can soon be claimed."""
    db = tmp_path_factory.mktemp("server") / "nineball.sqlite"
    with Server(db, "--computer-pause", "200", "--claim-after", "2") as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The offline app's folder."""
    return built_site(tmp_path_factory)


@pytest.fixture
def host(site):
    """A plain file host that serves the offline app from a sub-path."""
    with FileHost(site) as running:
        yield running


@pytest.fixture
def transport():
    return "http"


@pytest.fixture
def console():
    """Every page's console errors. Any that the test has not allowed fails it."""
    heard = Console()
    yield heard
    assert heard.unexpected == []


@pytest.fixture
def phone(browser, console, transport, request):
    """Opens a page on a device of its own. Keywords are those of Playwright's `new_context`."""
    contexts = []
    serving = request.getfixturevalue("server" if transport == "http" else "host")

    def open_page(**options):
        defaults = {
            "base_url": f"http://party.test:{serving.port}",
            "viewport": PHONE,
            "has_touch": True,
            "locale": "en-GB",
            "reduced_motion": "reduce",
        }
        context = browser.new_context(**{**defaults, **options})
        context.set_default_timeout(PATIENCE_MS)
        console.listen(context)
        contexts.append(context)
        page = context.new_page()
        return page if transport == "http" else AppPage(page, serving.path)

    yield open_page
    for context in contexts:
        # Closing a page that is just taking itself elsewhere can hang Chromium for good.
        for page in context.pages:
            with suppress(Error):
                page.goto("about:blank")
        context.close()
