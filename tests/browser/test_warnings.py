"""A host hears what a step will do before it is taken, and anyone hears what has gone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.hosting_a_party import (
    answer,
    as_guest,
    as_host,
    at_table,
    open_player,
    player,
    press,
)
from tests.browser.line import Line
from tests.clients import MISS

pytestmark = pytest.mark.slow

FOUR = "Ania", "Bartek", "Celina", "Darek"
SIX = *FOUR, "Ewa", "Filip"
NOT_SAVED = "What you typed is not saved."


@pytest.mark.parametrize("format", ["swiss", "round-robin", "double"])
def test_a_return_that_wins_against_another_leaver_asks_first(phone, opening, format):
    api = opening(*FOUR, "Ewa", "Filip", "Gosia", "Henryk", format=format)
    match = api.live()[0]
    first, second = match["players"]
    api.post("withdrawals", players=[player(api, name)["number"] for name in (first, second)])
    host = as_host(phone(), api)
    open_player(host, first)
    answer(host, "Bring back")
    expect(host.locator("#details")).to_contain_text(
        f"{first} then wins by walkover against whoever is still withdrawn: {second}."
    )
    assert player(api, first)["withdrawn"]
    answer(host, "Confirm")
    expect(host.locator("#details")).to_be_hidden()
    assert api.fixture(match["fixture"])["winner"] == first


def test_a_swiss_leaver_is_said_to_give_only_the_match_that_is_drawn(phone, opening):
    api = opening(*FOUR, format="swiss")
    host = as_host(phone(), api)
    open_player(host, "Ania")
    answer(host, "Withdraw")
    expect(host.locator("#details")).to_contain_text("Any match already drawn goes")
    answer(host, "Cancel")
    host.locator("[name=tab][value=matches]").check()
    host.locator("#panel [data-match]").first.click()
    host.get_by_text("Something went wrong?").click()
    answer(host, "Both are absent")
    expect(host.locator("#details")).to_contain_text("Both lose this match, and get no more.")


def test_the_host_sees_how_many_matches_a_leaver_has_played_if_that_decides(phone, opening):
    api = opening(*FOUR, format="round-robin", leavers="drop")
    api.enter("Ania")
    host = as_host(phone(), api)
    open_player(host, "Ania")
    answer(host, "Withdraw")
    expect(host.locator("#details")).to_contain_text("Played so far: 1 of 3.")


def test_a_phone_whose_place_has_gone_says_so_until_that_is_read(phone, opening, console):
    console.allow("403.*/role")
    api = opening(*FOUR, lobby=True)
    guest = as_guest(phone(), api, "Ania")
    expect(guest.locator(".ticket")).to_be_visible()
    api.request("DELETE", f"players/{player(api, 'Ania')['number']}/key").raise_for_status()
    notice = guest.get_by_text("This device no longer holds its place.")
    expect(notice).to_be_in_viewport()
    guest.reload()
    expect(notice).to_be_in_viewport()
    assert_accessible(guest)
    press(guest, "Close")
    expect(notice).to_be_hidden()


def test_a_phone_that_takes_a_place_again_no_longer_says_that_it_has_none(phone, opening, console):
    console.allow("403.*/role")
    api = opening(*FOUR, lobby=True)
    guest = as_guest(phone(), api, "Ania")
    api.request("DELETE", f"players/{player(api, 'Ania')['number']}/key").raise_for_status()
    notice = guest.get_by_text("This device no longer holds its place.")
    expect(notice).to_be_visible()
    guest.locator("#unclaimed").get_by_role("button", name="Ania").click()
    expect(guest.locator(".ticket")).to_be_visible()
    expect(notice).to_be_hidden()


@pytest.mark.parametrize("had_a_phone", [False, True])
def test_a_place_s_qr_code_says_when_it_has_been_used(phone, opening, had_a_phone):
    api = opening(*FOUR, lobby=True)
    if had_a_phone:
        api.guest("Ania")
    host = as_host(phone(), api)
    host.click(f"#panel [data-player='{player(api, 'Ania')['number']}']")
    with host.expect_response(re.compile("/handover")) as handover:
        answer(host, "Put this place on a phone")
    sheet = host.locator("#details")
    expect(sheet).to_contain_text("Scan this on the new device.")
    expect(sheet).not_to_contain_text("Ania has a phone now.")
    api.post("keys", token=handover.value.json()["token"]).raise_for_status()
    expect(sheet).to_contain_text("Ania has a phone now.")
    expect(sheet.get_by_role("img", name="QR code")).to_be_hidden()


def test_settings_that_are_closed_unsaved_say_so(phone, opening):
    host = as_host(phone(), opening(*FOUR, lobby=True))
    press(host, "Settings")
    host.keyboard.press("Escape")
    press(host, "Settings")
    expect(host.locator("#toast")).to_be_empty()
    host.locator("#settings [name=tables]").fill("2")
    host.keyboard.press("Escape")
    expect(host.locator("#toast")).to_have_text(NOT_SAVED)


def test_a_score_that_is_closed_unsaved_says_so_and_a_saved_one_does_not(phone, opening):
    api = opening(*FOUR)
    host = as_host(phone(), api)
    first, second = api.live()
    host.click(f"#panel [data-match='{first['id']}']")
    host.get_by_role("spinbutton").first.fill("1")
    press(host, "Save the score")
    expect(host.locator("#details")).to_be_hidden()
    host.click(f"#panel [data-match='{second['id']}']")
    expect(host.locator("#toast")).to_be_empty()
    host.get_by_role("spinbutton").first.fill("1")
    host.keyboard.press("Escape")
    expect(host.locator("#toast")).to_have_text(NOT_SAVED)


def test_a_score_that_fails_after_its_sheet_has_closed_names_its_match(phone, opening, console):
    console.allow("ERR_")
    api = opening(*FOUR, seeding="list")
    host = as_host(phone(), api)
    waiting = []
    host.route("**/score?*", lambda route: waiting.append(route))
    host.click(f"#panel [data-match='{api.table_of('Ania').id}']")
    host.get_by_role("spinbutton", name="Ania").fill("1")
    with host.expect_request("**/score?*"):
        press(host, "Save the score")
    host.keyboard.press("Escape")
    host.route("**/score?*", lambda route: route.abort())
    waiting[0].abort()
    expect(host.locator("#toast")).to_contain_text("Ania v Darek: Save the score: The server")


def test_a_count_of_tables_whose_answers_are_lost_is_seen_to_have_worked(phone, opening):
    api = opening(*FOUR)
    host = phone()
    Line(host).lose("PUT .*/tables", times=None)
    as_host(host, api).click("[data-opens=menu]")
    press(host, "Tables, or sets of dice")
    host.locator("#tables input").fill("1")
    answer(host, "Save")
    expect(host.locator("#tables")).to_be_hidden()
    assert api.view["tables"] == 1


@pytest.mark.parametrize("pause_ms", [150, 550])
def test_an_early_tap_on_a_question_is_named_even_where_the_finger_already_was(
    phone, opening, pause_ms
):
    api = opening(*FOUR, lobby=True)
    host = as_host(phone(), api)
    # The page taps for itself, since a busy machine would make a test's tap too late.
    host.evaluate(
        """async (pause) => {
          const start = document.querySelector("#start");
          start.click();
          const { x, y, width, height } = document
            .querySelector("#details .primary").getBoundingClientRect();
          document.querySelector("#details").close();
          const spot = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
          const finger = { ...spot, pointerType: "touch" };
          function touch(target) {
            target.dispatchEvent(new PointerEvent("pointerdown", finger));
            target.dispatchEvent(new MouseEvent("click", { ...spot, detail: 1 }));
          }
          touch(start);
          for (const until = performance.now() + pause; performance.now() < until; );
          touch(document.elementFromPoint(spot.clientX, spot.clientY));
        }""",
        pause_ms,
    )
    expect(host.locator("#toast")).to_have_text(
        "A new button is under your finger. Pause, then tap."
    )
    assert api.view["status"] == "lobby"


def won_at_the_second_of_two_tables(opening):
    """The second table has been won, and its next match has begun. The first is on paper."""
    api = opening(*SIX, format="round-robin", tables=2)
    paper, won = sorted(api.live(), key=lambda match: match["table"])
    table = api.win(won["players"][0])
    [later] = [each for each in api.live() if each["id"] != paper["id"]]
    begun = api.table_of(later["players"][0])
    begun.shoot(dice=MISS, version=begun.view["version"]).raise_for_status()
    return api, paper, table


@pytest.mark.parametrize(
    ("time_up", "fate"),
    [(False, "lose their table for now"), (True, "as time is up, will count as not played")],
)
def test_a_take_back_names_the_match_that_loses_its_table(phone, opening, time_up, fate):
    api, paper, table = won_at_the_second_of_two_tables(opening)
    if time_up:
        api.request("PUT", "deadline", minutes=0).raise_for_status()
    host = as_host(phone(), api)
    host.click(f"#panel [data-match='{table.id}']")
    host.get_by_text("Something went wrong?").click()
    answer(host, "Take back the deciding shot")
    expect(host.locator("#details .notice")).to_contain_text(fate)
    expect(host.locator("#details .match").last).to_contain_text("v".join(paper["players"]))


def test_a_guest_s_undo_tells_the_host_who_is_off_and_the_guest_where_to_sit(phone, opening):
    api, paper, table = won_at_the_second_of_two_tables(opening)
    host = as_host(phone(), api)
    guest = as_guest(phone(), api, table.view["players"][0], f"/m/{table.id}")
    expect(guest.locator(".next-match[data-following]")).to_be_attached()
    guest.click("#undo")
    at_table(guest)
    expect(guest.locator(".table-number")).to_have_text("Table 1")
    news = f"{' v '.join(paper['players'])} is off for now. Tell them both."
    expect(host.locator("#for-host")).to_contain_text(news)


def test_a_replay_under_a_time_limit_says_that_it_may_not_be_called(phone, opening):
    api = opening(*FOUR, format="round-robin", time_limit=30)
    match = api.table_of("Ania").id
    api.enter("Ania")
    host = as_host(phone(), api)
    host.click(f"#panel [data-match='{match}']")
    host.get_by_text("Something went wrong?").click()
    answer(host, "Play it again")
    expect(host.locator("#details")).to_contain_text("Unless it is called before time is up")
