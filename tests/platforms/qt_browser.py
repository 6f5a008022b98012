"""A window of Qt's Chromium. It runs each line of its input as a script, and prints the value."""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineView
from PyQt5.QtWidgets import QApplication

errors = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):  # noqa: N802
        if level == self.ErrorMessageLevel:
            errors.append(f"{source}:{line}: {message}")


def reply(value):
    print(json.dumps(value), flush=True)


def loaded(ok):
    view.loadFinished.disconnect(loaded)
    reply(ok)


def obey():
    match json.loads(sys.stdin.readline() or "null"):
        case ["get", url]:
            view.loadFinished.connect(loaded)
            view.load(QUrl(url))
        case ["script", script]:
            page.runJavaScript(f"(function () {{ {script} }})()", reply)
        case ["screenshot", file]:
            reply(view.grab().save(file))
        case ["errors"]:
            reply(errors)
        case _:
            app.quit()


if __name__ == "__main__":
    app = QApplication(["browser"])
    view = QWebEngineView()
    page = Page(view)
    view.setPage(page)
    view.resize(1920, 1080)
    view.show()
    notifier = QSocketNotifier(0, QSocketNotifier.Read)
    notifier.activated.connect(obey)
    app.exec()
