"""How the match page feels on a phone: the quick pace, the frames and the first load.

    python benchmarks/pace.py [--matches N] [--at-once N]

It needs Playwright and the system's Chromium, and starts a server of its own. The matches are
played in real time, by a player who takes half a second over each tap.
"""

import argparse
import asyncio
import json
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from playwright.async_api import Browser, Page, Request, async_playwright

REACTION_MS = 500
FRAME_MS = 1000 / 60
THREADS = {
    "CrRendererMain": "the main thread",
    "ThreadPoolForegroundWorker": "raster",
    "VizCompositorThread": "compositing",
}

OPEN_MATCH = """async ([body, pace]) => {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const { id, key } = await (await fetch("/api/matches", request)).json();
  localStorage.setItem(`nineball:match:${id}`, JSON.stringify({ id, key }));
  localStorage.setItem("nineball:preference:pace", JSON.stringify({ value: pace }));
  return id;
}"""

# It never skips an animation, and always places the 9.
PLAY = """async ([reaction, mostShots]) => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const main = document.querySelector("main");
  const ready = () => [...document.querySelectorAll("#roll, .key[data-face='9']")].find(
    (control) => control.offsetParent && control.getAttribute("aria-disabled") === "false",
  );
  const start = performance.now();
  let taps = 0;
  while (document.querySelector("#ending").hidden && main.dataset.shots < mostShots) {
    await pause(20);
    if (!ready()) continue;
    await pause(reaction);
    ready()?.click();
    taps++;
  }
  return { seconds: (performance.now() - start) / 1000, taps, shots: Number(main.dataset.shots) };
}"""

WATCH_FRAMES = """() => {
  window.frameTimes = [];
  const note = (time) => frameTimes.push(time) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""


@contextmanager
def server() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--no-browser", "--no-rate-limit", "--port", str(port), "--db", f"{folder}/db"]
        command = [sys.executable, "-m", "nineball", "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                while not _listening(port):
                    if process.poll() is not None:
                        sys.exit("The server did not start.")
                    time.sleep(0.1)
                yield f"http://127.0.0.1:{port}"
            finally:
                process.terminate()


def _listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


async def new_match(browser: Browser, url: str, pace: str, **device: Any) -> tuple[Page, str]:
    """A phone with an empty cache, and the address of its race to 11 against the computer."""
    page = await browser.new_page(
        base_url=url, viewport={"width": 390, "height": 844}, has_touch=True, **device
    )
    await page.goto("/healthz")
    terms = {"players": ["Ania"], "computer": "perfect", "race": 11}
    return page, f"/m/{await page.evaluate(OPEN_MATCH, [terms, pace])}"


async def at_rest(page: Page, address: str) -> None:
    await page.goto(address)
    await page.wait_for_selector("main[aria-busy=false]")


async def first_load(browser: Browser, url: str) -> str:
    page, address = await new_match(browser, url, "full", locale="pl")
    requests: list[Request] = []
    page.on("requestfinished", lambda request: requests.append(request))
    await at_rest(page, address)
    await page.wait_for_load_state("networkidle")
    sizes = [await request.sizes() for request in requests]
    await page.close()
    sent = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    return f"First load, in Polish: {sent / 1000:.0f} KB in {len(sizes)} responses"


async def frame_rate(browser: Browser, url: str, pace: str, shots: int) -> str:
    page, address = await new_match(browser, url, pace)
    await at_rest(page, address)
    await page.evaluate(WATCH_FRAMES)
    await page.evaluate(PLAY, [0, shots])
    gaps = [after - before for before, after in pairwise(await page.evaluate("frameTimes"))]
    await page.close()
    late = sum(gap > 1.5 * FRAME_MS for gap in gaps) / len(gaps)
    rate = 1000 / statistics.mean(gaps)
    return f"Frames at the {pace} pace: {rate:.1f} a second, {late:.1%} of {len(gaps):,} late"


async def work_per_shot(browser: Browser, url: str, shots: int) -> str:
    """Processor time from a trace, which a busy machine distorts far less than the frame rate."""
    page, address = await new_match(browser, url, "quick")
    await at_rest(page, address)
    await browser.start_tracing(page=page, categories=["toplevel"])
    played = await page.evaluate(PLAY, [0, shots])
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    await page.close()
    names = {(e["pid"], e["tid"]): e["args"]["name"] for e in events if e["name"] == "thread_name"}
    spent: Counter[str | None] = Counter()
    for event in events:
        if event["name"] in ("ThreadControllerImpl::RunTask", "ThreadPool_RunTask"):
            spent[names.get((event["pid"], event["tid"]))] += event.get("tdur", 0)
    parts = [
        f"{spent[name] / 1000 / played['shots']:.0f} ms in {THREADS[name]}" for name in THREADS
    ]
    return f"Processor time of a quick shot: {', '.join(parts)}"


async def quick_races(browser: Browser, url: str, matches: int, at_once: int) -> str:
    room = asyncio.Semaphore(at_once)

    async def race() -> Any:
        async with room:
            # Timers set the pace, so few pixels will do, and leave the CPU to the other races.
            page, address = await new_match(browser, url, "quick", device_scale_factor=0.2)
            await at_rest(page, address)
            played = await page.evaluate(PLAY, [REACTION_MS, sys.maxsize])
            await page.close()
            return played

    races = await asyncio.gather(*(race() for _ in range(matches)))
    seconds, taps, shots = ([race[what] for race in races] for what in ("seconds", "taps", "shots"))
    return (
        f"A quick race to 11, median of {matches}: {statistics.median(seconds):.0f} s "
        f"({min(seconds):.0f} to {max(seconds):.0f}), {statistics.median(taps):.0f} taps, "
        f"{statistics.median(shots):.0f} shots"
    )


async def measure(url: str, matches: int, at_once: int) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=["--no-proxy-server", "--disable-gpu"],
        )
        print(await first_load(browser, url), flush=True)
        print(await frame_rate(browser, url, "full", 10), flush=True)
        print(await frame_rate(browser, url, "quick", 40), flush=True)
        print(await work_per_shot(browser, url, 40), flush=True)
        if matches:
            print(await quick_races(browser, url, matches, at_once))
        await browser.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5)
    parser.add_argument("--at-once", type=int, default=5)
    options = parser.parse_args()
    with server() as address:
        asyncio.run(measure(address, options.matches, options.at_once))
