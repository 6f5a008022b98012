"""Every screen is accessible, fits, and keeps names as text, in both languages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits, assert_nothing_cut_off
from tests.browser.hosting_a_party import SIDEWAYS, assert_nothing_cut
from tests.browser.playing import (
    at_rest,
    choose,
    confirm,
    open_match,
    shoot,
    sit_down,
    type_dice,
    view_of,
    visit,
)

pytestmark = pytest.mark.slow

WIDEST = "W" * 40
MARKUP = "<img src=x onerror=alert(1)> {name} $& ż"
PHONES = [(360, 640), (390, 664), (390, 844), (412, 915), (640, 360), (844, 340), (844, 390)]
SCREENS = [(640, 360), (768, 1024), (1366, 768), (1920, 1080), (320, 568), (360, 640)]


def assert_fits_every_screen(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
    assert page.viewport_size == PHONE
    assert_accessible(page)


@pytest.mark.parametrize("locale", ["en", "pl"])
def test_a_match_fits_and_is_accessible_from_invitation_to_its_end(phone, locale):
    terms = {"race": 1, "forfeits": {"preset": "clothing"}, "coach": True, "rules": ["three-fouls"]}
    host = open_match(phone(locale=locale), WIDEST, dice="real", **terms)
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
    guest.click("#forfeit-done")
    assert_fits_every_screen(guest)
    guest.click("[data-opens=menu]")
    assert_accessible(guest)


def test_the_language_switch_outlasts_the_page(phone):
    page = open_match(phone(locale="pl"))
    expect(page.locator("#turn")).to_have_text("Ania rozbija.")
    choose(page, "[data-language=en]")
    expect(page.locator("#turn")).to_have_text("Ania breaks.")
    page.goto("/")
    expect(page.locator("h1")).to_have_text("9-ball dice")


def test_the_keyboard_alone_plays_a_match(phone):
    page = open_match(phone(has_touch=False))
    for shots in range(2):
        view = view_of(at_rest(page, shots))
        page.keyboard.press("9" if view["placing"] else "Space")
        at_rest(page, shots + 1)
    assert_accessible(page)


def test_no_die_ever_shows_a_face_that_was_not_rolled(phone):
    page = open_match(phone(reduced_motion="no-preference"), race=11)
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
    type_dice(open_match(page, dice="real"), "1 3 3")
    assert set(page.evaluate("effects")) == {"buzz", "tone"}
    page.click("#sound")
    page.reload()
    type_dice(page, "1 4 4")
    assert page.evaluate("effects") == []
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")


def test_a_link_is_copied_over_plain_http(phone):
    page = open_match(phone(), "Ania")
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#toast")).to_have_text("Link copied.")
    link = page.url
    page.goto("/sheet")
    page.press("textarea", "ControlOrMeta+V")
    expect(page.locator("textarea")).to_have_value(link)


def test_on_loopback_the_invitation_offers_to_let_phones_join_and_names_no_command(phone, server):
    page = open_match(phone(base_url=server.url), "Ania")
    expect(page.locator("#invitation")).to_contain_text("Let phones join")
    assert "nineball " not in page.text_content("body")


@pytest.mark.parametrize(
    ("locale", "terms"),
    [
        ("en", {"race": "2:11"}),
        ("pl", {"race": "2:11"}),
        ("pl", {"coach": True}),
        ("pl", {"forfeits": {"preset": "clothing"}}),
        ("en", {"coach": True, "forfeits": {"preset": "clothing"}}),
    ],
)
def test_the_table_has_two_fifths_of_a_phone_and_no_text_is_cut_off(phone, locale, terms):
    page = open_match(phone(locale=locale), "Aleksandra", "Bartłomiej", dice="real", **terms)
    type_dice(page, "1 3 3", "2 2 5")
    for size in PHONES:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.wait_for_function(
            """() => {
              const { width, height } = document.querySelector(".table").getBoundingClientRect();
              const box = document.querySelector(".table-box").getBoundingClientRect();
              const fits = width < box.width + 1 && height < box.height + 1;
              return fits && width * height >= 0.4 * innerWidth * innerHeight;
            }"""
        )
        assert_nothing_cut_off(page)


def test_the_coach_never_calls_an_open_match_certain(phone):
    page = open_match(phone(), dice="real", race="1:40", coach=True)
    assert page.locator("#chances b").all_inner_texts() == [">99%", "<1%"]


def test_the_game_page_first_loads_under_150_kilobytes(phone):
    url = open_match(phone(), "Ania", computer="perfect").url
    page, sizes = phone(locale="pl"), {}
    page.on("requestfinished", lambda request: sizes.update({request.url: request.sizes()}))
    visit(page, url).wait_for_load_state("networkidle")
    sent = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes.values())
    assert any(name.endswith("board/table.js") for name in sizes)
    assert all(name.startswith("http://party.test") for name in sizes)
    assert 20_000 < sent < 150_000
    print(f"{sent:,} bytes in {len(sizes)} responses")


@pytest.mark.parametrize("rules", [[], ["chalk"]])
def test_full_names_are_whole_on_the_scoreboard_however_the_phone_is_held(phone, rules):
    names = "Małgorzata Brzęczyszczykiewicz", "Jan Wiśniewski-Kowalczyk"
    page = open_match(phone(viewport=SIDEWAYS), *names, rules=rules)
    for size in (SIDEWAYS, PHONE):
        page.set_viewport_size(size)
        for _ in range(3):
            page.evaluate("new Promise(requestAnimationFrame)")
        assert_nothing_cut(page)
    expect(page.locator("#turn")).to_have_text("Małgorzata B. breaks.")


def test_a_shortened_name_is_never_anothers(phone):
    page = open_match(phone())
    brief = """async (names) =>
      (await import("/static/js/board/terms.js")).brief(`${names.join(", ")}.`, names)"""
    alike = ["Małgorzata Szczepańska", "Małgorzata Sienkiewicz"]
    names = ["x" * 30, *alike, "Aleksandra Wojciechowska"]
    assert page.evaluate(brief, names) == f"{'x' * 15}…, {', '.join(alike)}, Aleksandra\u00a0W."
    for pair in (["Aleksandra Wiśniewska", "Aleksandra Wójcik"], ["x" * 30, "x" * 17]):
        assert page.evaluate(brief, pair) == f"{', '.join(pair)}."


IN_FULL_VIEW = """(each) => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  const at = (y) => each.contains(document.elementFromPoint((left + right) / 2, y));
  return at(top + 2) && at(bottom - 2);
}"""


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_forfeits_card_keeps_its_buttons_in_view_beside_long_names_and_a_claim(phone, screen):
    names = "Aleksandra Brzęczyszczykiewicz-Wiśniewsk", "Wojciech Maksymilian Grzegorzewski Młod"
    forfeits = {"items": ["zaśpiewać całą piosenkę na stojąco", "szalik"], "giver": "winner"}
    terms = {"dice": "real", "forfeits": forfeits, "coach": True, "rules": ["chalk"]}
    host = open_match(phone(locale="pl", viewport=screen), names[0], **terms)
    guest = sit_down(phone(), host.url, names[1])
    type_dice(at_rest(host), "3 9 9")
    expect(host.locator("#forfeit:not(.arriving)")).to_be_visible()
    guest.close()
    expect(host.locator("#offer")).to_have_attribute("data-kind", re.compile("claim"))
    for part in ("#forfeit-item", "#forfeit-done", "#forfeit-pass", "#forfeit-stop", "#offer p"):
        assert host.locator(part).evaluate(IN_FULL_VIEW), part
    for name in host.locator(".player .name").all():
        assert name.evaluate("(name) => name.scrollHeight - name.clientHeight") < 5
    expect(host.locator("#offer p")).to_contain_text("Najpierw zamknij kartę.")
    host.click("#forfeit-done")
    expect(host.locator("#offer button")).to_be_visible()


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_claim_and_an_offer_to_stop_are_both_in_view(phone, screen):
    names = "Aleksandra Brzęczyszczykiewicz", "Wojciech Grzegorzewski"
    host = open_match(phone(), names[0], dice="real", coach=True)
    guest = sit_down(phone(locale="pl", viewport=screen), host.url, names[1])
    choose(at_rest(host), "#stop")
    confirm(host, "Offer to stop")
    expect(guest.locator("#offer button")).to_have_count(2)
    host.close()
    expect(guest.locator("#offer:not(.arriving) button")).to_have_count(3)
    for part in guest.locator("#offer p, #offer button").all():
        assert part.evaluate(IN_FULL_VIEW), part.inner_text()


def test_the_word_under_a_placed_die_keeps_off_its_neighbours_on_a_phone_on_its_side(phone):
    page = phone(locale="pl", viewport=SIDEWAYS)
    open_match(page, dice="real", rules=["chalk"], coach=True)
    type_dice(page, "0 0 4")
    page.keyboard.type("756")
    expect(page.locator(".reroll:visible")).to_have_count(2)
    tag, die = (
        page.locator(f".die.placed{part}:visible").bounding_box() for part in (" .die-tag", "")
    )
    assert tag["width"] <= die["width"] + 4  # the gaps beside it


def test_no_word_under_a_name_is_cut(phone):
    page = open_match(phone(locale="pl"), "Ania", computer="perfect", race=5)
    cut = page.locator(".standing > span").evaluate_all(
        """(parts) => parts.filter((part) => {
          const [own, box] = [part, part.parentElement].map((each) => each.getBoundingClientRect());
          return own.top < box.bottom && (own.left < box.left - 1 || own.right > box.right + 1);
        }).map((part) => part.textContent)"""
    )
    assert cut == []


def test_a_round_that_never_began_is_not_named(phone):
    page = open_match(phone(), dice="real", race=3)
    type_dice(page, "3 9 9")
    expect(page.locator("#round")).to_have_text("Round 2")
    choose(page, "#stop")
    confirm(page, "Stop the match")
    expect(page.locator("#round")).to_have_text("Round 1")
    page.goto(f"{page.url}/review")
    expect(page.locator("#place")).to_have_text("Shot 1 of 1")
    expect(page.locator("#round")).to_have_text("Round 1")
