"""Party night in a real browser: a host, a TV and guests, each on a device of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.hosting_a_party import TV, at_table, go_to_table, press, win_here
from tests.browser.line import Line
from tests.browser.playing import type_dice
from tests.clients import http
from tests.party.hosts import Host

pytestmark = pytest.mark.slow


def on_a_bad_line(page):
    """Every answer is late, and the first to each request for a key is lost."""
    line = Line(page)
    line.delay(ms=150)
    line.lose("POST /api/tournaments(/.*/guests)?$")
    return page


def test_an_evening_on_bad_lines_runs_through_every_mishap_to_the_podium(phone, server, console):
    host = on_a_bad_line(phone())
    host.goto("/party")
    host.locator("[name=list]").fill("Guests:\n1. Ania\n2. Bartek, Celina\n3. ANIA")
    expect(host.locator(".preview li")).to_have_text(["Ania", "Bartek", "Celina"])
    expect(host.locator(".preview")).to_contain_text("Ania is on the list again, as ANIA")
    expect(host.locator(".preview")).to_be_in_viewport()
    host.get_by_text("Knockout", exact=True).click()
    host.get_by_label("Race to").fill("1")
    host.get_by_label("Real", exact=True).check()
    host.get_by_text("More settings").click()
    host.get_by_label("In the list’s order").check()
    assert_accessible(host)
    press(host, "Open the lobby")
    link = host.locator("#lobby-share input").input_value()
    api = Host(http(server.url), link.rpartition("/")[2])

    tv = phone(viewport=TV)
    tv.goto(f"{link}/tv")
    expect(tv.get_by_role("img", name="QR code of the link")).to_be_visible()

    # Two guests' phones are pages. The others act through the API, which costs far less.
    celina, ewa = on_a_bad_line(phone()), on_a_bad_line(phone())
    celina.goto(link)
    celina.locator("#join").get_by_role("button", name="Celina").click()
    others = {name: api.guest(name) for name in ("Ania", "Darek")}
    ewa.goto(link)
    ewa.get_by_label("Your name").fill("Ewa")
    press(ewa, "Join")
    expect(tv.locator(".arrivals .here")).to_have_count(4)
    assert_accessible(host)
    press(host, "Start the tournament")
    press(host, "Make the draw")
    expect(tv.locator(".box.bye")).to_have_count(3)
    at_table(celina, "Bartek", "Celina")

    # A late arrival takes Celina's bye, so her phone leaves the match that had not begun.
    api.guest("Filip")
    expect(celina.locator(".ticket h2")).to_contain_text("Filip")
    press(celina, "Stay here for now")

    # A withdrawal.
    host.get_by_label("Standings", exact=True).check()
    press(host, "Filip")
    press(host, "Withdraw")
    expect(host.get_by_role("dialog")).to_contain_text("Withdraw Filip?")
    press(host, "Withdraw")
    expect(tv.locator(".box.done")).to_contain_text("w/o")
    go_to_table(celina, "Bartek", "Celina")

    # A wrong result, found after the next match has begun.
    api.key = host.evaluate(f"JSON.parse(localStorage['nineball:tournament:{api.id}']).host")
    api.enter("Darek")
    expect(ewa.locator(".ticket h2")).to_have_text("Your final place: 5")
    view = api.table_of("Ania").view
    shooter = view["players"][view["shooter"]]
    others[shooter].table_of(shooter).shoot(dice=[2, 5, 6], version=view["version"])
    host.get_by_label("Matches", exact=True).check()
    host.locator(".match.done", has_text="Ewa").click()
    host.get_by_role("spinbutton", name="Darek").fill("0")
    host.get_by_role("spinbutton", name="Ewa").fill("1")
    press(host, "Save the score")
    expect(host.locator("dialog .notice + * .matches .name")).to_have_text(["Ania", "Darek"])
    assert_accessible(host)
    press(host, "Confirm")
    expect(host.locator("[data-key=voided] .match", has_text="Ania")).to_have_count(1)
    expect(ewa.locator(".ticket h2")).to_contain_text("Ania")
    press(ewa, "Stay here for now")

    # The server is killed, and nobody reloads.
    console.allow("net::ERR_|WebSocket connection")
    server.kill()
    expect(tv.locator("#connection")).to_have_text("Reconnecting…")
    server.start()
    win_here(celina, "Celina", api.table_of("Celina").view)
    expect(celina.locator("#onward")).to_be_visible()
    api.enter("Ewa")
    expect(tv.locator("#odds li b")).to_have_text(["50%", "50%"])
    expect(celina.locator("#onward")).to_have_text("Next: Ewa")
    celina.click("#onward")
    at_table(celina, "Ewa", "Celina")
    go_to_table(ewa, "Ewa", "Celina")
    view = api.table_of("Ewa").view
    if view["players"][view["shooter"]] == "Celina":
        type_dice(celina, "2 5 6")
        expect(ewa.locator("main")).to_have_attribute("data-shots", "1")
    type_dice(ewa, "9 9 1")
    ewa.click("#onward")

    expect(tv.locator(".podium .names")).to_have_text(["Ewa", "Celina", "AniaBartek"])
    expect(tv.locator(".awards")).to_contain_text("Luckiest")
    expect(ewa.locator(".ticket h2")).to_have_text("You are the champion!")
    assert_accessible(tv)
    assert_accessible(ewa)
    with host.expect_download() as download:
        host.get_by_role("button", name="Standings (CSV)").click()
    assert '1,"Ewa"' in download.value.path().read_text(encoding="utf-8-sig")


def test_a_host_uploads_a_list_fills_a_seat_and_moves_places_between_phones(phone, console):
    host = phone(locale="pl")
    host.goto("/party")
    upload = "Lp.;Imię\r\n1;Łucja\r\n;\r\n2;<b>Żaneta</b>\r\n".encode("cp1250")
    host.set_input_files("[name=file]", {"name": "a.csv", "mimeType": "text/csv", "buffer": upload})
    expect(host.locator(".preview li")).to_have_text(["Łucja", "<b>Żaneta</b>"])
    press(host, "Otwórz zapisy")

    press(host, "Dodaj graczy")
    press(host, "Dodaj")
    expect(host.locator(".guest")).to_have_count(3)
    assert_accessible(host)
    host.keyboard.press("Escape")
    press(host, "Łucja")
    host.get_by_role("spinbutton", name="Fory, w rundach").fill("1")
    press(host, "Zapisz")
    host.locator(".guest", has_text="fory: 1").click()
    press(host, "Przenieś to miejsce na telefon")
    guest = phone()
    guest.goto(host.locator("#details .share input").input_value())
    expect(guest.locator(".ticket")).to_contain_text("Łucja")
    assert "#" not in guest.url

    host.keyboard.press("Escape")
    press(host, "Menu")
    press(host, "Prowadź z innego urządzenia")
    expect(host.locator("#details-title")).to_have_text("Prowadź z innego urządzenia")
    console.allow("403.*/role")
    laptop = phone()
    laptop.goto(host.locator("#details .share input").input_value())
    expect(laptop.get_by_role("button", name="Start the tournament")).to_be_visible()
    expect(host.locator("#lost-place")).to_have_text(
        "Turniej jest teraz prowadzony z innego urządzenia."
    )
    expect(host.locator("#host")).to_be_hidden()


def test_the_form_suggests_a_format_until_the_host_picks_one(phone):
    page = phone()
    page.goto("/party")
    expect(page.locator("[value=round-robin]")).to_be_checked()
    page.get_by_label("Players expected").fill("40")
    expect(page.locator("[data-estimate=round-robin]")).to_have_text("for 2 to 32 players")
    expect(page.locator("[value=swiss]")).to_be_checked()
    page.get_by_text("Knockout", exact=True).click()
    page.get_by_label("Players expected").fill("8")
    expect(page.locator(".suggestion")).to_contain_text("Round robin, race to 2")
    expect(page.locator("[value=knockout]")).to_be_checked()
    timed = page.get_by_label("Finish on time")
    expect(timed).to_be_hidden()
    press(page, "Use it")
    expect(page.locator("[value=round-robin]")).to_be_checked()

    timed.check()
    page.get_by_label("Minutes at hand").first.fill("75")
    press(page, "Open the lobby")
    expect(page.locator("#terms")).to_contain_text("75 min")
    press(page, "Settings")
    expect(page.locator("#change-terms [name=minutes]")).to_have_value("75")
    expect(timed).to_be_checked()


def test_a_late_guest_confirms_their_name_and_is_told_of_a_correction(phone, server):
    api = Host.opening(http(server.url), "Ania", "Bartek", race=1, dice="real")
    page = phone()
    page.goto(f"/t/{api.id}")
    expect(page.locator("#unclaimed")).to_contain_text("ask the host")
    page.locator("#join").get_by_role("button", name="Ania").click()
    press(page, "That is me")
    go_to_table(page, "Ania", "Bartek")
    match = api.win("Ania").id
    expect(page.locator("#onward")).to_have_text("See the podium")
    api.post(f"matches/{match}/score", score=[0, 1])
    expect(page.locator("#toast")).to_have_text(
        "Bartek wins. The host entered the score. 1–\u20600"
    )
