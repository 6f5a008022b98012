"""Nothing typed is lost, nothing decided is overturned, and no guest is left stranded."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.hosting_a_party import (
    SIDEWAYS,
    TV,
    answer,
    as_guest,
    as_host,
    assert_nothing_cut,
    hold,
    open_player,
    player,
    press,
)
from tests.browser.line import Line
from tests.clients import MISS

pytestmark = pytest.mark.slow

FOUR = "Ania", "Bartek", "Celina", "Darek"


def names(api):
    return [each["name"] for each in api.view["players"]]


def handover(api, name):
    number = player(api, name)["number"]
    token = api.post(f"players/{number}/handover").json()["token"]
    return f"/t/{api.id}#move={token}&player={number}"


@pytest.mark.parametrize("back_by", ["its link", "the first page"])
def test_a_claim_and_a_handover_survive_lost_answers_and_leaving(phone, opening, back_by):
    api = opening("Ania", "Bartek", lobby=True)
    for route, name in (("guests", "Celina"), ("keys", "Ania")):
        page = phone()
        line = Line(page)
        lost = line.lose(f"POST .*/{route}", times=None)
        if route == "keys":
            page.goto(handover(api, name))
        else:
            page.goto(f"/t/{api.id}")
            page.get_by_label("Your name").fill(name)
            press(page, "Join")
        line.wait_for(lost)
        assert player(api, name)["claimed"]
        expect(
            page.get_by_text(re.compile("Taking your seat|Moving the place")).locator(
                "visible=true"
            )
        ).to_be_visible()
        page.goto("about:blank")
        lost.end()
        if back_by == "its link":
            page.goto(f"/t/{api.id}")
        else:
            page.goto("/")
            page.get_by_role("link", name="Tap to finish joining").click()
        expect(page.locator(".ticket .eyebrow")).to_have_text(name)
    assert names(api) == ["Ania", "Bartek", "Celina"]


def test_a_handover_asks_before_it_replaces_a_place_and_leaves_that_place_free(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    page = as_guest(phone(), api, "Ania")
    link = handover(api, "Bartek")
    page.goto(link)
    answer(page, "Cancel")
    expect(page.locator(".ticket .eyebrow")).to_have_text("Ania")
    assert not player(api, "Bartek")["claimed"]

    page.goto(f"/t/{api.id}#move={api.post('handover').json()['token']}")
    expect(page.locator("#host")).to_be_visible()
    expect(page.locator(".ticket .eyebrow")).to_have_text("Ania")

    page.goto(link)
    answer(page, "Play as Bartek")
    expect(page.locator(".ticket .eyebrow")).to_have_text("Bartek")
    expect(page.locator(".guest", has_text="Ania")).not_to_contain_text("has a phone")
    expect(page.locator("#host")).to_be_visible()


def test_a_guest_whose_page_has_forgotten_them_gets_back_in_with_one_tap_of_the_host(
    phone, opening
):
    api = opening("Ania", "Bartek", lobby=True)
    api.guest("Ania")
    host, page = as_host(phone(), api), phone()
    page.goto(f"/t/{api.id}")
    page.locator("#claimed").get_by_role("button", name="Ania").click()
    answer(page, "That is me")
    expect(page.locator("#asked")).to_contain_text("The host has been asked")
    press(host, "Allow")
    expect(page.locator(".ticket .eyebrow")).to_have_text("Ania")
    expect(page.locator("[data-act=sound]")).to_have_text("Try the sound")
    expect(page.locator(".ticket")).to_contain_text("keep the screen on")
    expect(host.locator("#for-host")).to_be_empty()


def test_a_phone_that_is_let_back_in_while_it_hears_nothing_has_its_place_after_a_reload(
    phone, opening
):
    api = opening("Ania", "Bartek", lobby=True)
    api.guest("Ania")
    host, page = as_host(phone(), api), phone()
    line = Line(page)
    page.goto(f"/t/{api.id}")
    page.locator("#claimed").get_by_role("button", name="Ania").click()
    line.lose(times=None)
    answer(page, "That is me")
    press(host, "Allow")
    expect(host.locator("#for-host")).to_be_empty()
    page.reload()
    line.mend()
    expect(page.locator(".ticket .eyebrow")).to_have_text("Ania")


def test_a_score_saved_after_the_match_has_ended_shows_what_happened(phone, opening, console):
    console.allow("409.*/score")
    api = opening("Ania", "Bartek")
    host = as_host(phone(), api)
    host.locator("#panel .match").click()
    host.get_by_role("spinbutton", name="Bartek").fill("1")
    api.win("Ania")
    expect(host.locator("#details .aside")).to_have_text("Ania wins.")
    expect(host.locator("#details .primary")).to_have_count(0)
    press(host, "Save the score")
    expect(host.locator("#details [role=alert]").first).to_contain_text("This match has changed")
    expect(host.locator("#details .aside")).to_have_text("Ania wins.")
    expect(host.get_by_role("spinbutton", name="Bartek")).to_have_value("1")
    assert api.view["champion"] == "Ania"

    press(host, "Save the score")
    answer(host, "Confirm")
    expect(host.locator(".podium [data-place='1']")).to_contain_text("Bartek")


def test_the_hosts_commands_are_seen_to_work_though_their_answers_are_lost(phone, opening):
    api = opening("Ania", "Bartek", lobby=True, format="round-robin")
    host = phone()
    Line(host).lose("POST .*/(players|start)$", times=None)
    as_host(host, api)
    press(host, "Add players")
    host.locator("[name=list]").fill("Celina")
    host.reload()
    press(host, "Add players")
    expect(host.locator("[name=list]")).to_have_value("Celina")
    press(host, "Add to the list")
    press(host, "Start the tournament")
    answer(host, "Make the draw")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert names(api) == ["Ania", "Bartek", "Celina"]


def test_a_correction_and_the_settings_are_made_once_though_their_answers_are_lost(phone, opening):
    api = opening(*FOUR, format="round-robin", tables=2)
    winner, loser = api.live()[0]["players"]
    api.win(winner)
    api.win(api.live()[0]["players"][0])
    host = phone()
    line = Line(host)
    as_host(host, api)
    host.locator(".match.done", has_text=winner).click()
    host.get_by_role("spinbutton", name=winner).fill("0")
    host.get_by_role("spinbutton", name=loser).fill("1")
    press(host, "Save the score")
    expect(host.locator("#details-title")).to_have_text("Make this correction?")
    before, lost = api.view["revision"], line.lose("POST .*/score$")
    answer(host, "Confirm")
    expect(host.locator("dialog[open]")).to_have_count(0)
    assert (lost.hits, api.view["revision"], player(api, loser)["wins"]) == (1, before + 1, 1)

    press(host, "Finish now")
    expect(host.locator("#details .notice")).to_have_text("The lead is shared. Tie-break: the lot.")
    answer(host, "Set a time limit")
    lost = line.lose("PUT .*/deadline$")
    answer(host, "Start the countdown")
    expect(host.locator("dialog[open]")).to_have_count(0)
    expect(host.locator("#countdown")).to_be_visible()
    assert lost.hits == 1


def test_a_double_tap_neither_presses_a_button_of_the_dialog_it_opens_nor_closes_it(phone, opening):
    api = opening(*FOUR, lobby=True)
    host = as_host(phone(), api)
    for under_the_finger in ("#details .danger", "#details"):
        press(host, "Darek")
        host.locator(under_the_finger).dispatch_event("pointerdown")
        host.locator(under_the_finger).evaluate(
            "(it) => it.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }))"
        )
        expect(host.locator("#details .danger")).to_be_enabled()
        answer(host, "Close")
    host.get_by_role("button", name="Start the tournament").dblclick()
    expect(host.locator("#details-title")).to_be_visible()
    assert (names(api), api.view["status"]) == (list(FOUR), "lobby")


def test_a_second_tap_presses_nothing_that_the_first_has_put_under_the_finger(phone, opening):
    api = opening(*FOUR)
    host = as_host(phone(), api)
    # As on an iPhone, every tap says that it is a first one.
    twice = """(selectors) => {
      const { x, y } = document.querySelector(selectors[0]).getBoundingClientRect();
      const at = { bubbles: true, cancelable: true, clientX: x + 9, clientY: y + 9 };
      const taps = selectors.map((selector) => [
        document.querySelector(selector),
        new PointerEvent("pointerdown", { ...at, pointerType: "touch" }),
        new MouseEvent("click", { ...at, detail: 1 }),
      ]);
      return taps.map(([it, down, click]) => it.dispatchEvent(down) && it.dispatchEvent(click));
    }"""
    rows = [f"#panel li:nth-child({n}) .match" for n in (1, 2)]
    for first, second, taken in (
        (rows[0], "#details [data-closes]", False),
        ("#details [data-closes]", rows[1], False),
        ("#tabs label", rows[1], False),
        ("#tabs label", "#tabs label", True),
    ):
        host.locator("h1" if first != "#details [data-closes]" else "#details-title").click()
        assert host.evaluate(twice, [first, second]) == [True, taken], first
    expect(host.locator("#details")).to_be_hidden()


def test_names_keep_their_places_while_a_room_joins_and_a_tap_after_a_shift_asks(phone, opening):
    api = opening(*FOUR, lobby=True)
    page = phone()
    page.goto(f"/t/{api.id}")
    offered = page.locator("#unclaimed button")
    expect(offered).to_have_text(FOUR)
    place = offered.nth(1).bounding_box()
    api.guest("Ania")
    api.post("players", players=["Adam"])
    expect(offered).to_have_text([*FOUR, "Adam"])
    expect(page.locator("#unclaimed .taken")).to_have_text(["Ania"])
    assert offered.nth(1).bounding_box() == place

    page.evaluate(
        """() => new MutationObserver(() => {
          document.querySelectorAll("#unclaimed button")[1].click();
        }).observe(document.querySelector("#unclaimed .chips"), { childList: true })"""
    )
    api.request("DELETE", f"players/{player(api, 'Bartek')['number']}")
    expect(page.locator("#question")).to_have_text("Are you Celina?")
    assert not player(api, "Celina")["claimed"]


def test_a_tap_on_allow_as_a_request_appears_frees_no_place_and_is_told_why(phone, opening):
    api = opening("Ania", "Bartek", lobby=True)
    api.guest("Ania")
    host = as_host(phone(), api)
    expect(host.locator("#start")).to_be_visible()
    host.evaluate(
        """() => new MutationObserver((changes, observer) => {
          observer.disconnect();
          const allow = document.querySelector("[data-admit]");
          allow.scrollIntoView({ block: "center" });
          const { x, y } = allow.getBoundingClientRect();
          const tap = { bubbles: true, detail: 1, clientX: x + 20, clientY: y + 20 };
          document.elementFromPoint(x + 20, y + 20).dispatchEvent(new MouseEvent("click", tap));
        }).observe(document.querySelector("#for-host"), { childList: true })"""
    )
    api.post(f"players/{player(api, 'Ania')['number']}/request")
    expect(host.locator("#toast")).to_contain_text("A new button is under your finger")
    assert player(api, "Ania")["claimed"]
    press(host, "Allow")
    expect(host.locator("[data-admit]")).to_have_count(0)
    assert not player(api, "Ania")["claimed"]


def test_an_open_sheet_follows_its_player_and_a_voided_match_is_not_shown_as_live(phone, opening):
    api = opening(*FOUR, seeding="list")
    host = as_host(phone(), api)
    open_player(host, "Ania")
    expect(host.locator("#details")).to_contain_text("no phone yet")
    api.guest("Ania")
    expect(host.locator("#details")).to_contain_text("has a phone")
    lost = api.table_of("Ania")
    api.enter("Darek")
    expect(host.locator("#details .beaten")).to_have_text("Ania")
    answer(host, "Close")

    api.enter("Bartek")
    [final] = api.live()
    api.table_of("Darek").shoot(dice=MISS).raise_for_status()
    api.post(f"matches/{lost.id}/walkover", winner=0, void=[final["id"]]).raise_for_status()
    host.locator("[name=tab][value=matches]").check()
    row = host.locator(f"[data-match='{final['id']}']")
    expect(row).to_have_class("match voided")
    expect(row).not_to_contain_text("No phone")


def test_a_host_is_told_of_a_redraw_and_that_hosting_has_moved(phone, opening, console):
    console.allow("403.*/role")
    api = opening(*FOUR, seeding="list")
    semi = api.table_of("Ania").id
    api.enter("Ania")
    api.enter("Bartek")
    host = as_host(phone(), api)
    host.locator(f"#panel [data-match='{semi}']").click()
    host.get_by_role("spinbutton", name="Ania").fill("0")
    host.get_by_role("spinbutton", name="Darek").fill("1")
    press(host, "Save the score")
    expect(host.locator("#details .notice")).to_contain_text("drawn again")
    expect(host.locator("#details .match").last).to_have_text("AniavBartek")

    api.post("keys", token=api.post("handover").json()["token"]).raise_for_status()
    expect(host.locator("#details")).to_be_hidden()
    expect(host.locator("#lost-place")).to_have_text("Hosting has moved to another device.")
    expect(host.locator("#host")).to_be_hidden()


def test_a_match_with_no_phone_is_announced_and_a_resignation_shows_as_one(phone, opening):
    api = opening(*FOUR, race=2)
    api.guest("Ania")
    host, tv = as_host(phone(), api), phone(viewport=TV)
    tv.goto(f"/t/{api.id}/tv")
    expect(host.locator("#for-host")).to_contain_text("Bartek v CelinaNeither has a phone")
    expect(tv.locator(".side .match", has_text="Bartek").first).to_contain_text("No phone")

    table = api.table_of("Darek")
    assert table.post("resignation", player=table.view["players"].index("Darek")).status_code == 200
    expect(tv.locator(".box.done .beaten")).to_have_text("Darek0 ret.")
    expect(host.locator(".match.done")).to_contain_text("Resigned")
    host.locator(".match.done").click()
    expect(host.locator("#details .aside")).to_have_text("Darek resigns, so Ania wins.")


def test_a_near_match_is_offered_and_a_stray_player_can_be_renamed_or_removed(phone, opening):
    api = opening("Łukasz", "Ania", "Bartek", "Celina", format="round-robin")
    page = phone()
    page.goto(f"/t/{api.id}")
    page.get_by_label("Your name").fill("Lukasz")
    press(page, "Join")
    expect(page.locator("dialog[open]")).to_contain_text("Are you Łukasz?")
    answer(page, "That is me")
    expect(page.locator(".ticket .eyebrow")).to_have_text("Łukasz")

    host = as_host(phone(), api)
    press(host, "Late arrival")
    host.locator("[name=list]").fill("Lukasz")
    press(host, "Add to the list")
    answer(host, "Yes, add Lukasz")
    open_player(host, "Lukasz")
    host.get_by_label("Name", exact=True).fill("Darek")
    answer(host, "Save")
    open_player(host, "Darek")
    answer(host, "Take off the list")
    expect(host.locator("#details-title")).to_have_text("Take Darek off the list?")
    answer(host, "Take off the list")
    expect(host.locator("#panel .who")).to_have_count(4)


def test_the_form_keeps_what_was_typed_through_a_change_of_language(phone):
    page = phone()
    page.goto("/party")
    page.locator("[name=list]").fill("Ania\nBartek\nCelina\nDarek")
    page.get_by_text("Swiss", exact=True).click()
    page.locator("[name=matches_each]").fill("0")
    page.get_by_text("Double elimination", exact=True).click()
    page.get_by_label("With chalk").check()
    page.get_by_role("link", name="Polski").click()
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    expect(page.locator("[name=list]")).to_have_value("Ania\nBartek\nCelina\nDarek")
    expect(page.locator("[value=double]")).to_be_checked()
    press(page, "Otwórz zapisy")  # the bad number is in a field that no longer applies
    expect(page.locator("#terms")).to_contain_text("Kreda")


@pytest.mark.parametrize("format", ["double", "swiss"])
def test_long_names_are_whole_on_a_small_phone_and_on_the_tv(phone, opening, format):
    surnames = "Wiśniewska-Kowalczyk", "Wiśniewska-Kowalska", "Brzęczyszczykiewicz", "Nowak"
    guests = [f"{first} {last}" for first in ("Małgorzata", "Aleksandra") for last in surnames]
    api = opening(*guests, format=format, tables=2, title="Czwartkowe spotkanie pod Ósemką")
    api.win(api.live()[0]["players"][0])
    page = as_host(phone(locale="pl"), api)
    for size in (page.viewport_size, SIDEWAYS):
        page.set_viewport_size(size)
        for tab in page.locator("[name=tab]:visible").all():
            tab.check()
            assert_nothing_cut(page)
    assert_accessible(page)

    page.set_viewport_size(TV)
    page.goto(f"/t/{api.id}/tv")
    expect(page.locator(".spare .match").first).to_be_visible()
    assert_nothing_cut(page)
    while live := api.live():
        api.post(f"matches/{live[0]['id']}/score", score=[1, 0])
    expect(page.locator(".podium")).to_be_visible()
    assert_nothing_cut(page)


def test_closed_doors_are_told_wherever_the_host_is_led_to_expect_guests(phone, opening):
    api = opening(*FOUR, lobby=True)
    host = as_host(phone(), api)
    closed = host.get_by_text("this link only lets people watch").locator("visible=true")
    press(host, "Start the tournament")
    question = host.locator("#details")
    expect(question).to_contain_text("4 players have no phone yet. They can tap their name")
    expect(closed).to_have_count(0)
    api.guest("Ania")
    api.request("PUT", "doors", open=False).raise_for_status()
    expect(question).to_contain_text("3 players have no phone yet, and the doors are closed.")
    expect(closed).to_have_count(1)
    answer(host, "Make the draw")
    expect(closed).to_have_count(0)
    press(host, "Invite guests")
    expect(closed).to_have_count(1)


def test_a_guest_whom_the_clock_left_without_a_match_is_told_so(phone, opening):
    api = opening(*FOUR, format="round-robin", tables=1)
    waiting = next(name for name in FOUR if name not in api.live()[0]["players"])
    page = as_guest(phone(), api, waiting)
    api.request("PUT", "deadline", minutes=0).raise_for_status()
    expect(page.locator(".ticket h2")).to_have_text("Time is up, so you have no more matches.")


@pytest.mark.parametrize("format", ["round-robin", "swiss"])
def test_a_match_that_is_being_played_out_is_not_shown_as_not_played(phone, opening, format):
    api = opening(*FOUR, format=format, tables=1)
    playing = api.live()[0]["players"]
    host = as_host(phone(), api)
    api.request("PUT", "deadline", minutes=0).raise_for_status()
    expect(host.locator("#countdown")).to_contain_text("Time is up")
    host.get_by_label("Standings", exact=True).check()
    left = 3 if format == "round-robin" else 1
    for name in FOUR:
        count = left - (name in playing)
        words = f"{name}not played: {count}" if count else name
        expect(host.locator(".standings .who", has_text=name)).to_have_text(words)


@pytest.mark.parametrize("format", ["round-robin", "winner-stays"])
def test_the_host_is_warned_that_leaving_the_last_match_ends_the_evening(phone, opening, format):
    api = opening(*FOUR, format=format, tables=1)
    host = as_host(phone(), api)
    open_player(host, api.live()[0]["players"][0])
    leave = "Withdraw" if format == "round-robin" else "Take out of the queue"
    answer(host, leave)
    sheet = host.locator("#details")
    expect(sheet.get_by_role("button", name="Cancel")).to_be_visible()
    expect(sheet).not_to_contain_text("Time is up")
    api.request("PUT", "deadline", minutes=0).raise_for_status()
    expect(sheet).to_contain_text("this is the last match, so the evening ends here")
    expect(sheet).not_to_contain_text("at any time")
    answer(host, leave)
    expect(sheet).to_be_hidden()
    assert api.view["status"] == "over"


def test_no_place_in_the_queue_is_offered_once_time_is_up(phone, opening):
    api = opening(*FOUR, format="winner-stays")
    waiting = next(name for name in FOUR if name not in api.live()[0]["players"])
    page = as_guest(phone(), api, waiting)
    press(page, "Leave the queue")
    answer(page, "Leave the queue")
    rejoin = page.get_by_role("button", name="Join the queue again")
    expect(rejoin).to_be_visible()
    api.request("PUT", "deadline", minutes=0).raise_for_status()
    expect(rejoin).to_have_count(0)
    tv = phone(viewport=TV)
    tv.goto(f"/t/{api.id}/tv")
    for screen in (page, tv):
        expect(screen.get_by_text("no other match will be called")).to_be_visible()
        expect(screen.locator(".queue .name")).to_have_count(0)


def test_a_host_who_has_withdrawn_is_not_sent_to_the_host(phone, opening):
    api, page = opening(*FOUR, format="round-robin"), phone()
    record = {"id": api.id, "key": api.key, "host": api.key, "guest": api.guest("Ania").key}
    number = player(api, "Ania")["number"]
    hold(page, "tournament", {**record, "player": number})
    api.request("POST", "withdrawals", players=[number]).raise_for_status()
    page.goto(f"/t/{api.id}")
    expect(page.locator("#me")).to_contain_text("Back again? Tap your name.")
    page.click("#me .eyebrow")
    expect(page.get_by_role("button", name="Bring back")).to_be_visible()


def test_a_guest_who_is_called_to_the_table_may_leave_until_the_first_shot(phone, opening):
    api = opening(*FOUR, format="winner-stays")
    called, other = api.live()[0]["players"]
    page = as_guest(phone(), api, called)
    press(page, "Stay here for now")
    press(page, "Leave the queue")
    answer(page, "Leave the queue")
    expect(page.locator(".ticket h2")).to_have_text("You are out of the queue.")
    assert called not in api.live()[0]["players"]
    assert player(api, other)["wins"] == 0


def test_the_next_tournaments_link_knows_a_phone_though_answers_are_lost(phone, opening):
    api = opening(*FOUR, format="winner-stays")
    page = phone()
    line = Line(page)
    as_guest(page, api, "Darek", "/")
    api.post("finish")
    lost = line.lose("GET .*/role", times=2)
    page.goto(f"/t/{api.post('again').json()['id']}")
    expect(page.locator(".ticket .eyebrow")).to_have_text("Darek")
    assert lost.hits == 2


def test_a_late_arrivals_name_can_be_typed_at_once(phone, opening):
    host = as_host(phone(), opening(*FOUR, format="round-robin"))
    press(host, "Late arrival")
    host.keyboard.type("Ewa Maria")
    expect(host.locator("#add-people [name=list]")).to_have_value("Ewa Maria")


def test_a_host_in_a_match_hears_of_a_request_and_a_guest_of_its_refusal(phone, opening):
    api = opening(*FOUR, seeding="list")
    api.guest("Bartek")
    host = as_host(phone(), api)
    host.goto(f"/m/{api.table_of('Ania').id}")
    guest = phone()
    guest.goto(f"/t/{api.id}")
    press(guest, "Bartek")
    answer(guest, "That is me")
    expect(guest.locator("#asked")).to_contain_text("The host has been asked")
    host.get_by_role("link", name="Bartek asks to be let in").click()
    press(host, "Refuse")
    expect(guest.locator("#asked")).to_contain_text("The host has not let Bartek in")


def test_a_latecomer_is_told_that_time_is_up_and_not_that_the_draw_is_full(phone, opening):
    api = opening("Ania", "Bartek", "Celina", format="round-robin")
    api.request("PUT", "deadline", minutes=0).raise_for_status()
    guest = phone()
    guest.goto(f"/t/{api.id}")
    expect(guest.locator("#unclaimed p")).to_have_text("Time is up, so nobody new can join.")


def test_the_table_of_a_swiss_finished_early_fits_a_phone_in_polish(phone, opening):
    api = opening(*FOUR, "Ewa", format="swiss")
    api.enter(api.live()[0]["players"][0])
    api.post("finish").raise_for_status()
    host = as_host(phone(locale="pl"), api)
    host.locator("[name=tab][value=players]").check()
    table = host.locator("#panel table")
    expect(table).to_contain_text("ierozegran")
    box = table.bounding_box()
    assert box["x"] + box["width"] <= host.viewport_size["width"] - box["x"] + 1


def test_back_from_a_new_tournament_leads_to_the_first_page_which_lists_it(phone):
    host = phone()
    host.goto("/")
    host.locator("a[href^='/party']").click()
    host.locator("#setup .primary").click()
    host.wait_for_url("**/t/*")
    host.go_back()
    expect(host.locator("#recent a[href^='/t/']")).to_be_visible()


@pytest.mark.parametrize("tab", ["matches", "players"])
def test_a_long_surname_shrinks_before_it_is_broken(phone, opening, tab):
    names = [f"{name} Brzęczyszczykiewicz" for name in FOUR]
    api = opening(*names, format="swiss" if tab == "matches" else "round-robin")
    host = as_host(phone(), api)
    host.locator(f"[name=tab][value={tab}]").check()
    expect(host.locator("#panel .name").first).to_be_visible()
    lines = host.locator("#panel .name").evaluate_all(
        """(names) => names.map(({ firstChild: text }) => {
          const surname = document.createRange();
          surname.setStart(text, text.data.indexOf(" ") + 1);
          surname.setEnd(text, text.length);
          return surname.getClientRects().length;
        })"""
    )
    assert set(lines) == {1}


def test_a_slow_second_touch_presses_nothing_in_the_sheet_that_the_first_opened(phone, opening):
    api = opening(*FOUR, lobby=True)
    api.guest("Celina")
    host = as_host(phone(), api)
    host.evaluate(
        """window.touch = (label, at) => {
          const it = [...document.querySelectorAll("button")]
            .find((each) => each.innerText.includes(label));
          const spot = { bubbles: true, cancelable: true, clientX: 99, clientY: 399 };
          const down = new PointerEvent("pointerdown", { ...spot, pointerType: "touch" });
          for (const event of [down, new MouseEvent("click", { ...spot, detail: 1 })]) {
            it.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at }));
          }
        }; 0"""
    )
    expect(host.get_by_role("button", name="Celina").first).to_be_visible()
    host.evaluate("touch('Celina', 1000), touch('Play without a phone', 1450)")
    expect(host.locator("#toast")).to_contain_text("A new button is under your finger")
    assert player(api, "Celina")["claimed"]
    host.evaluate("touch('Play without a phone', 2400)")
    expect(host.locator("#details")).to_be_hidden()
    assert not player(api, "Celina")["claimed"]


@pytest.mark.parametrize("format", ["knockout", "round-robin"])
def test_the_host_is_warned_that_two_absences_end_the_evening(phone, opening, format):
    api = opening(*FOUR, format=format, seeding="list")
    host, ends = as_host(phone(), api), "so the evening ends here"
    sheet = host.locator("#details")

    def ask_about_absence():
        host.locator(f"#panel [data-match='{api.live()[0]['id']}'].ready").click()
        sheet.get_by_text("Something went wrong?").click()
        press(host, "Both are absent")
        expect(host.locator("#details-title")).to_have_text("Withdraw both players?")

    ask_about_absence()
    expect(sheet).not_to_contain_text(ends)
    answer(host, "Cancel")
    while sum(match["status"] != "done" for match in api.view["matches"]) > 1:
        api.enter(api.live()[0]["players"][0])
    ask_about_absence()
    expect(sheet).to_contain_text(ends)
    assert ("by lot" in sheet.inner_text()) == (format == "knockout")
    answer(host, "Withdraw both")
    expect(host.locator(".podium")).to_be_visible()


def test_the_host_hears_that_the_draw_is_full_before_typing_a_name(phone, opening):
    for guests, full in ((FOUR, True), (FOUR[:3], False)):
        host = as_host(phone(), opening(*guests))
        host.locator("[data-opens=add]:visible").click()
        expect(host.locator("#add .notice", has_text="no room")).to_be_visible(visible=full)


def test_a_question_about_withdrawing_says_so_when_the_evening_ends(phone, opening):
    api = opening("Ania", "Bartek")
    host = as_host(phone(), api)
    open_player(host, "Ania")
    answer(host, "Withdraw")
    api.win("Ania")
    expect(host.locator("#details [data-live]")).to_have_text("The tournament is over.")


def test_finishing_a_swiss_says_that_a_series_not_begun_counts_for_nobody(phone, opening):
    api = opening(*FOUR, format="swiss")
    for match in api.live():
        api.enter(*match["players"])
    host = as_host(phone(), api)
    press(host, "Finish now")
    sheet = host.locator("#details")
    expect(sheet).to_contain_text("it counts for nobody")
    expect(sheet).not_to_contain_text("half a win")
    api.enter(*api.live()[0]["players"])
    expect(sheet).to_contain_text("half a win")


def test_a_complaint_goes_when_the_score_turns_out_to_be_saved(phone, opening):
    api, host = opening(*FOUR), phone()
    line = Line(host)
    as_host(host, api).locator("#panel button.match").first.click()
    host.locator("[name=score]").first.fill("1")
    line.lose(".*", times=None)
    press(host, "Save the score")
    error = host.locator("#details .error")
    expect(error).to_contain_text("The server does not answer.")
    line.mend()
    expect(host.locator("#details")).to_contain_text("The host entered the score.")
    expect(error).to_be_empty()
