"""A tournament's pages, used as its host and guests use them."""

import json
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.playing import at_rest, type_dice

TV = {"width": 1920, "height": 1080}
SIDEWAYS = {"width": 640, "height": 360}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page, name):
    """Press a button of the dialog on top."""
    page.locator("dialog[open]").last.get_by_role("button", name=name, exact=True).click()


def hold(page, kind, record):
    """Give a device a record, as if it had got the key through the pages."""
    name, text = json.dumps(f"nineball:{kind}:{record['id']}"), json.dumps(json.dumps(record))
    page.add_init_script(f"if (location.host) localStorage[{name}] ??= {text}")


def as_host(page, api):
    hold(page, "tournament", {"id": api.id, "key": api.key, "host": api.key})
    page.goto(f"/t/{api.id}")
    expect(page.locator("#host")).to_be_visible()
    return page


def as_guest(page, api, name, path=None):
    key = api.guest(name).key
    record = {"id": api.id, "key": key, "guest": key, "player": player(api, name)["number"]}
    hold(page, "tournament", record)
    page.goto(path or f"/t/{api.id}")
    return page


def player(api, name):
    return next(each for each in api.view["players"] if each["name"] == name)


def open_player(host, name):
    host.locator("[name=tab][value=players]").check()
    host.locator("#panel .who").filter(has=host.get_by_text(name, exact=True)).click()


def at_table(page, *players):
    """Wait until this phone shows these players' match, whichever seats they have."""
    for name in players:
        expect(page.locator(".scoreboard .name").get_by_text(name, exact=True)).to_be_visible()
    expect(page.locator("#pad")).to_be_visible()
    return at_rest(page)


def go_to_table(page, *players):
    """Answer the call, without waiting for the phone to go by itself."""
    page.wait_for_selector("[data-act=play], .scoreboard")
    with suppress(Error):  # it may be going already
        page.evaluate("document.querySelector('[data-act=play]')?.click()")
    return at_table(page, *players)


def win_here(page, winner, view):
    """On a shared device, type the real dice that win a race to 1."""
    if view["players"][view["shooter"]] != winner:
        type_dice(page, "2 5 6")
    type_dice(page, "9 9 1")


def assert_nothing_cut(page):
    """No text is cut short by its own box or by one around it, and the page is no wider."""
    cut = page.evaluate(
        """() => [...document.querySelectorAll("header *, main *, dialog[open] *")]
          .filter((each) => {
            const own = [...each.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
            if (!own || !each.offsetParent || each.closest(".spoken, option")) return false;
            const range = document.createRange();
            range.selectNodeContents(each);
            const text = range.getBoundingClientRect();
            const slack = parseFloat(getComputedStyle(each).fontSize) / 3;
            for (let box = each; box; box = box.parentElement) {
              const { overflowX } = getComputedStyle(box);
              if (overflowX === "auto") return false;
              const { right, bottom } = box.getBoundingClientRect();
              const over = text.right > right + 1 || text.bottom > bottom + slack;
              if (overflowX === "hidden" && over) return true;
            }
            return false;
          })
          .map((each) => each.textContent)"""
    )
    assert cut == [], cut
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
