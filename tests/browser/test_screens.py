"""Every screen is accessible, fits, and keeps names as text, in both languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.browser.playing import (
    at_rest,
    choose,
    shoot,
    sit_down,
    start,
    type_dice,
    view_of,
    visit,
)

pytestmark = pytest.mark.slow

WIDEST = "W" * 40
MARKUP = "<img src=x onerror=alert(1)> {name} $& ż"
SCREENS = [(640, 360), (768, 1024), (1366, 768), (1920, 1080), (320, 568), (360, 640)]


def assert_fits_every_screen(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
    assert page.viewport_size == PHONE
    assert_accessible(page)


@pytest.mark.parametrize("locale", ["en", "pl"])
def test_a_match_fits_and_is_accessible_from_invitation_to_its_end(phone, locale):
    terms = {"opponent": "online", "race": 1, "breaker": 0, "forfeits": "clothing"}
    host = start(phone(locale=locale), "real", WIDEST, coach="on", rule="three-fouls", **terms)
    host.wait_for_selector(".share img")
    assert_fits(host)
    assert_accessible(host)
    guest = visit(phone(locale=locale), host.url)
    assert_accessible(guest)
    sit_down(guest, host.url, MARKUP)
    expect(host.locator("#player-1 .name")).to_have_text(MARKUP)

    type_dice(host, "1 3 3", "2 2 5")
    assert_fits_every_screen(at_rest(guest, 2))
    choose(host, "#share")
    host.wait_for_selector("#sharing img")
    assert_accessible(host)
    type_dice(guest, "0 3 4", "3 9 9")
    assert_fits_every_screen(guest)
    guest.click("[data-opens=menu]")
    assert_accessible(guest)


def test_the_language_switch_outlasts_the_page(phone):
    page = start(phone(locale="pl"), "here", "Ania", "Bartek", breaker=0)
    expect(page.locator("#turn")).to_have_text("Ania rozbija.")
    choose(page, "[data-language=en]")
    expect(page.locator("#turn")).to_have_text("Ania breaks.")
    page.goto("/")
    expect(page.locator("h1")).to_have_text("9-ball dice")


def test_the_keyboard_alone_starts_and_plays_a_match(phone):
    page = phone(has_touch=False)
    page.goto("/")
    for key in ["Tab", "Tab", "Enter", "Tab", *"Ania", "Enter"]:
        page.keyboard.press(key)
    for shots in range(2):
        view = view_of(at_rest(page, shots))
        page.keyboard.press("9" if view["placing"] else "Space")
        at_rest(page, shots + 1)
    assert view["players"][0] == "Ania"
    assert_accessible(page)


def test_no_die_ever_shows_a_face_that_was_not_rolled(phone):
    page = start(phone(reduced_motion="no-preference"), "here", race=11)
    page.evaluate(
        """() => {
          window.seen = { numerals: new Set(), poses: new Set() };
          const tray = document.querySelector("#dice");
          new MutationObserver(() => {
            [...tray.children].forEach((die, place) => {
              for (const text of die.querySelectorAll("text")) {
                seen.numerals.add(`${place}=${text.textContent}`);
              }
            });
            seen.poses.add(tray.querySelector("polygon").getAttribute("points"));
          }).observe(tray, { subtree: true, childList: true, attributes: true });
        }"""
    )
    shoot(page)
    last = view_of(page)["last"]
    faces = [face for face in (*last["dice"], last["bonus"]) if face is not None]
    assert set(page.evaluate("[...seen.numerals]")) == {f"{n}={f}" for n, f in enumerate(faces)}
    assert page.evaluate("seen.poses.size") > 1


def test_sound_and_vibration_stop_when_muted_and_stay_so(phone):
    page = phone()
    page.add_init_script(
        """window.effects = [];
        navigator.vibrate = () => effects.push("buzz");
        OscillatorNode.prototype.start = () => effects.push("tone");
        OscillatorNode.prototype.stop = () => {};"""
    )
    type_dice(start(page, "real"), "1 3 3")
    assert set(page.evaluate("effects")) == {"buzz", "tone"}
    page.click("#sound")
    page.reload()
    type_dice(page, "1 4 4")
    assert page.evaluate("effects") == []
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")


def test_a_link_is_copied_over_plain_http(phone):
    page = start(phone(), "online")
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#toast")).to_have_text("Link copied.")
    link = page.url
    page.goto("/sheet")
    page.press("textarea", "ControlOrMeta+V")
    expect(page.locator("textarea")).to_have_value(link)


def test_on_loopback_the_invitation_explains_lan_and_offers_no_link(phone, server):
    page = start(phone(base_url=server.url), "online")
    expect(page.locator("#invitation")).to_contain_text("nineball serve --lan")
    assert page.locator("#invitation :is(input, img)").count() == 0


def test_the_game_page_first_loads_under_150_kilobytes(phone):
    url = start(phone(), "here").url
    page, sizes = phone(locale="pl"), {}
    page.on("requestfinished", lambda request: sizes.update({request.url: request.sizes()}))
    visit(page, url).wait_for_load_state("networkidle")
    sent = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes.values())
    assert any(name.endswith("board/table.js") for name in sizes)
    assert all(name.startswith("http://party.test") for name in sizes)
    assert 20_000 < sent < 150_000
    print(f"{sent:,} bytes in {len(sizes)} responses")
