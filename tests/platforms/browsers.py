"""Browsers other than today's Chromium, each as a context manager that gives a driver."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.servers import program
from tools import programs


def fetched(fetch, *arguments):
    """A folder from `tools.programs`. Without it the test is skipped, but CI never skips."""
    try:
        return fetch(*arguments)
    except programs.Missing as error:
        return (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


def firefox():
    """The system's Firefox. It takes `party.test` for this computer."""
    tools = fetched(programs.from_conda, "geckodriver")
    return _firefox(program("firefox-esr"), tools / "bin" / "geckodriver")


def firefox_91():
    """As old as iOS 15, and like it without <dialog>, :has(), container units or dvh."""
    tools = fetched(programs.from_conda, "firefox-91") / "bin"
    return _firefox(tools / "FirefoxApp" / "firefox", tools / "geckodriver")


@contextmanager
def _firefox(binary, geckodriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = str(binary)
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", "party.test")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("intl.accept_languages", "en-GB")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(geckodriver))) as driver:
        driver.set_window_size(500, 950)
        yield driver


@contextmanager
def webkit():
    """WebKitGTK: Safari's engine, though not Safari. It knows this computer only by address."""
    service_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.*"))
    options.add_argument("--automation")
    with screen() as display:
        environment = {**os.environ, "DISPLAY": display, "no_proxy": "*", "LANGUAGE": "en"}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card
        service = webdriver.WebKitGTKService(service_path, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(500, 950)
            yield driver


class QtDriver:
    """The little of Selenium's interface that watching a TV needs."""

    def __init__(self, process):
        self._process = process

    def _ask(self, *order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def get(self, url):
        assert self._ask("get", url), url

    def execute_script(self, script):
        return self._ask("script", script)

    def save_screenshot(self, file):
        return self._ask("screenshot", str(file))

    @property
    def errors(self):
        return self._ask("errors")


@contextmanager
def chromium_77():
    """A little older than the oldest television that we support."""
    flags = "--disable-gpu --no-proxy-server --disable-background-networking --lang=en"
    # Its sandbox predates today's C library, and it opens only our own pages.
    flags += " --no-sandbox --disable-seccomp-filter-sandbox"
    qt = {"PYTHONPATH": str(fetched(programs.old_chromium)), "QTWEBENGINE_CHROMIUM_FLAGS": flags}
    command = [sys.executable, "-P", Path(__file__).with_name("qt_browser.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with screen() as display:
        environment = {**os.environ, **qt, "DISPLAY": display, "QT_XCB_GL_INTEGRATION": "none"}
        environment["QT_QUICK_BACKEND"] = "software"
        with subprocess.Popen(command, env=environment, **pipes) as process:
            try:
                yield QtDriver(process)
            finally:
                process.terminate()


@contextmanager
def screen():
    """A virtual screen, as a value for DISPLAY."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
