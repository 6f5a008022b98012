"""What the pages do where a browser lacks something, shown by taking it from Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import at_rest, open_match, type_dice, visit

pytestmark = pytest.mark.slow


def test_dialogs_open_and_close_where_the_browser_has_none(phone):
    page = phone()
    page.add_init_script(
        """for (const name of ["showModal", "close", "open"])
          delete HTMLDialogElement.prototype[name];
        delete window.HTMLDialogElement;"""
    )
    page.goto("/")
    dialog = page.locator("dialog[open]")
    for close in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(2, 2),
        lambda: dialog.locator("[data-closes]").click(),
    ):
        page.click(".way")
        expect(dialog).to_have_attribute("aria-modal", "true")
        expect(dialog).to_be_in_viewport(ratio=0.9)
        close()
        expect(page.locator("dialog[open], .dialog-backdrop")).to_have_count(0)


def test_a_match_is_followed_where_opening_a_socket_throws(phone):
    referee, watcher = open_match(phone(), dice="real"), phone()
    watcher.add_init_script("window.WebSocket = function () { throw new DOMException('no'); }")
    visit(watcher, referee.url)
    type_dice(referee, "2 5 6")
    at_rest(watcher, 1)


def test_a_browser_that_cannot_read_the_scripts_is_told_so(phone, console):
    console.allow("SyntaxError|reserved word")
    page = phone()
    page.goto("/")
    expect(page.locator(".too-old")).to_be_hidden()
    newer = {"body": "let @", "content_type": "text/javascript"}
    page.route("**/lib/dom.js", lambda route: route.fulfill(**newer))
    page.reload()
    expect(page.locator(".too-old")).to_be_visible()


def test_a_language_named_in_a_link_is_kept_and_its_plurals_reach_the_scripts(phone):
    page = phone()
    page.goto("/rules?lang=pl")
    page.click("#back")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    page.wait_for_load_state()
    said = page.evaluate(
        """async () => {
          const { plural } = await import("/static/js/lib/words.js");
          return [1, 2, 5, 22].map((n) => plural("{n} page", "{n} pages", n));
        }"""
    )
    assert said == ["1 strona", "2 strony", "5 stron", "22 strony"]
