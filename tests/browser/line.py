"""A bad connection: answers come late, or are lost after the server has acted.

Each answer is named by its request, as `POST /api/matches/ID/shots`, and each message of a socket
as `WS /api/matches/ID/live`. A pattern is a regular expression that is searched in that name.
"""

import re
from dataclasses import dataclass
from math import inf

_SCRIPT = """(() => {
  if (window.lineInstalled) return;
  window.lineInstalled = true;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  window.lineCarries = 0;
  window.lineReleased = {};
  async function arrives(method, url) {
    const path = new URL(url, location.href).pathname;
    window.lineCarries++;
    const { rule, lost, ms } = await window.lineFate(`${method} ${path}`);
    if (ms) await pause(ms);
    while (rule !== null && (await window.lineHolds(rule))) await pause(30);
    window.lineCarries--;
    window.lineReleased[rule] = (window.lineReleased[rule] ?? 0) + 1;
    return !lost;
  }

  const realFetch = window.fetch;
  window.fetch = async (url, options = {}) => {
    const response = await realFetch(url, options);
    await response.clone().arrayBuffer(); // so that a test can read even an answer that is lost
    const aborted = new Promise((resolve) => {
      options.signal?.addEventListener("abort", () => resolve(false));
    });
    if (await Promise.race([arrives(options.method ?? "GET", url), aborted])) return response;
    throw new TypeError("Failed to fetch");
  };

  window.WebSocket = class extends WebSocket {
    constructor(...values) {
      super(...values);
      let earlier = Promise.resolve();
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        const fate = arrives("WS", this.url);
        earlier = earlier.then(async () => {
          if (await fate) this.dispatchEvent(new MessageEvent("message", { data: event.data }));
        });
      });
    }
  };
})()"""


@dataclass(eq=False)
class Fault:
    """What befalls some answers. `hits` counts them so far."""

    pattern: str
    times: float = inf
    lost: bool = False
    ms: int = 0
    held: bool = False
    hits: int = 0

    def end(self):
        """Let held answers through, and leave later ones alone."""
        self.held = False
        self.times = 0


class Line:
    """The connection of one page's device. Make it before the page opens its sockets."""

    def __init__(self, page):
        self._page = page
        self._faults = []
        page.context.expose_function("lineFate", self._fate)
        page.context.expose_function("lineHolds", lambda rule: self._faults[rule].held)
        page.context.add_init_script(_SCRIPT)
        page.evaluate(_SCRIPT)

    def delay(self, pattern="", *, ms):
        """Every such answer comes this much later."""
        return self._add(Fault(pattern, ms=ms))

    def lose(self, pattern="", *, times=1):
        """The server acts, and the page never hears. `times=None` goes on until `end()`."""
        return self._add(Fault(pattern, inf if times is None else times, lost=True))

    def hold(self, pattern=""):
        """Such answers wait until the fault's `end()`."""
        return self._add(Fault(pattern, held=True))

    def wait_for(self, fault, hits=1):
        """Wait until the server has answered so many requests that the fault befell."""
        for _ in range(1500):
            if fault.hits >= hits:
                return
            self._page.wait_for_timeout(30)
        raise AssertionError(f"{fault} has not struck {hits} times")

    def wait_until_heard(self):
        """Wait until the page has dealt with every answer that was on its way."""
        self._hear("() => window.lineCarries === 0")

    def let_through(self, held):
        """End one `hold`, and wait until the page has dealt with its answers alone."""
        self.wait_for(held)
        held.end()
        self._hear(f"() => window.lineReleased[{self._faults.index(held)}] === {held.hits}")

    def mend(self):
        for fault in self._faults:
            fault.end()

    def _hear(self, arrived):
        self._page.wait_for_function(arrived)
        self._page.evaluate("lineHolds(0).then(() => new Promise((done) => setTimeout(done)))")

    def _add(self, fault):
        self._faults.append(fault)
        return fault

    def _fate(self, name):
        """The latest fault that fits decides."""
        for rule, fault in reversed(list(enumerate(self._faults))):
            if fault.hits < fault.times and re.search(fault.pattern, name):
                fault.hits += 1
                return {"rule": rule if fault.held else None, "lost": fault.lost, "ms": fault.ms}
        return {"rule": None, "lost": False, "ms": 0}
