"""News reaches a device on whichever page it is, and outlasts a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.hosting_a_party import SIDEWAYS, as_guest, as_host, at_table, open_player, press
from tests.browser.line import Line
from tests.browser.playing import at_rest, choose, open_match, sit_down, two_phones, type_dice

pytestmark = pytest.mark.slow

FIVE = "Ania", "Bartek", "Celina", "Darek", "Ewa"
TWINS = "Aleksandra Maria Wiśniewska-Kowalczyk", "Aleksandra Maria Wiśniewska-Kowalczak"


def test_word_of_a_match_put_off_waits_for_a_host_who_is_elsewhere(phone, opening):
    api = opening(*FIVE, seeding="list")
    host = as_host(phone(), api)
    host.goto("/rules")
    api.guest("Filip")
    news = host.locator("#for-host [role=alert]")
    for _ in range(2):
        host.goto(f"/t/{api.id}")
        expect(news).to_contain_text(["Bartek v Celina is off for now"])
    news.get_by_role("button", name="Close").click()
    host.reload()
    expect(host.locator("#host")).to_be_visible()
    expect(news).to_have_count(0)


def test_a_host_at_a_table_hears_of_a_match_put_off(phone, opening):
    api = opening(*FIVE, seeding="list")
    host = as_host(phone(), api)
    press(host, "Play on this device")
    at_table(host, "Darek", "Ewa")
    expect(host.locator(".next-match[data-following]")).to_be_attached()
    api.guest("Filip")
    host.locator(".next-match a", has_text="Bartek v Celina is off for now").click()
    expect(host.locator("#for-host [role=alert]")).to_contain_text("a late arrival")


def test_playing_on_after_zero_says_that_the_time_limit_has_gone(phone, opening):
    api = opening(*FIVE, format="round-robin")
    api.request("PUT", "deadline", minutes=0).raise_for_status()
    api.post("finish").raise_for_status()
    host = as_host(phone(), api)
    choose(host, "#resume")
    expect(host.locator("#toast")).to_have_text("Play goes on, now with no time limit.")


@pytest.mark.parametrize(("arrived", "named"), [(False, "1 3 3 1 4"), (True, "1 4")])
def test_dice_that_wait_when_the_host_finishes_are_named_and_never_played(
    phone, opening, console, arrived, named
):
    console.allow("ERR_FAILED")
    api = opening("Ania", "Bartek", "Celina", format="round-robin", race=3)
    table = api.table_of(api.live()[0]["players"][0])
    shooter = table.view["players"][table.view["shooter"]]
    page = phone()
    line = Line(page)
    at_table(as_guest(page, api, shooter, f"/m/{table.id}"))
    expect(page.locator(".next-match[data-following]")).to_be_attached()
    held = line.hold(f"/api/matches/{table.id}")
    if not arrived:
        page.route("**/shots*", lambda route: route.abort())
    playing.press(page, "1 3 3 1 4")
    if arrived:
        line.wait_for(held)
    api.post("finish").raise_for_status()
    page.wait_for_url(f"**/t/{api.id}*")
    line.mend()
    page.unroute("**/shots*")
    expect(page.locator("#toast")).to_have_text(
        f"The host has finished the evening. Not entered: {named}."
    )
    api.request("DELETE", "finish").raise_for_status()
    page.goto(f"/m/{table.id}")
    type_dice(page, "2 5 6")
    assert table.view["shot_count"] == 1 + arrived
    assert "2 5 6" in table.get("scoresheet").text


@pytest.mark.parametrize("accepted", [True, False])
def test_a_player_who_leaves_before_rematch_is_answered_hears_how_it_goes(phone, accepted):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    line = Line(ania)
    held = line.hold("POST .*/rematch")
    ania.click("#rematch")
    line.wait_for(held)
    ania.goto("/")
    line.mend()
    expect(bartek.locator("#rematch")).to_have_text("Accept the rematch")
    rematch = playing.view_of(bartek)["rematch"]
    ania.wait_for_function(
        "(id) => sessionStorage['nineball:left-matches'].includes(id)", arg=rematch
    )
    if accepted:
        bartek.click("#rematch")
        bartek.wait_for_url(f"**/{rematch}")
        expect(ania.locator("#left-match")).to_have_text("Your match has begun. Tap to go back.")
        type_dice(at_rest(bartek), "2 5 6")
    else:
        bartek.click("#decline")
    news = "Your shot." if accepted else "The rematch is off."
    expect(ania.locator("#left-match")).to_contain_text(news)


@pytest.mark.parametrize("away", ["/", "about:blank"])
def test_a_player_who_leaves_a_rematch_is_called_back_when_the_win_is_undone(phone, away):
    ania, bartek = two_phones(phone, race=1)
    first = ania.url
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    expect(ania.locator("#not-playing")).to_contain_text("has not accepted")
    ania.wait_for_function(
        "(id) => !sessionStorage['nineball:left-matches']?.includes(id)", arg=first.split("/")[-1]
    )
    ania.goto(away)
    bartek.get_by_role("button", name="Undo").click()
    expect(bartek.locator("#ending")).to_be_hidden()
    if away != "/":
        ania.goto("/")
    call = ania.locator("#left-match a")
    expect(call).to_have_text(
        "The rematch is off. Bartek undoes: the roll 9 9 1 (Ania). Your shot. Tap to go back."
    )
    call.click()
    ania.wait_for_url(first)


def test_word_of_a_rematch_goes_on_once_the_first_page_has_dropped_it_from_its_list(phone):
    ania, bartek = two_phones(phone, race=1)
    type_dice(ania, "9 9 1")
    ania.click("#rematch")
    expect(ania.locator("#not-playing")).to_contain_text("has not accepted")
    rematch = playing.view_of(bartek)["rematch"]
    ania.goto("about:blank")
    bartek.click("#decline")
    expect(bartek.locator("#decline")).to_be_hidden()
    ania.add_init_script(f"if (location.host) delete localStorage['nineball:match:{rematch}']")
    ania.goto("/")
    expect(ania.locator("#left-match")).to_have_text("The rematch is off.")
    bartek.click("#rematch")
    expect(ania.locator("#left-match")).to_have_text("Bartek offers a rematch.")


@pytest.mark.parametrize("sideways", [False, True])
@pytest.mark.parametrize("names", [TWINS, ("Przemysław", "Aleksandra")])
def test_long_names_push_nothing_out_of_the_win_screen(phone, sideways, names):
    first = open_match(phone(), names[0], dice="real", race=1)
    second = sit_down(phone(locale="pl"), first.url, names[1])
    if sideways:
        second.set_viewport_size(SIDEWAYS)
    choose(first, "#resign")
    playing.confirm(first, "Resign")
    first.click("#rematch")
    expect(second.locator("#decline")).to_be_visible()
    expect(
        second.locator("p:visible:not(.spoken)", has_text="poddaje mecz").last
    ).to_be_in_viewport(ratio=0.99)
    for part in ("#winner", "#rematch-offer", "#decline", "#rematch", "#review", "#picture"):
        expect(second.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_picture_wraps_a_long_result(phone):
    page = open_match(phone(), *TWINS, dice="real")
    choose(page, "#resign")
    playing.confirm(page, TWINS[0])
    page.evaluate(
        """window.drawn = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
          const squeezed = this.measureText(text).width > room;
          drawn.push({ text, squeezed, scale: this.getTransform().a });
        }; 0"""
    )
    page.click("#picture")
    expect(page.locator("#picture-canvas")).to_be_visible()
    drawn = page.evaluate("drawn")
    assert not any(each["squeezed"] for each in drawn)
    whole = [each["text"] for each in drawn if each["scale"] > 0.75]
    assert playing.view_of(page)["words"]["result"] in " ".join(whole)


@pytest.mark.parametrize("series", [1, 2])
def test_a_swiss_promises_a_call_only_to_those_who_may_get_one(phone, opening, series):
    api = opening(*FIVE, format="swiss", matches_each=series)
    winner = api.live()[0]["players"][0]
    resting = next(each["winner"] for each in api.view["matches"] if each["status"] == "bye")
    api.enter(winner)
    played, sits_out = (as_guest(phone(), api, name).locator("main") for name in (winner, resting))
    expect(sits_out).to_contain_text("You have a bye.")
    expect(played).to_contain_text("Waiting for" if series > 1 else "You have played all")
    if series == 1:
        expect(sits_out).to_contain_text("you get a match only if someone else arrives")
    for card in (played, sits_out):
        assert ("will call you when it is time" in card.inner_text()) == (series > 1)


def test_leaving_a_swiss_s_last_match_warns_that_the_evening_ends(phone, opening):
    api = opening(*FIVE, format="swiss", matches_each=1)
    api.enter(api.live()[0]["players"][0])
    host = as_host(phone(), api)
    open_player(host, api.live()[0]["players"][0])
    press(host, "Withdraw")
    expect(host.locator("#details")).to_contain_text("so the evening ends here")


def test_a_computer_that_arrives_late_is_said_to_have_no_head_start(phone, opening):
    host = as_host(phone(), opening(*FIVE, format="round-robin", race=3))
    host.locator("[data-opens=add]").first.dispatch_event("click")
    host.fill("#add-people [name=handicap]", "1")
    host.click("#add-computer button")
    expect(host.locator("#toast")).to_have_text("Computer 1 joins, with no head start.")
