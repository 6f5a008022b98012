"""Small parties and weekly clubs: winner stays on, Swiss, one shared phone, and seasons."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.app import on_both_transports
from tests.browser.checks import assert_accessible
from tests.browser.hosting_a_party import (
    TV,
    answer,
    as_guest,
    as_host,
    assert_nothing_cut,
    at_table,
    hold,
    press,
    win_here,
)
from tests.browser.line import Line
from tests.browser.playing import type_dice
from tests.clients import http
from tests.party.hosts import Host

pytestmark = pytest.mark.slow


def rows(page, table=".standings"):
    return page.locator(f"{table} tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.cells].map((cell) => cell.innerText).join(' '))"
    )


def test_four_friends_play_winner_stays_on_from_names_and_one_tap(phone, server):
    page = phone()
    line = Line(page)
    line.delay(ms=300)
    line.lose("POST /api/tournaments$")
    page.goto("/winner-stays")
    page.keyboard.type("Ania\nBartek\nCelina\nDarek")
    page.get_by_text("Time limit, forfeits and more").click()
    page.get_by_label("Real", exact=True).check()
    page.get_by_label("A number").check()
    page.get_by_label("Items for each player").fill("2")
    page.get_by_label("Time limit, in minutes").fill("45")
    assert_accessible(page)
    page.get_by_role("button", name="Start").dblclick()
    at_table(page, "Ania", "Bartek")
    line.mend()
    [id] = page.evaluate("Object.keys(localStorage).filter((k) => k.includes(':tournament:'))")
    api = Host(http(server.url), id.rpartition(":")[2])
    api.key = page.evaluate("(id) => JSON.parse(localStorage[id]).host", id)

    page.get_by_role("link", name="Back to the tournament").first.click()
    expect(page.locator("#for-host")).to_contain_text("Queue: Celina, Darek")
    press(page, "Play on this device")
    at_table(page, "Ania", "Bartek")
    win_here(page, "Ania", api.table_of("Ania").view)
    page.click("#forfeit-done")
    expect(page.locator(".tournament-standing")).to_have_text(
        "Ania: 1 win in a row · Queue: Darek, Bartek"
    )
    expect(page.locator("#onward")).to_contain_text("Celina")
    page.click("#onward")
    at_table(page, "Ania", "Celina")
    api.win("Ania")

    tv = phone(viewport=TV)
    tv.goto(f"/t/{api.id}/tv")
    expect(tv.locator("#countdown")).to_have_text(re.compile(r"4\d:\d\d left"))
    expect(tv.locator(".streak")).to_have_text("Ania: 2 wins in a row")
    guest = as_guest(phone(), api, "Ewa")
    expect(guest.locator(".ticket h2")).to_have_text("2 players are ahead of you.")
    expect(guest.locator("#stakes")).to_contain_text("The loser of each round gives up a forfeit.")
    expect(tv.locator(".queue .name")).to_have_text(["Bartek", "Celina", "Ewa"])
    press(guest, "Leave the queue")
    answer(guest, "Leave the queue")
    expect(tv.locator(".queue .name")).to_have_text(["Bartek", "Celina"])
    press(guest, "Join the queue again")
    expect(tv.locator(".queue .name")).to_have_text(["Bartek", "Celina", "Ewa"])
    assert_accessible(tv)

    page.goto(f"/t/{api.id}")
    press(page, "Finish now")
    expect(page.locator("#details")).to_contain_text("Ania takes the title")
    answer(page, "Finish")
    expect(tv.locator(".podium [data-place='1']")).to_contain_text("Ania")

    lost = line.lose("POST .*/again")
    press(page, "Play again")
    at_table(page, "Ania", "Bartek")
    expect(guest.locator(".ticket h2")).to_have_text("2 players are ahead of you.")
    expect(tv.locator(".queue .name")).to_have_text(["Celina", "Darek", "Ewa"])
    assert lost.hits == 1

    page.goto("/winner-stays")
    expect(page.locator("[name=list]")).to_be_empty()
    press(page, "Darek")
    expect(page.locator("[name=list]")).to_have_value("Darek\n")


def test_a_swiss_keeps_to_its_tables_and_the_tv_counts_down_whatever_its_clock_says(phone, server):
    guests = "Ania", "Bartek", "Celina", "Darek", "Ewa", "Filip", "Gosia"
    api = Host.opening(http(server.url), *guests, format="swiss", race=1, dice="real", tables=2)
    host, tv = as_host(phone(), api), phone(viewport=TV)
    tv.add_init_script("Date.now = () => 0")
    tv.goto(f"/t/{api.id}/tv")
    expect(tv.locator(".side .match.ready small")).to_have_text(["Table 1", "Table 2"])
    expect(tv.locator(".spare .match")).to_have_count(1)
    expect(tv.locator(".standings thead")).to_contain_text("Buchholz")
    expect(tv.locator(".standings small")).to_have_text(["bye"])

    press(host, "Menu")
    answer(host, "Tables, or sets of dice")
    host.locator("#set-tables input").fill("3")
    answer(host, "Save")
    expect(tv.locator(".side .match.ready")).to_have_count(3)

    press(host, "Menu")
    answer(host, "Set a time limit")
    host.get_by_label("Minutes from now").fill("90")
    answer(host, "Start the countdown")
    expect(tv.locator("#countdown")).to_have_text(re.compile(r"1:29:\d\d left"))
    tv.route("**/deadline*", lambda route: route.fulfill(json={"seconds_left": 0}))
    with tv.expect_request("**/time-up*"):
        tv.reload()
    expect(tv.locator("#countdown")).to_have_text("Time is up: last matches")

    press(host, "Menu")
    answer(host, "Set a time limit")
    answer(host, "Remove the limit")
    expect(tv.locator("#countdown")).to_be_hidden()


@on_both_transports
def test_a_season_starts_with_a_tournament_on_one_phone_passed_round(phone, transport):
    page = phone()
    page.goto("/season")
    page.get_by_label("Name of the season").fill("Thursdays")
    press(page, "Start the season")
    page.get_by_role("link", name="Set up the first evening").click()
    page.locator("[name=list]").fill("Ania, Bartek, Celina")
    page.get_by_text("Knockout", exact=True).click()
    page.get_by_label("Race to").fill("1")
    page.get_by_label("Real", exact=True).check()
    press(page, "Open the lobby")
    press(page, "Start the tournament")
    answer(page, "Make the draw")
    for needs_a_server in ("#joining", "#host [data-link=tv]"):
        expect(page.locator(needs_a_server)).to_be_visible(visible=transport == "http")

    press(page, "Play on this device")
    for onward in ("Next: ", "See the podium"):
        expect(page.locator("#ending")).to_be_hidden()
        type_dice(at_table(page), "9 9 1")
        page.get_by_role("link", name=onward).click()
    champion = page.locator(".podium [data-place='1'] .names").inner_text()
    page.get_by_role("link", name="The season’s table").click()
    page.locator(".standings a").first.click()
    expect(page.locator("h1")).to_have_text(champion)
    page.go_back()
    expect(page.locator("h1")).to_have_text("Thursdays")

    page.goto("/")
    page.get_by_role("link", name="Winner stays").click()
    page.locator("[name=list]").fill("Ania, Bartek, Celina")
    page.get_by_label("Part of a season").select_option(label="Thursdays")
    press(page, "Start")
    at_table(page, "Ania", "Bartek")


def test_three_evenings_give_the_table_worked_out_separately(phone, server):
    client = http(server.url)
    season = client.post("/api/seasons", json={"title": "Thursdays"}).json()

    def play(api, *ranking):
        """Everyone beats those after them."""
        while live := api.live():
            score = [
                int(n == min(live[0]["players"], key=ranking.index)) for n in live[0]["players"]
            ]
            assert api.post(f"matches/{live[0]['id']}/score", score=score).status_code == 200

    def evening(*ranking):
        api = Host.opening(client, *ranking, format="round-robin", race=1)
        play(api, *ranking)
        return api.view["code"]

    page = phone()
    hold(page, "season", {"id": season["id"], "key": season["key"]})
    page.goto(f"/s/{season['id']}")
    expect(page.locator("h1")).to_have_text("Thursdays")
    for code in (evening("Ania", "Bartek", "Celina"), evening("Bartuś", "ANIA", "Celina", "Darek")):
        press(page, "Menu")
        answer(page, "Add a finished tournament")
        page.get_by_label("short code or link").fill(code)
        answer(page, "Add")

    page.locator(".standings").get_by_role("link", name="Bartuś").click()
    press(page, "Rename or merge")
    page.get_by_label("is the same person as").select_option(label="Bartek")
    answer(page, "Merge")
    expect(page.locator("h1")).to_have_text("Bartek")
    expect(page.locator(".rows a", has_text="Celina").locator(".record")).to_have_text("2–0")
    press(page, "Rename or merge")
    page.get_by_label("Name", exact=True).fill("Bartosz")
    answer(page, "Rename")
    expect(page.locator("h1")).to_have_text("Bartosz")
    assert_accessible(page)

    page.get_by_role("link", name="The season’s table").click()
    press(page, "Same players again")
    answer(page, "Celina")
    page.get_by_label("Anyone new?").fill("Ewa")
    answer(page, "Open the lobby")
    expect(page.locator(".guest")).to_have_count(4)
    id = page.url.rpartition("/")[2]
    looking_on = phone()
    looking_on.goto(f"/s/{season['id']}")
    expect(looking_on.locator(".race li").first).to_have_text("1Ania: 2, 4")
    api = Host(
        client, id, page.evaluate(f"JSON.parse(localStorage['nineball:tournament:{id}']).key")
    )
    api.post("start")
    play(api, "Ania", "Darek", "Bartosz", "Ewa")

    page.get_by_role("link", name="The season’s table").click()
    expect(page.locator("#facts")).to_have_text("3 evenings · 5 players")
    assert rows(page) == [
        "1 Ania 2 7 1 3",
        "2 Bartosz 1 5 3 3",
        "3 Darek 0 2 4 2",
        "4 Celina 0 1 4 2",
        "5 Ewa 0 0 3 1",
    ]
    expect(page.locator(".race li").first).to_have_text("1Ania: 2, 4, 7")
    assert_nothing_cut(page)
    assert_accessible(page)
    press(page, "Menu")
    with page.expect_download() as download:
        answer(page, "Standings (CSV)")
    assert "Bartosz" in download.value.path().read_text(encoding="utf-8-sig")


def test_a_seasons_host_gets_the_evenings_key_though_the_answer_was_lost(phone, server):
    season = http(server.url).post("/api/seasons", json={"title": "Thursdays"}).json()
    page = phone()
    line = Line(page)
    hold(page, "season", {"id": season["id"], "key": season["key"], "title": "Thursdays"})
    page.goto(f"/party#season={season['id']}")
    page.locator("[name=list]").fill("Ania\nBartek")
    lost = line.lose("POST /api/tournaments$", times=None)
    press(page, "Open the lobby")
    line.wait_for(lost)
    page.goto(f"/s/{season['id']}")
    expect(page.locator("#evenings .champion")).to_have_text(["Not started yet"])
    line.mend()
    page.get_by_role("link", name="Go to this evening").click()
    press(page, "Start the tournament")
    answer(page, "Make the draw")
    expect(page.locator("#panel .match")).to_be_visible()
    page.goto(f"/s/{season['id']}")
    expect(page.locator("#evenings .champion")).to_have_text(["In play"])
    expect(page.locator("#table")).to_contain_text("Walkovers and byes do not count here")


def test_a_season_is_kept_right_though_the_first_answer_to_each_change_is_lost(
    phone, server, console
):
    console.allow("404.*/merges|409.*/splits|403.*/role")
    client = http(server.url)
    first = Host.opening(client, "Ania", "Bartek", race=1)
    second = Host.opening(client, "Bartuś", *"CDEFGHI", race=1)
    first.enter("Ania")
    second.enter("Bartuś")
    page = phone()
    line = Line(page)
    routes = "seasons", "tournaments", "merges", "splits", "title"
    losses = [line.lose(f"(POST|PUT) .*/{route}$") for route in routes] + [line.lose("DELETE")]
    hold(page, "tournament", {"id": second.id, "key": second.key, "host": second.key})
    as_host(page, first)
    page.get_by_role("link", name="Add to a season").click()
    page.wait_for_url("**/season#*")
    page.get_by_label("Name of the season").fill("Thursdays")
    press(page, "Start the season")
    expect(page.locator("#facts")).to_have_text("1 evening · 2 players")
    id = page.url.rpartition("/")[2]

    def change(*buttons):
        for name in buttons:
            answer(page, name)
        expect(page.locator("dialog[open]")).to_have_count(0)

    press(page, "Menu")
    answer(page, "Add a finished tournament")
    page.get_by_label("short code or link").fill(second.view["code"].lower())
    change("Add")
    assert first.view["season"] == second.view["season"] == id
    expect(page.locator(".race")).to_contain_text("The chart shows the first 8 of 10 players.")

    page.locator(".standings").get_by_role("link", name="Bartuś").click()
    press(page, "Rename or merge")
    page.get_by_label("is the same person as").select_option(label="Bartek")
    change("Merge")
    expect(page.locator("h1")).to_have_text("Bartek")
    press(page, "Rename or merge")
    change("Bartuś is someone else after all")

    page.get_by_role("link", name="The season’s table").click()
    press(page, "Menu")
    answer(page, "Rename the season")
    page.get_by_label("Name of the season").fill("Fridays")
    change("Save")
    press(page, "Menu")
    answer(page, "Take an evening out")
    page.locator("#details .rows button").first.click()
    change("Take it out")
    expect(page.locator("#facts")).to_have_text("1 evening · 2 players")
    assert [each.hits for each in losses] == [1] * 6

    press(page, "Menu")
    answer(page, "Host from another device")
    token = page.locator("#details .share input").input_value().rpartition("=")[2]
    assert (
        client.post(f"/api/seasons/{id}/keys", json={"token": token}).json()["title"] == "Fridays"
    )
    with page.expect_response("**/role*"):
        page.reload()
    expect(page.locator(".standings")).to_be_visible()
    expect(page.get_by_role("button", name="Same players again")).to_be_hidden()


def season_of(client, evening):
    season = client.post("/api/seasons", json={"title": "Thursdays"}).json()
    client.post(
        f"/api/seasons/{season['id']}/tournaments",
        json={"tournament": evening.id},
        headers={"Authorization": f"Bearer {season['key']}"},
    ).raise_for_status()
    return season


def test_a_player_has_no_place_in_an_evening_until_it_is_over(phone, server, opening):
    api = opening("Ania", "Bartek", format="round-robin")
    page = phone()
    page.goto(f"/s/{season_of(http(server.url), api)['id']}")
    page.locator(".standings").get_by_role("link", name="Bartek").click()
    evening = page.locator(f"#player a[href$='{api.id}']")
    expect(evening).to_contain_text("In play")
    api.enter("Ania", "Bartek")
    page.reload()
    expect(evening).to_contain_text("Place 2")


def test_typed_minutes_replace_those_that_the_box_suggests(phone, opening):
    host = as_host(phone(), opening("Ania", "Bartek", format="round-robin"))
    press(host, "Finish now")
    answer(host, "Set a time limit")
    minutes = host.get_by_label("Minutes from now")
    minutes.tap()
    host.keyboard.type("15")
    expect(minutes).to_have_value("15")


def test_a_newcomer_whose_name_is_near_a_regulars_is_asked_about(phone, server, opening):
    client = http(server.url)
    season = season_of(client, opening("Łukasz", "Michał", "Ania"))
    page = phone()
    hold(page, "season", {"id": season["id"], "key": season["key"]})
    page.goto(f"/s/{season['id']}")
    press(page, "Same players again")
    answer(page, "Łukasz")
    page.get_by_label("Anyone new?").fill("Lukasz, Michal, Ewa")
    answer(page, "Open the lobby")
    expect(page.locator("#question")).to_contain_text("Łukasz is already in this season.")
    answer(page, "No, the same person")
    answer(page, "Yes, add Michal")
    expect(page.locator(".guest")).to_have_count(5)
    players = Host(client, page.url.rpartition("/")[2], None).view["players"]
    assert {each["name"] for each in players} == {"Łukasz", "Michał", "Ania", "Michal", "Ewa"}


def test_play_again_names_those_whom_it_leaves_out(phone, opening):
    api = opening("Ania", "Bartek", "Celina", "Darek", format="winner-stays")
    api.enter("Ania", "Bartek")
    api.post("withdrawals", players=[3]).raise_for_status()
    host = as_host(phone(), api)
    api.post("finish").raise_for_status()
    expect(host.get_by_text("Without those who left: Darek.")).to_be_visible()


def test_an_evening_that_has_not_started_is_not_counted(phone, server, opening):
    season = season_of(http(server.url), opening("Ania", "Bartek", lobby=True))
    page = phone()
    page.goto(f"/s/{season['id']}")
    expect(page.locator("#evenings")).to_contain_text("Not started yet")
    expect(page.locator("#facts")).to_be_empty()


def test_a_device_that_hands_a_season_over_is_told_what_stays_and_when_it_has_gone(
    phone, server, console
):
    console.allow("403.*/role")
    season = http(server.url).post("/api/seasons", json={"title": "Fridays"}).json()
    old = phone()
    hold(old, "season", {"id": season["id"], "key": season["key"]})
    old.goto(f"/s/{season['id']}")
    expect(old.locator("#next .button").first).to_be_visible()
    old.click("[data-opens=menu]")
    with old.expect_response(re.compile("/handover")) as handover:
        old.click("#move")
    expect(old.locator("#details")).to_contain_text("Move each from its own menu.")
    phone().goto(f"/s/{season['id']}#move={handover.value.json()['token']}")
    expect(old.locator("#toast")).to_have_text("Hosting has moved to another device.")
    expect(old.locator("#details")).to_be_hidden()
    expect(old.locator("#organiser-menu")).to_have_attribute("hidden", "")
