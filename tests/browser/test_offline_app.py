"""The offline app: opened once from a link, it works ever after with no network."""

import gzip
import io
import json
import re
import shutil

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.app import AppPage
from tests.browser.checks import assert_accessible
from tests.browser.hosting_a_party import answer, at_table, press
from tests.browser.playing import at_rest, finish, quickly, start, type_dice
from tests.servers import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.platforms]


def install(app):
    app.goto("/")
    expect(app.locator("#copy-state")).to_have_text("Ready for aeroplane mode")
    return app


def read_guests(app, file):
    read = app.top.evaluate(
        "(bytes) => nineball.request('POST', '/api/guest-lists', { body: new Uint8Array(bytes) })",
        list(file),
    )
    return read["body"].get("names", read)


def workbook(*names):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name in names:
        book.active.append([name])
    book.save(file)
    return file.getvalue()


def play_a_tournament(app, *players):
    app.goto("/party")
    app.fill("[name=list]", ", ".join(players))
    app.get_by_text("Knockout", exact=True).click()
    app.get_by_label("Race to").fill("1")
    app.get_by_label("Real", exact=True).check()
    app.click("#setup .primary")
    press(app, "Start the tournament")
    answer(app, "Make the draw")
    press(app, "Play on this device")
    for _ in players[1:]:
        expect(app.locator("#ending")).to_be_hidden()
        type_dice(at_table(app), "9 9 1")
        app.click("#onward")
    assert app.inner_text(".podium [data-place='1'] .names") in players


def test_loaded_once_it_plays_everything_with_no_host_after_a_restart(restart, host):
    requested, engines = [], []
    app = restart()
    app.context.on("request", lambda request: requested.append(request.url))
    install(app)
    host.stop()

    app = restart()
    app.context.on("request", lambda request: requested.append(request.url))
    app.on("worker", lambda worker: engines.append(worker))
    finish(quickly(start(app, "computer", "Ania", race=1)))
    app.locator("#ending").get_by_role("link", name="Review").click()
    expect(app.locator("#story-title")).to_contain_text(re.compile("1–0|0–1"))
    app.go_back()
    expect(app.locator("#ending")).to_be_visible()

    type_dice(start(app, "real", "Ania", "Bartek", race=1, breaker=0), "2 5 6", "1 9 9")
    expect(app.locator("#winner")).to_contain_text("Bartek")
    assert "Bartek" in app.title()

    play_a_tournament(app, "Ania", "Bartek", "Celina", "Darek", "Ewa")

    assert read_guests(app, workbook("Ania", "Łucja")) == ["Ania", "Łucja"]
    card = "BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Zośka\r\nN:;Zośka;;;\r\nEND:VCARD\r\n"
    assert read_guests(app, card.encode()) == ["Zośka"]

    app.goto("/kit?lang=pl")
    expect(app.locator(".sheet").first).to_contain_text("Dziewiątka")
    printed = len(re.findall(rb"/Type\s*/Page\b", app.pdf()))
    assert printed == app.locator(".sheet").count() > 1

    assert len(engines) == 1
    assert [url for url in requested if not url.removeprefix("blob:").startswith(host.origin)] == []
    assert [path for path in host.requested if not path.startswith(host.path)] == []


def test_a_first_visit_is_small_takes_names_at_once_and_outlasts_a_failure(restart, host, console):
    console.allow("404")
    host.held = re.compile(r"\.wasm")
    app = restart(whole=True)
    app.goto("/")
    expect(app.get_by_role("progressbar")).to_have_attribute("aria-valuenow", re.compile("[1-9]"))
    assert_accessible(app)
    app.click(".way[data-dice=real]")
    app.fill("[name=first]", "Ania")

    host.missing, host.held = host.held, None
    expect(app.locator("#obstacle")).to_contain_text("has not loaded")
    host.missing = None
    host.requested.clear()
    app.click(".starts:visible .primary")
    expect(at_rest(app).locator(".scoreboard")).to_contain_text("Ania")
    app.top.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert sum(path.endswith(".wasm") for path in host.requested) == 1

    files = (file.read_bytes() for file in host.folder.rglob("*") if file.is_file())
    assert sum(len(gzip.compress(file, 6)) for file in files) <= 8_000_000
    devtools = app.context.new_cdp_session(app.top)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def publish_an_update(site, folder):
    """The same site as a later version, whose first screen can be told from this one's."""
    shutil.copytree(site, folder)
    (old,) = folder.glob("app-*")
    new = old.rename(folder / "app-000000000000")
    for file in (folder / "index.html", folder / "service-worker.js"):
        file.write_text(file.read_text("utf-8").replace(old.name, new.name), "utf-8")
    home = new / "pages" / "en" / "home.html"
    home.write_text(home.read_text("utf-8").replace("<h1>", "<h1>New "), "utf-8")
    return folder


def test_an_update_arrives_whole_and_waits_for_the_first_screen(restart, host, tmp_path):
    def look_for_an_update():
        return app.top.evaluate(
            """async () => {
              const registration = await navigator.serviceWorker.ready;
              await registration.update();
              const worker = registration.installing;
              if (worker) await new Promise((resolve) => { worker.onstatechange = resolve; });
              return Boolean(registration.waiting);
            }"""
        )

    app = start(install(restart()), "real", "Ania", "Bartek", breaker=0)
    match = app.url.partition("#")[2]
    host.folder, host.missing = publish_an_update(host.folder, tmp_path / "new"), re.compile("pl/")
    assert not look_for_an_update()
    host.missing = None
    host.requested.clear()
    wait_until(look_for_an_update)
    assert not [path for path in host.requested if path.endswith((".wasm", ".bin"))]
    host.stop()

    type_dice(app, "2 5 6")
    other = AppPage(app.context.new_page(), host.path)
    other.goto("/")
    expect(other.locator("h1")).to_have_text("9-ball dice")
    other.close()
    type_dice(app, "1 5 6")

    app.goto("/")
    expect(app.locator("h1")).to_have_text("New 9-ball dice")
    app.goto(match)
    at_rest(app, 2)
    assert len(app.top.evaluate("caches.keys()")) == 1


@pytest.mark.parametrize("transport", ["worker"])
def test_addresses_and_languages_hold_with_no_service_worker(phone, host):
    host.held = re.compile(r"\.wasm")  # none of this waits for the engine
    app = phone(locale="pl-PL")
    app.goto("/rules")
    expect(app.locator("html")).to_have_attribute("lang", "pl")
    app.click("[data-language=en]")
    expect(app.locator("html")).to_have_attribute("lang", "en")
    app.reload()
    expect(app.locator("h1")).to_contain_text("How to play")
    app.click("#back")
    expect(app.locator("#copy-state")).to_contain_text("HTTPS")
    expect(app.locator("[data-opponent=online], #join")).to_have_count(0)
    app.go_back()
    expect(app.locator("#back")).to_be_visible()
    for path in ("/m/0123456789abcdef0123", "/nowhere", "//example.org/"):
        app.goto(path)
        expect(app.locator("h1")).to_have_text("Nothing on this table")
    manifest = json.loads((host.folder / "manifest.pl.webmanifest").read_bytes())
    assert (manifest["name"], manifest["display"]) == ("Dziewiątka", "standalone")


def test_an_iphone_is_told_how_to_install_until_it_says_no(restart, host):
    host.held = re.compile(r"\.wasm")
    app = restart()
    app.add_init_script("navigator.standalone = false")
    app.goto("/")
    expect(app.locator("#install-how")).to_be_visible()
    app.click("#install-never")
    app.reload()
    expect(app.locator("#install")).to_have_attribute("hidden", "")
