"""Playing as a person does, through the page."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.app import AppPage
from tests.clients import http
from tests.servers import wait_until

WAYS = {
    "here": "[data-opponent=here][data-dice=virtual]",
    "computer": "[data-opponent=computer][data-dice=virtual]",
    "online": "[data-opponent=online][data-dice=virtual]",
    "real": "[data-dice=real]",
}


def start(page, way, *names, level="perfect", **choices):
    """Start a match from the first page. Each choice is a field's name and the value to pick."""
    page.goto("/")
    page.click(f".way{WAYS[way]}")
    page.evaluate("document.querySelectorAll('#setup details').forEach((d) => d.open = true)")
    for field, value in choices.items():
        page.check(f"#setup [name={field}][value='{value}']")
    for field, name in zip(("first", "second"), names, strict=False):
        page.fill(f"[name={field}]", name)
    against_computer = "computer" in (way, choices.get("opponent"))
    page.click(f"[value={level}]" if against_computer else ".starts:visible .primary")
    return at_rest(page)


def hand_key(page, kind, id, key):
    """Give a device the key to a `match` or a `tournament`, as an earlier visit would have."""
    page.evaluate(
        "([name, kept]) => localStorage.setItem(name, JSON.stringify(kept))",
        [f"nineball:{kind}:{id}", {"id": id, "key": key}],
    )


def blank(page):
    """An empty page of the game's origin, from which its storage can be reached."""
    empty = '<link rel="icon" href="data:,">'
    page.route("**/blank", lambda route: route.fulfill(body=empty, content_type="text/html"))
    page.goto("/blank")
    page.unroute("**/blank")
    return page


def open_match(page, *players, **terms):
    """Go straight to a served match on these terms, the first player to break."""
    body = {"players": players or ["Ania", "Bartek"], "breaker": 0, **terms}
    with http(f"http://127.0.0.1:{urlsplit(blank(page).url).port}") as client:
        answer = client.post("/api/matches", json=body)
    assert answer.is_success, answer.text
    id = answer.json()["id"]
    hand_key(page, "match", id, answer.json()["key"])
    return visit(page, f"/m/{id}")


def quickly(page):
    """The same page, on a device that has chosen the quick pace."""
    page.add_init_script(
        """try {
          localStorage.setItem("nineball:preference:pace", '{"value": "quick"}');
        } catch {}"""
    )
    return page


def visit(page, url):
    page.goto(url)
    return at_rest(page)


def sit_down(page, url, name):
    visit(page, url)
    page.fill("#sit [name=name]", name)
    page.click("#sit .primary")
    expect(page.locator("#pad")).to_be_visible()
    return page


def at_rest(page, shots=None):
    """Wait until the page shows a match, after so many shots, and nothing moves."""
    count = "" if shots is None else f"[data-shots='{shots}']"
    page.wait_for_selector(f"main[aria-busy=false]{count}")
    return page


def two_phones(phone, **terms):
    """Ania, about to break, and Bartek, each on a phone: with real dice and to 11 unless told."""
    ania = open_match(phone(), "Ania", **{"dice": "real", "race": 11, **terms})
    return ania, sit_down(phone(), ania.url, "Bartek")


def _get(page, route=""):
    """What the API says of the page's match, on either transport."""
    path = f"/api/matches/{re.search(r'/m/([^/?#]+)', page.url)[1]}{route}"
    if isinstance(page, AppPage):
        return page.request("GET", path)["body"]
    text = page.evaluate("async (path) => (await fetch(path)).text()", path)
    return text if route else json.loads(text)


def sheet_of(page):
    """The shots so far, as the scoresheet has them: `["1 3 3", "[9] 4 9"]`."""
    text = _get(page, "/scoresheet")
    lines = re.findall(r"^(?:Ania|Bartek): (.*?) *(?:#.*)?$", text, re.MULTILINE)
    return [shot for line in lines for shot in line.split("; ")]


def shots_shown(page):
    return int(page.get_attribute("main", "data-shots"))


def view_of(page):
    """The match as the server has it."""
    return _get(page)


def tap(page):
    """Make a move with virtual dice, if it is this page's to make now. A pending roll is kept."""
    spot = page.evaluate(
        """() => {
          const controls = document.querySelectorAll("#roll, .key[data-face='9']");
          const control = [...controls].find(
            (each) => each.offsetParent && each.getAttribute("aria-disabled") === "false",
          );
          if (!control) return null;
          const { x, y, width, height } = control.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        }"""
    )
    if spot:
        page.touchscreen.tap(*spot)
    return bool(spot)


def shoot(*pages):
    """One virtual shot, by whichever page has it, seen by them all."""
    shots = shots_shown(pages[0])
    wait_until(lambda: any(map(tap, pages)), what="someone's shot")
    for page in pages:
        at_rest(page, shots + 1)


def finish(*pages):
    """Play a match with virtual dice to its end."""

    def over():
        any(map(tap, pages))
        return all(page.is_visible("#ending") for page in pages)

    wait_until(over, seconds=300, what="the match to end")


def press(page, faces):
    """Press keys of the keypad."""
    for face in faces.split():
        page.click(f".key[data-face='{face}']")


def type_dice(page, *rolls):
    """Call shots with real dice, such as `"9 9 1"`; a placed face comes first."""
    for faces in rolls:
        shots = shots_shown(at_rest(page))
        press(page, faces)
        at_rest(page, shots + 1)


def choose(page, item):
    """Pick from the match's menu."""
    page.click("[data-opens=menu]")
    page.click(item)


def move_link(page):
    choose(page, "#move")
    return page.input_value("#moving input")


def confirm(page, answer):
    page.locator("dialog[open]").get_by_role("button", name=answer, exact=True).click()


def score(page):
    return [int(rounds) for rounds in page.locator(".rounds").all_inner_texts()]


def balls(page):
    """The numbered balls that can be seen on the table."""
    return sorted(map(int, page.locator(".pool-ball:visible text").all_text_contents()))


def dice(page):
    return [int(face) for face in page.locator("#dice .die:visible text").all_text_contents()]
