"""The offline app loses nothing, and says so first if it cannot keep what is played."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.app import AppPage
from tests.browser.playing import at_rest, start, type_dice

pytestmark = pytest.mark.slow

FIXTURE = Path(__file__).parents[1] / "fixtures" / "offline-1"
EXPECTED = json.loads((FIXTURE / "expected.json").read_bytes())

# Version 1's layout, spelt out so that it stays as it is when js/offline/journals.js moves on.
STORE_AS_VERSION_1 = """(journals) => new Promise((resolve) => {
  const opening = indexedDB.open("nineball", 1);
  opening.onupgradeneeded = () => {
    const database = opening.result;
    database.createObjectStore("probes");
    const rows = database.createObjectStore("entries", { keyPath: ["journal", "position"] });
    const listings = database.createObjectStore("listings", { keyPath: "id" });
    listings.createIndex("code", "code", { unique: true });
    listings.createIndex("parent", "parent");
    for (const { entries, ...listing } of journals) {
      listings.add({ ...listing, at: entries[0][0] });
      entries.forEach(([at, data], position) =>
        rows.add({ journal: listing.id, position, at, data: JSON.stringify(data) }));
    }
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


@pytest.fixture
def transport():
    return "worker"


def assert_holds_the_fixture(app):
    for path, expected in EXPECTED.items():
        view = app.request("GET", path)["body"]
        assert {field: view[field] for field in expected} == expected, path


def load(app, file):
    app.click("#about-app:not([open]) summary")
    app.set_input_files("#backup-file", file)


def test_two_tabs_play_one_match_and_a_killed_tab_loses_no_shot(phone, host):
    first = start(phone(), "real", "Ania", "Bartek", breaker=0)
    id = first.url.rpartition("/")[2]
    second = AppPage(first.context.new_page(), host.path)
    second.goto(f"/m/{id}")
    at_rest(second)
    type_dice(first, "2 5 6")
    at_rest(second, 1)

    path = f"/api/matches/{id}"
    key = json.loads(first.top.evaluate(f"localStorage['nineball:match:{id}']"))["key"]
    version = first.request("GET", path)["body"]["version"]
    for tab, dice in ((first, [1, 5, 6]), (second, [1, 7, 8])):
        tab.top.evaluate(
            """([path, options]) => {
              const channel = new BroadcastChannel("test");
              window.shot = new Promise((resolve) => { channel.onmessage = resolve; })
                .then(() => nineball.request("POST", path, options));
            }""",
            [f"{path}/shots", {"key": key, "body": {"version": version, "dice": dice}}],
        )
    first.top.evaluate("new BroadcastChannel('test').postMessage('now')")
    answers = {
        (each := tab.top.evaluate("shot"))["status"]: each["body"] for tab in (first, second)
    }
    assert sorted(answers) == [200, 409]
    assert second.request("GET", path)["body"] == first.request("GET", path)["body"] == answers[200]

    # The answer is the last that the tab's engine does.
    shot = {"key": key, "body": {"version": answers[200]["version"], "dice": [1, 3, 4]}}
    first.top.evaluate(
        """([path, options]) => {
          const { postMessage } = Worker.prototype;
          let worker;
          Worker.prototype.postMessage = function (message) {
            postMessage.call((worker = this), message);
          };
          return nineball.request("POST", path, options).then(() => worker.terminate());
        }""",
        [f"{path}/shots", shot],
    )
    first.close()
    assert second.request("GET", path)["body"]["last"]["dice"] == [1, 3, 4]

    second.top.evaluate("(id) => nineball.engine.erase(id)", id)
    assert second.request("GET", path)["status"] == 404


def test_a_store_of_version_1_opens_and_moves_to_another_phone(phone, host, tmp_path):
    old, backup = phone(), json.loads((FIXTURE / "backup.json").read_bytes())
    old.top.goto(f"{host.path}licences.txt")
    old.top.evaluate(STORE_AS_VERSION_1, backup["journals"])
    for name, record in backup["device"].items():
        old.top.evaluate(
            "([name, text]) => { localStorage[name] = text }",
            [f"nineball:{name}", json.dumps(record)],
        )
    old.goto("/")
    assert_holds_the_fixture(old)
    old.click("#about-app summary")
    with old.expect_download() as download:
        old.click("#backup-save")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    old.close()

    new = phone()
    new.goto("/")
    load(new, {"name": "cut.json", "mimeType": "text/plain", "buffer": file.read_bytes()[:-9]})
    expect(new.locator("#backup-outcome")).to_contain_text("damaged or cut short")
    expect(new.locator("#backup-outcome")).to_be_in_viewport(ratio=1)
    assert new.request("POST", "/backup")["body"]["journals"] == []
    new.set_input_files("#backup-file", file)
    expect(new.locator("#backup-outcome")).to_contain_text("games are loaded")
    assert_holds_the_fixture(new)

    # The keys came too.
    new.locator("#recent a", has_text="Zośka").click()
    type_dice(new, "1 5 6")


def test_a_full_device_says_so_before_play_and_refuses_what_it_cannot_keep(phone, host):
    app, terms = phone(), {"players": ["Ania", "Bartek"]}
    app.top.goto(f"{host.path}licences.txt")
    devtools, origin = app.context.new_cdp_session(app.top), app.top.evaluate("origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    app.goto("/")
    expect(app.locator("#obstacle")).to_contain_text("storage is full")
    refused = app.request("POST", "/api/matches", body=terms)
    assert (refused["status"], "storage is full" in refused["body"]["detail"]) == (503, True)

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert app.request("POST", "/api/matches", body=terms)["status"] == 201
    expect(app.locator("#obstacle")).to_be_hidden()
    assert len(app.request("POST", "/backup")["body"]["journals"]) == 1


def test_blocked_storage_is_named_on_the_first_screen(restart, tmp_path, console):
    console.allow("denied")
    settings = tmp_path / "profile" / "Default" / "Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    app = restart(whole=True)
    app.goto("/")
    expect(app.locator("#obstacle")).to_contain_text("blocks storage")
    refused = app.request("POST", "/api/matches", body={"players": ["Ania", "Bartek"]})
    assert (refused["status"], "blocks storage" in refused["body"]["detail"]) == (503, True)
