"""The review of a match, and the page that opens a scoresheet."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.app import on_both_transports
from tests.browser.checks import assert_readable
from tests.browser.line import Line
from tests.browser.playing import choose, confirm, open_match, type_dice
from tests.clients import http

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)> {name} $& ż"
SHEET = "Players: Ania, Bartek\nRace: 1\nAnia: 1 3 3; 2 2 5\nBartek: [0] 3 4; 3 9 9\n"
CHALK = "Players: Ania, Bartek\nRace: 1\nRules: chalk\nAnia: 3 3 7; 1 9 6\nBartek: 1 9 6 (6>9)\n"


def paste(page, text):
    page.fill("textarea", text)
    page.click("#sheet .primary")


def opened(page, text):
    page.goto("/sheet")
    paste(page, text)
    expect(page.locator("#story-title")).to_be_visible()
    return page


@pytest.fixture
def post(server):
    """Sends a command to the server, and gives its answer."""
    with http(f"{server.url}/api") as client:

        def send(path, key=None, **body):
            headers = {"Authorization": f"Bearer {key}"} if key else {}
            return client.post(path, json=body, headers=headers).raise_for_status().json()

        yield send


def hold(page, kind, id, **record):
    page.goto("/rules")
    page.evaluate(
        "([name, record]) => localStorage.setItem(name, JSON.stringify(record))",
        [f"nineball:{kind}:{id}", {"id": id, **record}],
    )
    return page


def play(post, match, key, *rolls):
    for dice in rolls:
        placed = {"place": dice[0], "dice": dice[1:]} if match["placing"] else {"dice": dice}
        match = post(f"/matches/{match['id']}/shots", key, version=match["version"], **placed)
    return match


@on_both_transports
def test_a_sheet_is_told_stepped_through_and_its_mistake_tried_again(phone):
    page = opened(phone(), SHEET)
    expect(page.locator("#story-title")).to_have_text("Bartek wins, 1–0")
    expect(page.locator("#story")).to_contain_text("2 balls pocketed.")
    expect(page.locator("#standing")).to_have_text("Bartek 100.0%")
    page.click("#first")
    expect(page.locator("#standing")).to_have_text("Ania 51.6%")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".headline")).to_have_text("Ania pockets the 3.")
    page.click("#worst .shot")
    expect(page.locator("#place")).to_have_text("Shot 3 of 4")

    told = page.locator("#worst .shot, #mistakes .shot")
    expect(told).to_contain_text(["Bartek places the 0.Shot 3"] * 2)
    for face, right in [(1, "false"), (9, "true")]:
        page.get_by_role("button", name="Try it again").click()
        page.get_by_role("button", name=f"Place the {face}", exact=True).click()
        expect(page.locator(".answer")).to_have_attribute("data-right", right)
        page.click("#retry [data-closes]")
    expect(told).to_contain_text(["9"] * 2)
    page.check("[name=whose][value='0']")
    expect(page.locator("#story-title")).to_have_text("Ania loses, 0–1")
    expect(page.locator("#no-mistakes")).to_be_visible()


def test_a_chalk_review_values_each_choice_and_waits_aloud(phone):
    page = phone()
    held = Line(page).hold("POST /api/scoresheets")
    page.goto("/sheet")
    paste(page, CHALK)
    expect(page.locator("#working")).to_contain_text("Reading the sheet…")
    held.end()
    page.check("[name=whose][value='0']")
    expect(page.locator("#working")).to_be_hidden()
    page.click("#worst .shot")
    expect(page.locator("#choices")).to_contain_text("Ania has 1 9 6, and 2 chalk.")
    expect(page.locator("#choices .values")).to_have_count(0)
    page.locator("#choices").get_by_role("button", name="Show the answer").click()
    page.click("#retry [data-closes]")
    expect(page.locator("#worst .primary")).to_be_focused()
    expect(page.locator("#choices .values li")).to_have_count(4)
    expect(page.locator("#choices [data-chosen]")).to_contain_text("Keep the roll")
    best = page.locator("#choices [data-best] span").first.inner_text().removesuffix("best").strip()
    assert_readable(page)
    page.get_by_role("button", name="Try it again").click()
    page.locator("#retry").get_by_role("button", name=best).click()
    expect(page.locator(".answer")).to_have_attribute("data-right", "true")


def test_an_error_marks_its_line_and_the_text_is_never_lost(phone, console):
    console.allow(r"422.*/api/scoresheets")
    page, box = phone(), "textarea"
    wrong = "# a remark\n" * 30 + SHEET.replace("2 2 5", "2 2")
    page.goto("/sheet")
    paste(page, wrong)
    expect(page.locator("#marks mark")).to_have_text("Ania: 1 3 3; 2 2")
    expect(page.locator("#marks mark")).to_be_in_viewport(ratio=0.5)
    assert_readable(page)
    page.reload()
    expect(page.locator(box)).to_have_value(wrong)

    paste(page, SHEET)
    page.click("#edit")
    page.click("[data-language=pl]")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    expect(page.locator(box)).to_have_value(SHEET)
    paste(page, SHEET.replace("Bartek", "Łucja"))
    expect(page.locator("#story-title")).to_have_text("Łucja wygrywa 1–0")
    page.reload()
    expect(page.locator("#story-title")).to_have_text("Łucja wygrywa 1–0")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1250"])
def test_a_file_at_fault_is_shown_in_the_box_to_be_mended(phone, console, encoding):
    console.allow(r"422.*/api/scoresheets")
    page = phone()
    page.goto("/sheet")
    wrong = SHEET.replace("Bartek", "Łucja").replace("3 9 9", "3 9").replace("\n", "\r\n")
    upload = {"name": "a.txt", "mimeType": "text/plain", "buffer": wrong.encode(encoding)}
    page.set_input_files("[type=file]", upload)
    expect(page.locator("#marks mark")).to_have_text("Łucja: [0] 3 4; 3 9")
    paste(page, page.input_value("textarea").rstrip() + " 9")
    expect(page.locator("#story-title")).to_have_text("Łucja wins, 1–0")


def test_many_notes_stay_folded_and_an_open_match_is_never_certain(phone):
    misses = (
        "Ania: 1 2 3 - foul\nBartek: 4 5 1 - foul\n"
        + "Ania: 4 5 1 - foul\nBartek: 4 5 1 - foul\n" * 20
    )
    page = opened(phone(), f"Players: Ania, Bartek\nRace: 1:300\n{misses}")
    assert page.locator("#notes li").count() > 2
    assert page.locator("#notes").bounding_box()["height"] < 80
    expect(page.locator("#story-title")).to_be_in_viewport()
    expect(page.locator("#standing")).to_have_text("Ania >99.9%")


@pytest.mark.parametrize("locale", ["en", "pl"])
def test_a_review_is_the_readers_own_and_a_rematch_offer_covers_nothing(phone, post, locale):
    match = post("/matches", players=["W" * 40], race=1, dice="real", breaker=0)
    path, winner = f"/matches/{match['id']}", match["key"]
    match = post(f"{path}/seats", name=MARKUP)
    loser = match["key"]
    match = play(post, match, winner, [1, 3, 3], [2, 2, 5])
    match = play(post, match, loser, [0, 5, 6])
    play(post, match, winner, [3, 9, 9])

    page = hold(phone(locale=locale), "match", match["id"], key=loser)
    Line(page).lose("GET .*/review")
    page.goto(f"/m/{match['id']}/review")
    page.click("#notices button")
    expect(page.locator("#story-title")).to_contain_text(MARKUP)
    page.click("#rounds summary")
    page.locator("#download").scroll_into_view_if_needed()
    bar = page.locator(".bar").bounding_box()
    post(f"{path}/rematch", winner)
    offer = page.locator("#rematch-offer a")
    expect(offer).to_be_in_viewport()
    box = offer.bounding_box()
    assert box["y"] + box["height"] <= bar["y"] + bar["height"] + 1
    assert page.locator("img").count() == 0
    page.evaluate("scrollTo(0, 0)")
    assert_readable(page)
    offer.click()
    page.wait_for_url(f"**/m/{match['id']}")


def test_the_review_of_a_tournaments_match_calls_a_guest_to_the_next(phone, post, server):
    names = ["Ania", "Bartek", "Celina", "Darek"]
    party = post("/tournaments", players=names, format="knockout", race=1, dice="real")
    first, second = (each for each in party["matches"] if each["status"] == "ready")

    def win(fixture):
        match = httpx.get(
            f"{server.url}/api/matches/{fixture['id']}", trust_env=False, timeout=60
        ).json()
        match = play(post, match, party["key"], [3, 9, 9])
        return match["players"][match["winner"]]

    guest = post(f"/tournaments/{party['id']}/guests", name=win(first))
    seat = {"key": guest["key"], "guest": guest["key"], "player": guest["player"]}
    page = hold(phone(), "tournament", party["id"], **seat)
    page.goto(f"/m/{first['id']}/review")
    expect(page.locator("#story-title")).to_contain_text("wins")
    expect(page.locator(".next-match").get_by_text(win(second))).to_be_in_viewport()


@pytest.mark.parametrize("first", ["Ania: 1 3 3\n", "Ania: 1 3 x\n"])
def test_what_is_typed_while_a_sheet_is_read_stays_in_the_box(phone, console, first):
    console.allow("422")
    page = phone()
    line = Line(page)
    held = line.hold("POST /api/scoresheets")
    page.goto("/sheet")
    text = f"Players: Ania, Bartek\n{first}"
    paste(page, text)
    line.wait_for(held)
    page.focus("textarea")
    page.keyboard.type("Ani")
    held.end()
    expect(page.locator("#sheet .error")).to_contain_text("The text has changed.")
    page.keyboard.type("a: 991")
    expect(page.locator("textarea")).to_have_value(f"{text}Ania: 991")


def test_a_slight_edge_in_luck_is_not_denied(phone):
    sheet = "Players: Ania, Vera\nRace: 2\nRules: chalk\nAnia: 405\nVera: 3 9 8 (3>5)\n"
    page = opened(phone(), sheet)
    expect(page.locator("#balance")).to_contain_text("favour Ania: +0.5")
    expect(page.locator("#story")).to_contain_text("The luck is nearly even.")


def test_a_review_says_that_the_leader_resigned(phone, post):
    match = post("/matches", players=["Ania", "Bartek"], breaker=0, dice="real", race=3)
    path, key = f"/matches/{match['id']}", match["key"]
    post(f"{path}/shots", key, version=0, dice=[9, 9, 1])
    post(f"{path}/resignation", key, player=0)
    page = phone()
    page.goto(f"/m/{match['id']}/review")
    expect(page.locator("#story-title")).to_have_text("Ania resigns. Bartek wins the match.")


@pytest.mark.parametrize("late", ["", "/replay"])
def test_a_review_is_never_blank_while_it_loads(phone, post, late):
    id = post("/matches", players=["Ania", "Bartek"])["id"]
    page = phone()
    line = Line(page)
    held = line.hold(f"GET /api/matches/{id}{late}$")
    page.goto(f"/m/{id}/review")
    line.wait_for(held)
    expect(page.locator("#working")).to_have_text("Loading…")
    held.end()
    expect(page.locator("#working")).to_be_empty()


def test_a_player_with_no_choice_is_named_since_the_other_may_have_had_one(phone):
    page = open_match(phone(), dice="real", race=1)
    type_dice(page, "1 3 3", "1 4 4", "2 2 5", "0 3 4", "4 6 9", "3 9 9")
    page.goto(f"{page.url}/review")
    expect(page.locator("main")).to_contain_text("No choice comes up for Ania.")


def test_a_win_by_resignation_is_no_comeback(phone):
    page = open_match(phone(), dice="real", race=2)
    type_dice(page, "3 9 9", "1 2 3")
    choose(page, "#resign")
    confirm(page, "Ania")
    page.click("#review")
    expect(page.locator("#story-title")).to_contain_text("Ania resigns.")
    for word in ("comeback", "So close"):
        expect(page.locator("#story")).not_to_contain_text(word)
