"""The offline app under test: built once, served as plain files, and driven like a served page."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.servers import wait_until

on_both_transports = pytest.mark.parametrize("transport", ["http", "worker"])

PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"


def build(folder, command=(sys.executable, "-m", "nineball")):
    given = ["--pyodide", PYODIDE] if PYODIDE.is_dir() else []
    done = subprocess.run([*command, "site", folder, *given], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


def built_site(tmp_path_factory):
    """One build for all of a run's processes, or the folder that NINEBALL_SITE names."""
    if given := os.environ.get("NINEBALL_SITE"):
        return Path(given)
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "offline-app"
    try:
        shared.mkdir()
    except FileExistsError:
        wait_until((shared / "tried").exists, seconds=600, what="the site to be built")
    else:
        try:
            build(shared / "site")
        finally:
            (shared / "tried").touch()
    assert (shared / "site" / "index.html").exists()
    return shared / "site"


class FileHost:
    """Files under a sub-path, and nothing more: no types for .wasm or .mjs, and no caching."""

    path = "/friends/dice/"

    def __init__(self, folder):
        self.folder = folder
        self.requested = []
        self.missing = self.held = None
        """Patterns of paths that are not found, and of those whose answers wait."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + self.path

    def stop(self):
        self.held = None
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *connection):
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*connection, directory=host.folder)

    def do_GET(self):
        self.host.requested.append(self.path)
        wait_until(lambda: not self._matches(self.host.held), seconds=600)
        if not self.path.startswith(self.host.path) or self._matches(self.host.missing):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(self.host.path)
        return super().do_GET()

    def _matches(self, pattern):
        return pattern and pattern.search(self.path)

    def guess_type(self, path):
        return (
            "application/octet-stream"
            if path.endswith((".wasm", ".mjs"))
            else super().guess_type(path)
        )

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *message):
        pass


_BY_SELECTOR = {
    *("check", "click", "dblclick", "fill", "focus", "press", "select_option", "tap", "uncheck"),
    *("get_attribute", "inner_text", "input_value", "is_hidden", "is_visible", "text_content"),
    "set_input_files",
}


class AppPage:
    """A Playwright page whose selectors look in the app's frame. `top` is the page itself."""

    def __init__(self, top, root):
        self.top, self._root = top, root
        self._frame = top.frame_locator("#page.loaded")

    def __getattr__(self, name):
        if name == "locator" or name.startswith("get_by_"):
            return getattr(self._frame, name)
        if name in _BY_SELECTOR:
            return lambda selector, *more, **options: getattr(
                self._frame.locator(selector).first, name
            )(*more, **options)
        if name in ("evaluate", "wait_for_function", "add_script_tag"):
            return getattr(self.top.wait_for_selector("#page.loaded").content_frame(), name)
        return getattr(self.top, name)

    def goto(self, path):
        """Open a path of the served game, and wait until that page has loaded."""
        self.top.evaluate("document.querySelector('#page')?.removeAttribute('id')")
        self.top.goto(f"{self._root}#{path}" if path.startswith("/") else path)
        if path != "about:blank":
            self.top.wait_for_selector("#page.loaded")

    def wait_for_selector(self, selector, state="visible"):
        self._frame.locator(selector).first.wait_for(state=state)

    def request(self, method, path, **options):
        """`nineball.request`, as an outside program calls it."""
        return self.top.evaluate("(all) => nineball.request(...all)", [method, path, options])
