"""Real Chromium against a real server, at an address that browsers treat as insecure.

A test marked `@on_both_transports` (from tests/browser/app.py) runs in the offline app too.
"""

import os
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.app import AppPage, FileHost, built_site
from tests.browser.checks import PHONE, Console
from tests.clients import http
from tests.party.hosts import Host
from tests.servers import Server, program

PATIENCE_MS = 45_000  # it only stops a hung test
DEVICE = {"viewport": PHONE, "has_touch": True, "locale": "en-GB", "reduced_motion": "reduce"}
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


def launching(whole=False):
    """The browser that NINEBALL_CHROMIUM names, or else the system's Chromium.

    Its headless shell costs half as much, but has no settings and cannot install an app.
    """
    chromium = os.environ.get("NINEBALL_CHROMIUM") or shutil.which("chromium-headless-shell")
    if not chromium or (whole and "headless" in chromium):
        chromium = program("chromium")
    return {"executable_path": chromium, "args": FLAGS}


def close(context):
    # Closing a page that is just taking itself elsewhere can hang Chromium for good.
    for page in context.pages:
        with suppress(Error):
            page.goto("about:blank")
    context.close()


# Playwright runs an event loop while it is open, so it must close before other packages' tests.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launching())
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server whose computer does not dawdle, and whose matches can soon be claimed."""
    db = tmp_path_factory.mktemp("server") / "nineball.sqlite"
    flags = ["--computer-pause", "200", "--claim-after", "2", "--no-rate-limit"]
    with Server(db, *flags) as running:
        yield running


@pytest.fixture
def opening(server):
    def open_tournament(*names, **terms):
        return Host.opening(http(server.url), *names, **{"race": 1, "dice": "real", **terms})

    return open_tournament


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
        defaults = {"base_url": f"http://party.test:{serving.port}", **DEVICE}
        context = browser.new_context(**{**defaults, **options})
        context.set_default_timeout(PATIENCE_MS)
        console.listen(context)
        contexts.append(context)
        page = context.new_page()
        return page if transport == "http" else AppPage(page, serving.path)

    yield open_page
    for context in contexts:
        close(context)


@pytest.fixture
def restart(browser, host, console, tmp_path):
    """Starts a browser with a lasting profile, after closing it if it runs.

    It reaches the offline app at an address that counts as secure, so the app can be installed.
    """
    running = []

    def start(whole=False):
        if running:
            close(running.pop())
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile", base_url=host.origin, **launching(whole), **DEVICE
        )
        running.append(context)
        context.set_default_timeout(PATIENCE_MS)
        console.listen(context)
        return AppPage(context.pages[0], host.path)

    yield start
    for context in running:
        close(context)
