"""Nothing is lost, nothing is rolled twice, and nobody is stuck."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    at_rest,
    balls,
    choose,
    confirm,
    score,
    shoot,
    sit_down,
    start,
    tap,
    type_dice,
    view_of,
    visit,
)
from tests.servers import Server, wait_until

pytestmark = pytest.mark.slow

NO_NETWORK = r"net::ERR_|WebSocket connection"
RUN = ("1 3 3", "1 4 4", "1 0 7")


def two_phones(phone, way="real"):
    """Ania, about to break, and Bartek."""
    ania = start(
        phone(), way, "Ania", race=11, breaker=0, **{"opponent": "online"} if way == "real" else {}
    )
    return ania, sit_down(phone(), ania.url, "Bartek")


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
    ania = start(phone(), "real", "Ania", "Bartek", breaker=0)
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
    ania = start(phone(), "online", "Ania", race=11, breaker=0)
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
        ania, bartek = two_phones(lambda: phone(base_url=address), "online")
        shoot(ania, bartek)
        celina = start(phone(base_url=address), "computer", "Celina", breaker=1)

        server.kill()
        for page in (ania, bartek, celina):
            expect(page.locator("#connection")).to_have_text("Reconnecting…")
        server.command[-1] = "0"
        server.start()
        for page in (ania, bartek, celina):
            expect(page.locator("#connection")).to_have_text("Live")
        shoot(ania, bartek)
        expect(celina.locator("main")).not_to_have_attribute("data-shots", "0")


def test_a_shot_whose_answer_is_lost_is_retried_and_rolled_once(phone, console, server):
    console.allow(NO_NETWORK)
    page, attempts = phone(), []

    def lose_the_first_answer(route):
        attempts.append(route.request.headers["idempotency-key"])
        if len(attempts) > 1:
            return route.continue_()
        url = route.request.url.replace("party.test", "127.0.0.1")
        headers = {**route.request.headers, "origin": server.url}
        assert route.fetch(url=url, headers=headers).ok
        return route.abort()

    page.route("**/shots*", lose_the_first_answer)
    start(page, "here")
    with page.expect_response("**/shots*"):
        tap(page)
    assert view_of(at_rest(page, 1))["shot_count"] == 1
    assert len(attempts) > len(set(attempts))


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_flurry_of_taps_rolls_once_and_then_only_skips(phone, motion):
    page = phone(reduced_motion=motion)
    page.clock.install()
    start(page, "here", race=11)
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

    page.clock.resume()
    page.wait_for_timeout(450)
    shoot(page)


def test_a_second_tab_that_is_behind_cannot_roll_again(phone, console):
    console.allow(r"409.*/shots")
    first = start(phone(), "here", race=11)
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


def test_a_seat_moves_to_another_device_by_a_tap(phone, console):
    console.allow(r"403.*/seats")
    ania, _ = two_phones(phone, "online")
    choose(ania, "#move")
    link = ania.input_value("#moving input")
    assert ania.evaluate("JSON.stringify(localStorage)").count(link.split("=")[-1]) == 0
    tablet = visit(phone(), link)
    assert not tap(tablet)
    confirm(tablet, "Move the seat here")
    expect(ania.locator("#roll")).to_have_text("You are watching")
    expect(tablet).to_have_url(ania.url)
    shoot(tablet, ania)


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
    expect(ania.locator("#banner")).to_contain_text("The players agree to stop. Ania wins 1–0.")


def test_on_one_device_either_player_can_resign(phone):
    page = start(phone(), "here", "Ania", "Bartek")
    choose(page, "#resign")
    confirm(page, "Bartek")
    expect(page.locator("#banner")).to_contain_text("Bartek resigns. Ania wins the match.")
    assert score(page) == [0, 0]


def test_a_match_whose_shooter_has_gone_can_be_claimed(phone):
    ania, bartek = two_phones(phone)
    ania.close()
    expect(bartek.locator("#player-0 .presence")).to_have_text("away")
    bartek.get_by_role("button", name="Claim the match").click()
    assert wait_until(lambda: view_of(bartek)["ending"]) == "abandoned"
    expect(bartek.locator("#banner")).to_contain_text("Ania leaves the table.")


def test_a_drumming_thumb_does_not_press_the_key_that_takes_the_rolls_place(phone):
    page = phone()
    page.goto("/learn")
    for step in range(1, 4):
        page.click("#roll")
        expect(page.locator("#progress")).to_have_attribute("value", str(step))
    # The page taps for itself, since a busy machine would space a test's taps too widely.
    page.evaluate(
        """async () => {
          const { left, width, bottom } = document.querySelector("#roll").getBoundingClientRect();
          const [clientX, clientY] = [left + width / 2, bottom - 20];
          for (let onKeys = 0, taps = 0; onKeys < 10 && taps < 400; taps++) {
            const target = document.elementFromPoint(clientX, clientY);
            if (target.closest(".key")) onKeys++;
            const tap = new MouseEvent("click", { clientX, clientY, detail: 1, bubbles: true });
            target.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: 1e9 + taps }));
            await new Promise((resolve) => setTimeout(resolve, 100));
          }
        }"""
    )
    expect(page.locator("#progress")).to_have_attribute("value", "4")
    page.click(".key[data-face='5']")
    expect(page.locator("#progress")).to_have_attribute("value", "5")
