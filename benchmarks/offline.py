"""The offline app beside a bare Pyodide and the served game: `python -m benchmarks.offline`.

The contenders take turns in one Chromium, and each figure is the median of its turns. A browser's
own CPU throttling spares workers, so the slow figures come from pausing its renderers for three
quarters of the time.
"""

import gzip
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from nineball.offline.site.pyodide import SHA256, find_pyodide
from tests.browser.app import PYODIDE, AppPage, FileHost, build
from tests.browser.conftest import DEVICE, launching
from tests.servers import Server

TURNS = 5
SLOWDOWN = 4
SHOTS = 40

# It keeps its files where the app keeps its own, so that neither waits for the host.
BARE = {
    "index.html": "<!doctype html><title>Bare</title>",
    "worker.js": """const kept = await caches.open("bare");
        const fromHost = fetch;
        globalThis.fetch = async (url) => {
          if (!(await kept.match(url))) {
            const type = String(url).endsWith("wasm") ? "application/wasm" : "text/javascript";
            const body = await (await fromHost(url)).blob();
            await kept.put(url, new Response(body, { headers: { "Content-Type": type } }));
          }
          return kept.match(url);
        };
        const here = new URL(".", location).href;
        const load = async (name) =>
          import(URL.createObjectURL(await (await fetch(here + name)).blob()));
        const [{ loadPyodide }, asm] =
          await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
        await loadPyodide({ indexURL: here, createPyodideModule: asm.default });
        postMessage("ready");""",
}
LOAD_BARE = """new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
})"""
FIRST_ROLL = """async () => {
  const terms = { body: { players: ["A", "B"] } };
  const { body } = await nineball.request("POST", "/api/matches", terms);
  const shot = { key: body.key, body: { version: body.version } };
  const { status } = await nineball.request("POST", `/api/matches/${body.id}/shots`, shot);
  if (status !== 200) throw new Error(status);
  return performance.now();
}"""
# Through the pages' own `api()`, which is all that differs between the two on the way to a ruling.
SHOOT = """async ([id, key, shots]) => {
  const { src } = document.querySelector("[src$='lib/page.js']");
  const { api } = await import(new URL("api.js", src));
  const times = [];
  let view = await api("GET", `/api/matches/${id}`);
  while (times.length < shots && !view.ending) {
    const body = { version: view.version, place: view.placing ? 9 : null };
    const start = performance.now();
    view = await api("POST", `/api/matches/${id}/shots`, { key, body });
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return times;
}"""
WATCH_TASKS = """window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
}).observe({ type: "longtask" });"""


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Let this process's browser render and compute for only one part of the time in so many."""
    children = psutil.Process().children(recursive=True)
    renderers = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
    over = threading.Event()

    def pace() -> None:
        while times > 1 and not over.wait(0.01):
            for act, seconds in (
                (psutil.Process.suspend, 0.01 * (times - 1)),
                (psutil.Process.resume, 0),
            ):
                for renderer in renderers:
                    with suppress(psutil.Error):
                        act(renderer)
                time.sleep(seconds)

    pacer = threading.Thread(target=pace)
    pacer.start()
    try:
        yield
    finally:
        over.set()
        pacer.join()


def first_visit(context: BrowserContext, host: FileHost) -> None:
    app = AppPage(context.new_page(), host.url)
    app.goto("/")
    screen = app.top.evaluate("performance.now()")
    app.wait_for_selector("[data-copy=saved]")
    rolled = app.top.evaluate(FIRST_ROLL)
    paths = [path.removeprefix(host.path) or "index.html" for path in host.requested]
    sizes = {path: len(gzip.compress((host.folder / path).read_bytes(), 6)) for path in paths}
    print(
        f"| First visit | {sum(sizes.values()) / 1e6:.2f} MB gzipped, or "
        f"{sum(sizes[path] for path in paths) / 1e6:.2f} MB if the host forbids caching; "
        f"first screen after {screen / 1000:.1f} s, first roll after {rolled / 1000:.1f} s |"
    )
    app.close()


def start(context: BrowserContext, url: str, script: str, slowdown: int) -> float:
    page = context.new_page()
    page.goto(f"{url}licences.txt")  # so that the site's renderer exists, to be slowed
    with slowed(slowdown):
        page.goto(url, wait_until="domcontentloaded")
        seconds = page.evaluate(script) / 1000
    page.close()
    return float(seconds)


def later_starts(context: BrowserContext, host: FileHost, bare: FileHost) -> None:
    start(context, bare.url, LOAD_BARE, 1)
    for slowdown, turns in ((1, TURNS), (SLOWDOWN, 3)):
        contenders = ((host.url, FIRST_ROLL), (bare.url, LOAD_BARE))
        times = [[start(context, *each, slowdown) for each in contenders] for _ in range(turns)]
        ours, theirs = map(median, zip(*times, strict=True))
        print(
            f"| A later start, to the first roll{f', CPU slowed {slowdown} times' * (slowdown > 1)}"
            f" | {ours:.2f} s; a bare Pyodide loads in {theirs:.2f} s; ratio {ours / theirs:.2f} |"
        )


def play(context: BrowserContext, host: FileHost, server: Server) -> None:
    app, served = AppPage(context.new_page(), host.url), context.new_page()
    engines: list[object] = []
    app.on("worker", lambda worker: engines.append(worker))
    app.add_init_script(WATCH_TASKS)
    app.goto("/")
    terms = {"players": ["A", "B"], "race": "open"}
    here = app.request("POST", "/api/matches", body=terms)["body"]
    there = served.request.post(f"{server.url}/api/matches", data=terms).json()
    app.goto(f"/m/{here['id']}")
    served.goto(f"{server.url}/m/{there['id']}")

    def shoot(page: Page | AppPage, match: dict[str, str]) -> float:
        page.bring_to_front()
        return float(median(page.evaluate(SHOOT, [match["id"], match["key"], SHOTS])))

    times = [(shoot(app, here), shoot(served, there)) for _ in range(TURNS)]
    ours, theirs = map(median, zip(*times, strict=True))
    print(
        f"| A shot | {ours:.1f} ms; served on loopback {theirs:.1f} ms; ratio {ours / theirs:.2f} |"
    )

    served.close()
    app.top.evaluate("longest = 0")
    app.goto(f"/m/{here['id']}/review")
    app.wait_for_selector("#story-title")
    longest = app.top.evaluate("longest") or "under 50"
    print(f"| A review of {TURNS * SHOTS} shots | the page's longest task takes {longest} ms |")
    print(f"| Home to match to review | engines loaded: {len(engines)} |")


def run(browser: Browser, scratch: Path) -> None:
    (scratch / "bare").mkdir()
    for name in SHA256:
        shutil.copy(find_pyodide(PYODIDE if PYODIDE.is_dir() else None) / name, scratch / "bare")
    for name, text in {**BARE, "licences.txt": ""}.items():
        (scratch / "bare" / name).write_text(text)
    context = browser.new_context(**DEVICE)
    context.set_default_timeout(300_000)
    print(f"Chromium {browser.version}, {psutil.cpu_count()} cores\n\n| Work | Result |\n|---|---|")
    with FileHost(build(scratch / "site")) as host, FileHost(scratch / "bare") as bare:
        first_visit(context, host)
        later_starts(context, host, bare)
        with Server(scratch / "db", "--no-rate-limit") as server:
            play(context, host, server)


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        run(playwright.chromium.launch(**launching()), Path(folder))
