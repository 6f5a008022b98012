"""Nothing is lost, nothing is rolled twice, and nobody is stuck."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting_a_party import assert_nothing_cut
from tests.browser.line import Line
from tests.browser.playing import (
    at_rest,
    balls,
    blank,
    choose,
    confirm,
    hand_key,
    open_match,
    score,
    sheet_of,
    shoot,
    sit_down,
    start,
    two_phones,
    type_dice,
    view_of,
    visit,
)
from tests.clients import http
from tests.party.hosts import Host
from tests.servers import Server, wait_until

pytestmark = pytest.mark.slow

NO_NETWORK = r"net::ERR_|WebSocket connection"
RUN = ("1 3 3", "1 4 4", "1 0 7")


def places(page):
    """Where each ball lies, to the nearest unit."""
    moves = page.locator(".pool-ball:visible").evaluate_all(
        "(all) => all.map((ball) => ball.getAttribute('transform'))"
    )
    return [[round(float(n)) for n in re.findall(r"[\d.]+", move)] for move in moves]


def test_a_reload_keeps_the_seat_and_every_ball_where_it_lay(phone):
    ania, _ = two_phones(phone)
    type_dice(ania, *RUN)
    before = places(ania)
    ania.reload()
    assert places(at_rest(ania, 3)) == before
    type_dice(ania, "0 0 8")
    assert balls(ania) == [5, 6, 7, 8, 9]


def test_a_phone_that_lost_its_network_says_so_then_plays_out_what_it_missed(phone, console):
    console.allow(NO_NETWORK)
    ania, bartek = two_phones(phone)
    bartek.context.set_offline(True)
    expect(bartek.locator("#connection")).to_have_text("Reconnecting…")
    type_dice(ania, *RUN)
    bartek.context.set_offline(False)
    at_rest(bartek, 3)
    expect(bartek.locator("#connection")).to_have_text("Live")
    assert re.findall(r"Ania pockets the (\d)", bartek.inner_text("[role=log]")) == list("341")
    assert places(bartek) == places(ania)


def test_a_socket_that_dies_without_closing_is_replaced(phone):
    ania = open_match(phone(), dice="real")
    sockets, dead = [], set()

    def relay(socket):
        sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda message: socket in dead or socket.send(message))

    watcher = phone()
    watcher.route_web_socket("**/live*", relay)
    expect(visit(watcher, ania.url).locator("#connection")).to_have_text("Live")
    dead.update(sockets)
    type_dice(ania, "1 3 3")
    at_rest(watcher, 1)
    expect(watcher.locator("#connection")).to_have_text("Live")
    assert len(sockets) > len(dead)


def test_a_network_that_forbids_sockets_still_plays(phone):
    ania = open_match(phone(), "Ania", race=11)
    bartek = phone()
    bartek.route_web_socket("**/live*", lambda socket: socket.close())
    sit_down(bartek, ania.url, "Bartek")
    expect(bartek.locator("#connection")).to_have_text("Slow link")
    expect(ania.locator("#player-1 .presence")).to_have_text("here")
    shoot(ania, bartek)


def test_a_page_back_from_the_browsers_cache_catches_up(phone):
    ania, bartek = two_phones(phone)
    transition = "(kind) => dispatchEvent(new PageTransitionEvent(kind, { persisted: true }))"
    bartek.evaluate(transition, "pagehide")
    expect(ania.locator("#player-1 .presence")).to_have_text("away")
    type_dice(ania, "1 3 3")
    bartek.evaluate(transition, "pageshow")
    at_rest(bartek, 1)
    expect(ania.locator("#player-1 .presence")).to_have_text("here")


def test_seats_and_the_computers_turn_outlive_a_killed_server(phone, console, tmp_path):
    console.allow(NO_NETWORK)
    with Server(tmp_path / "db.sqlite", "--computer-pause", "60000") as server:
        address = f"http://party.test:{server.port}"
        ania, bartek = two_phones(lambda: phone(base_url=address), dice="virtual")
        shoot(ania, bartek)
        celina = open_match(phone(base_url=address), "Celina", computer="perfect", breaker=1)

        server.kill()
        for page in (ania, bartek, celina):
            expect(page.locator("#connection")).to_have_text("Reconnecting…")
        server.command[-1] = "0"
        server.start()
        for page in (ania, bartek, celina):
            expect(page.locator("#connection")).to_have_text("Live")
        shoot(ania, bartek)
        expect(celina.locator("main")).not_to_have_attribute("data-shots", "0")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_flurry_of_taps_rolls_once_and_then_only_skips(phone, motion):
    page = phone(reduced_motion=motion)
    page.clock.install()
    open_match(page, race=11)
    # With time standing still, only a tap can end the animation.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
    roll = page.locator("#roll")
    roll.dblclick()
    while page.get_attribute("main", "data-shots") == "0":
        roll.dispatch_event("click")
    roll.dispatch_event("click")
    page.press("main", "9")
    page.press("main", "Enter")
    assert view_of(at_rest(page, 1))["shot_count"] == 1

    expect(roll).to_be_disabled()
    page.clock.resume()
    shoot(page)


def test_a_second_tab_that_is_behind_cannot_roll_again(phone, console):
    console.allow(r"409.*/shots")
    first = open_match(phone(), race=11)
    second = visit(first.context.new_page(), first.url)
    second.evaluate("dispatchEvent(new Event('pagehide'))")
    shoot(first)
    shoot(second)
    assert view_of(first)["shot_count"] == 1


def test_a_browser_without_storage_keeps_its_seat_through_a_reload(phone):
    page = phone()
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, { get() { throw new DOMException("denied"); } });
        }"""
    )
    start(page, "here", race=11).reload()
    shoot(at_rest(page))


def test_stopping_takes_both_players(phone):
    ania, bartek = two_phones(phone)
    type_dice(ania, "9 9 1")
    for answer in ("Play on", "Agree"):
        expect(ania.locator("#offer")).to_be_hidden()
        choose(ania, "#stop")
        confirm(ania, "Offer to stop")
        expect(bartek.locator("#offer")).to_contain_text("Ania offers to stop")
        expect(ania.locator("#offer")).to_contain_text("You offer")
        bartek.get_by_role("button", name=answer).click()
    expect(ania.locator("#result")).to_contain_text(
        "The players agree to stop. Ania wins 1–\u20600."
    )


def test_on_one_device_either_player_can_resign(phone):
    page = open_match(phone())
    choose(page, "#resign")
    confirm(page, "Bartek")
    expect(page.locator("#result")).to_contain_text("Bartek resigns. Ania wins the match.")
    assert score(page) == [0, 0]


def test_a_match_whose_shooter_has_gone_can_be_claimed(phone):
    ania, bartek = two_phones(phone)
    ania.close()
    expect(bartek.locator("#player-0 .presence")).to_have_text("away")
    bartek.get_by_role("button", name="Claim the match").click()
    assert wait_until(lambda: view_of(bartek)["ending"]) == "abandoned"
    expect(bartek.locator("#result")).to_contain_text("Ania stops playing.")


def test_a_match_that_waits_for_a_friend_can_be_cancelled(phone):
    ania = open_match(phone(), "Ania")
    guest = visit(phone(), ania.url)
    ania.click("#cancel")
    confirm(ania, "Call it off")
    for page in (ania, guest):
        expect(page.locator("#not-playing")).to_contain_text("This match is cancelled.")
    expect(guest.locator("#sit")).to_be_hidden()


def test_a_shooter_who_never_shoots_is_warned_and_then_claimed_against(phone, tmp_path):
    with Server(tmp_path / "db.sqlite", "--claim-after", "2", "--stall-after", "3") as server:
        ania, bartek = two_phones(lambda: phone(base_url=f"http://party.test:{server.port}"))
        expect(ania.locator("#offer")).to_contain_text("Bartek can claim the match")
        expect(bartek.locator("#player-0 .presence")).to_have_text("here")
        bartek.get_by_role("button", name="Claim the match").click()
        expect(ania.locator("#winner")).to_have_text("Bartek wins!")
        for page in (ania, bartek):
            page.goto("about:blank")


def test_the_claim_timer_ignores_a_jump_of_the_phones_clock(phone, tmp_path):
    with Server(tmp_path / "db.sqlite", "--claim-after", "600") as server:
        ania, bartek = two_phones(lambda: phone(base_url=f"http://party.test:{server.port}"))
        ania.goto("about:blank")
        notice = bartek.locator("#offer p")
        expect(notice).to_contain_text("Ania is away")
        bartek.evaluate("() => { const now = Date.now; Date.now = () => now() + 3600e3; }")
        expect(notice).not_to_have_text(notice.inner_text())
        expect(notice).to_contain_text("You can claim the match in 9:")
        bartek.goto("about:blank")


def test_stopping_a_handicap_match_warns_both_players(phone):
    ania, bartek = two_phones(phone, race="5:3")
    expect(ania.locator("#verdict")).to_contain_text("Ania needs 5 rounds, Bartek needs 3.")
    type_dice(ania, "9 9 1")
    choose(ania, "#stop")
    expect(ania.locator("dialog[open]")).to_contain_text("handicap")
    confirm(ania, "Offer to stop")
    expect(bartek.locator("#offer")).to_contain_text("handicap")


def test_an_undo_is_announced_and_two_players_who_both_tap_it_remove_one_shot(phone, console):
    console.allow(r"409.*/undo")
    ania, bartek = two_phones(phone)
    type_dice(ania, *RUN)
    socket = Line(bartek).hold("WS")
    bartek.reload()
    at_rest(bartek, 3)
    ania.click("#undo")
    at_rest(ania, 2)
    bartek.click("#undo")
    socket.end()
    for page in (ania, bartek):
        expect(page.locator("#toast")).to_contain_text(view_of(page)["undone"]["text"])
    assert view_of(at_rest(bartek, 2))["shot_count"] == 2


def test_the_keyboard_plays_on_after_the_menu_closes(phone):
    for dice, keys in [("real", "133"), ("virtual", " ")]:
        page = open_match(phone(has_touch=False), dice=dice)
        page.click("[data-opens=menu]")
        page.keyboard.press("Escape")
        expect(page.locator("main")).to_be_focused()
        page.keyboard.type(keys)
        at_rest(page, 1)


def test_a_thumb_that_taps_on_after_the_win_presses_nothing_and_the_win_can_be_undone(phone):
    page = open_match(phone(), dice="real", race=1)
    keypad = page.locator("#keypad").bounding_box()
    type_dice(page, "9 9 1")
    for button in page.locator("#ending :is(a, button):visible").all():
        box = button.bounding_box()
        assert box["y"] + box["height"] < keypad["y"]

    first = page.url
    page.click("#rematch")
    expect(page).not_to_have_url(first)
    at_rest(page, 0).click("#undo")
    line = Line(page)
    answers = line.hold("POST .*/undo")
    confirm(page, "Take it back")
    line.wait_for(answers)
    page.keyboard.type("133")
    page.reload()
    answers.end()
    expect(page).to_have_url(first)
    assert sheet_of(at_rest(page, 1)) == ["1 3 3"]


def test_a_drumming_thumb_does_not_press_the_key_that_takes_the_rolls_place(phone):
    page = open_match(phone(), race=11)
    # The page taps for itself, since a busy machine would space a test's taps too widely.
    page.evaluate(
        """async () => {
          const { left, width, bottom } = document.querySelector("#roll").getBoundingClientRect();
          const [clientX, clientY] = [left + width / 2, bottom - 20];
          for (let onKeys = 0, taps = 0; onKeys < 10 && taps < 600; taps++) {
            const target = document.elementFromPoint(clientX, clientY);
            if (target.closest(".key[aria-disabled=false]")) onKeys++;
            const tap = new MouseEvent("click", { clientX, clientY, detail: 1, bubbles: true });
            target.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: 1e9 + taps }));
            await new Promise((resolve) => setTimeout(resolve, 150));
          }
        }"""
    )
    assert not any("[" in shot for shot in sheet_of(page))
    assert view_of(page)["placing"]
    expect(page.locator("#toast")).to_contain_text("Pause, then tap.")


def test_a_tournament_match_on_a_shared_phone_sends_a_seed_with_its_first_shot(phone, server):
    with http(server.url) as client:
        host = Host.opening(client, "Ania", "Bartek")
        [match] = host.live()
    page = blank(phone())
    hand_key(page, "tournament", host.id, host.key)
    assert not any(view_of(visit(page, f"/m/{match['id']}"))["seeds"] or [])
    shoot(page)
    assert any(view_of(page)["seeds"])


@pytest.mark.parametrize("locale", ["en", "pl"])
def test_the_rounds_number_stays_whole_beside_a_lost_connection(phone, console, locale):
    console.allow("ERR_INTERNET_DISCONNECTED")
    page = open_match(phone(locale=locale, viewport={"width": 360, "height": 640}))
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_attribute("data-state", "offline", timeout=30_000)
    assert_nothing_cut(page)
