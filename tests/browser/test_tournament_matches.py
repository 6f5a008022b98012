"""A match's page and its review inside a tournament: calls, the host's changes, and Undo."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting_a_party import (
    answer,
    as_guest,
    as_host,
    at_table,
    go_to_table,
    player,
    press,
)
from tests.browser.line import Line
from tests.browser.playing import at_rest, choose, shots_shown, type_dice, view_of

pytestmark = pytest.mark.slow

FOUR = "Ania", "Bartek", "Celina", "Darek"


def test_a_phone_shows_its_table_until_the_first_shot(phone, opening):
    api = opening(*FOUR, tables=2)
    match = api.live()[1]
    page = go_to_table(as_guest(phone(), api, match["players"][0]), *match["players"])
    expect(page.locator(".table-number")).to_have_text("Table 2")
    type_dice(page, "2 5 6")
    expect(page.locator(".table-number")).to_have_count(0)


def test_a_phone_follows_what_the_host_does_to_its_match(phone, opening):
    api = opening("Ania", "Bartek")
    api.guest("Bartek")
    view = api.table_of("Ania").view
    if view["shooter"] == 0:
        api.table_of("Ania").shoot(dice=[2, 5, 6], version=view["version"])
        view = api.table_of("Ania").view
    page = go_to_table(as_guest(phone(), api, "Ania"), "Ania", "Bartek")
    expect(page.locator(".key[data-face='9']")).to_have_attribute("aria-disabled", "true")

    api.request("DELETE", f"players/{player(api, 'Bartek')['number']}/key")
    expect(page.locator(".key[data-face='9']")).to_have_attribute("aria-disabled", "false")
    type_dice(page, "1 2 3")

    number = player(api, "Ania")["number"]
    api.post("withdrawals", players=[number])
    expect(page.locator("#toast")).to_have_text("Bartek wins by walkover.")
    api.post(f"players/{number}/return")
    expect(page).to_have_title("Your match is ready!")
    assert shots_shown(go_to_table(page, "Ania", "Bartek")) == view["shot_count"] + 1

    api.post(f"matches/{view['id']}/score", score=[0, 1])
    expect(page.locator("#toast")).to_have_text(
        "Bartek wins. The host entered the score. 1–\u20600"
    )


def test_a_guest_on_the_review_page_is_called_with_a_sound_and_a_flashing_title(phone, opening):
    api = opening(*FOUR)
    page = phone()
    page.add_init_script(
        """window.tones = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };"""
    )
    as_guest(page, api, "Ania", f"/m/{api.win('Ania').id}/review")
    expect(page.locator(".next-match[data-following]")).to_be_attached()
    page.locator("h1").click()
    title = page.title()
    assert page.evaluate("tones") == 0

    api.win("Bartek")
    expect(page).to_have_title("Your match is ready!")
    expect(page).to_have_title(title)
    assert page.evaluate("tones") > 0
    press(page, "Next: Bartek")
    at_table(page, "Ania", "Bartek")


def test_a_phone_at_a_table_learns_at_once_that_its_place_has_moved(phone, opening, console):
    console.allow("403.*/role")
    api = opening("Ania", "Bartek", dice="real")
    page = as_guest(phone(), api, "Ania")
    go_to_table(page, "Ania", "Bartek")
    page.wait_for_selector("[data-following]", state="attached")
    token = api.post(f"players/{player(api, 'Ania')['number']}/handover").json()["token"]
    api.post("keys", token=token).raise_for_status()
    expect(page.locator("#toast")).to_contain_text("This device no longer plays this match.")


def test_a_phone_that_the_host_frees_is_told_for_good_and_led_to_its_name(phone, opening, console):
    console.allow("403.*/role")
    api = opening("Ania", "Bartek", dice="real")
    page = go_to_table(as_guest(phone(), api, "Ania"), "Ania", "Bartek")
    page.wait_for_selector("[data-following]", state="attached")
    api.request("DELETE", f"players/{player(api, 'Ania')['number']}/key").raise_for_status()
    expect(page.locator("#toast")).to_contain_text("This device no longer plays this match.")
    page.locator(".next-match a", has_text="This device no longer holds its place.").click()
    expect(page.locator("#unclaimed").get_by_text("Ania")).to_be_visible()


def test_a_guest_still_at_the_final_is_called_to_the_next_tournament(phone, opening):
    api = opening("Ania", "Bartek")
    page = go_to_table(as_guest(phone(), api, "Bartek"), "Ania", "Bartek")
    api.win("Ania")
    expect(page.locator("#onward")).to_have_text("See the podium")
    following = api.post("again").json()
    expect(page.locator("#onward")).to_have_text("Go to the next tournament")
    page.click("#onward")
    page.wait_for_url(f"**/m/{following['matches'][0]['id']}")


def test_a_guest_who_reopens_an_earlier_evening_is_called_from_there(phone, opening):
    api = opening("Ania", "Bartek")
    page = go_to_table(as_guest(phone(), api, "Bartek"), "Ania", "Bartek")
    page.goto("about:blank")
    api.win("Ania")
    following = api.post("again").json()
    page.goto(f"/t/{api.id}")
    press(page, "Your match is ready!")
    page.wait_for_url(f"**/m/{following['matches'][0]['id']}")


def test_a_review_gives_up_a_deciding_shot_that_the_host_takes_back(phone, opening):
    api, page = opening(*FOUR, dice="real"), phone()
    match = api.win("Ania").id
    page.goto(f"/m/{match}/review")
    expect(page.locator(".next-match[data-following]")).to_be_attached()
    expect(page.locator("main")).to_contain_text("Match over")
    api.post(f"matches/{match}/undo").raise_for_status()
    expect(page.get_by_text("Match over")).to_have_count(0)


def test_a_win_that_the_host_overturns_leaves_the_rivals_record(phone, opening):
    api = opening("Ania", "Bartek")
    page = go_to_table(as_guest(phone(), api, "Ania"), "Ania", "Bartek")
    record = """async () => (await import("/static/js/lib/rivals.js"))
      .headToHead({ players: ["Ania", "Bartek"] }).wins"""
    api.win("Ania")
    expect(page.locator("#onward")).to_have_text("See the podium")
    assert page.evaluate(record) == [1, 0]
    api.enter("Bartek", "Ania")
    page.wait_for_url(f"**/t/{api.id}*")
    expect(page.locator("#podium")).to_contain_text("Bartek")
    assert page.evaluate(record) == [0, 0]


def test_a_guest_is_called_while_a_forfeits_card_is_still_up(phone, opening):
    api = opening(*FOUR[:3], format="winner-stays", forfeits={"count": 3})
    page = go_to_table(as_guest(phone(), api, "Ania"), "Ania", "Bartek")
    api.win("Bartek")
    expect(page.locator("#forfeit")).to_be_visible()
    api.win("Celina")
    expect(page).to_have_title("Your match is ready!")
    press(page, "Next: Celina")
    at_table(page, "Ania", "Celina")


def test_the_call_over_a_review_names_both_players_whole(phone, opening):
    api = opening("Ania", "Zbigniew Wojciechowski", "Aleksandra Wiśniewska", format="winner-stays")
    [first] = api.live()
    api.win("Zbigniew Wojciechowski")
    page = as_host(phone(locale="pl"), api)
    page.goto(f"/m/{first['id']}/review")
    words = page.locator(".next-match span")
    expect(words).to_have_text("Następny mecz: Zbigniew W. kontra Aleksandra W.")
    assert words.evaluate("(e) => e.scrollWidth <= e.clientWidth")


def test_the_page_and_the_review_of_a_voided_match_say_so(phone, opening):
    api = opening(*FOUR)
    first = api.live()[0]
    winner, loser = first["players"]
    api.win(winner)
    page = phone()
    page.goto(f"/m/{first['id']}/review")
    notice = page.get_by_text("This match is voided, and no longer counts.")
    expect(page.locator(".next-match[data-following]")).to_be_attached()
    expect(notice).to_be_hidden()
    api.enter(loser, winner)
    expect(notice).to_be_in_viewport()
    page.goto(f"/m/{first['id']}")
    expect(notice).to_be_in_viewport()


@pytest.mark.parametrize("format", ["winner-stays", "round-robin", "knockout"])
def test_a_mistyped_win_can_be_undone_from_the_next_match_of_a_tournament(phone, opening, format):
    api = opening(*FOUR, format=format, tables=1)
    line = Line(page := phone())
    as_host(page, api)
    [first] = api.live()
    press(page, "Play on this device")
    type_dice(at_table(page, *first["players"]), "9 9 1")
    expect(page.locator("#onward")).to_contain_text("Next")
    page.click("#onward")
    page.wait_for_url(f"**/m/{api.live()[0]['id']}")
    held = line.hold("POST .*/undo")
    at_rest(page, 0).click("#undo")
    expect(page.locator("#question")).to_contain_text(" v ".join(first["players"]))
    answer(page, "Take it back")
    line.wait_for(held)
    page.keyboard.type("133")
    held.end()
    page.wait_for_url(f"**/m/{first['id']}")
    assert view_of(at_rest(page, 1))["last"]["dice"] == [1, 3, 3]
    assert [each["id"] for each in api.live()] == [first["id"]]


def test_undo_from_the_next_match_names_a_resignation_as_an_ending(phone, opening):
    api = opening(*FOUR, format="winner-stays")
    page = as_host(phone(), api)
    press(page, "Play on this device")
    choose(at_table(page, "Ania", "Bartek"), "#resign")
    answer(page, "Ania")
    expect(page.locator("#onward")).to_contain_text("Next")
    page.click("#onward")
    at_table(page, "Bartek", "Celina").click("#undo")
    expect(page.locator("#question")).to_contain_text("Ania v Bartek: take back its ending")


def test_undo_reaches_back_by_way_of_the_evenings_page_until_a_shot_is_typed(phone, opening):
    api = opening(*FOUR, format="winner-stays")
    page = phone()
    line = Line(page)
    press(as_host(page, api), "Play on this device")
    expect(at_table(page, "Ania", "Bartek").locator("[data-following]")).to_be_attached()
    line.hold("(WS|GET) /api/tournaments")  # the page is left before the evening's news comes
    type_dice(page, "9 9 1")
    page.click(".tournament-standing")
    page.wait_for_url("**/t/*")
    line.mend()
    press(page, "Play on this device")
    undo = at_table(page, "Bartek", "Celina").locator("#undo")
    expect(undo).to_have_attribute("aria-disabled", "false")
    type_dice(page, "2 5 6")
    undo.click()
    at_rest(page, 0).reload()
    expect(at_rest(page, 0).locator("#undo")).to_have_attribute("aria-disabled", "true")


def test_a_guest_whose_opponent_does_not_come_is_sent_to_the_host(phone, opening):
    api = opening("Ania", "Bartek")
    view = api.table_of("Ania").view
    absent, present = (view["players"][seat] for seat in (view["shooter"], 1 - view["shooter"]))
    api.guest(absent)
    page = go_to_table(as_guest(phone(), api, present), "Ania", "Bartek")
    expect(page.locator("#offer p")).to_have_text(
        f"{absent} is away. If nobody comes, ask the host."
    )
