"""Whole matches and tournaments in other engines, and in old ones."""

from contextlib import suppress

import pytest
from selenium.common import exceptions
from selenium.webdriver.common.by import By

from tests.clients import GOLDEN, Device, http
from tests.platforms.browsers import chromium_77, firefox, firefox_91, webkit
from tests.servers import Server, wait_until

pytestmark = [pytest.mark.slow, pytest.mark.platforms]
MOVED_ON = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
GUESTS = ["Ania", "Bartek", "Łucja"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "db", "--computer-pause", "0") as running:
        yield running


@pytest.fixture
def client(server):
    with http(server.url) as client:
        yield client


@pytest.fixture(scope="module", params=[firefox, webkit, firefox_91], ids=lambda f: f.__name__)
def browser(request):
    with request.param() as driver:
        yield driver


@pytest.fixture
def address(server, browser):
    """By a name where the browser can, so that the page is as insecure as it is at a party."""
    return f"http://party.test:{server.port}" if browser.name == "firefox" else server.url


def visit(browser, url):
    browser.get(url)  # WebKit's driver returns before the scripts have run
    wait_until(lambda: browser.execute_script("return document.readyState") == "complete")


def button(name):
    return f"//*[self::a or self::button][normalize-space()='{name}']"


def try_click(browser, selector):
    by = By.XPATH if selector.startswith("//") else By.CSS_SELECTOR
    for element in browser.find_elements(by, selector):
        with suppress(*MOVED_ON):
            element.click()
            return True
    return False


def click(browser, selector):
    wait_until(lambda: try_click(browser, selector), what=selector)


def size(browser, selector):
    """The shorter side of an element, or 0 if it is not shown, or the page is just changing."""
    side = browser.execute_script(f"""
        var element = document.querySelector("{selector}");
        var box = element ? element.getBoundingClientRect() : {{width: 0, height: 0}};
        return Math.min(box.width, box.height);""")
    return side or 0


def shows(browser, *words):
    def all_there():
        text = browser.execute_script("return document.body ? document.body.innerText : ''") or ""
        return all(word.lower() in text.lower() for word in words)

    wait_until(all_there, what=f"{words} on the page")


def crowns(browser, champion):
    first = ".podium [data-place='1']"
    wait_until(lambda: size(browser, first), what="the podium")
    assert champion in browser.execute_script(f'return document.querySelector("{first}").innerText')


def fits(browser):
    return browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def next_match(client, path):
    def ready():
        return [match for match in client.get(path).json()["matches"] if match["status"] == "ready"]

    return wait_until(ready, what="the next match")[0]


def test_a_whole_match_from_the_first_screen_to_its_review(browser, address, client):
    visit(browser, address)
    click(browser, ".way[data-opponent=here][data-dice=virtual]")
    for field, name in ("first", "Żaneta"), ("second", "Bartek"):
        click(browser, f"[name={field}]")
        browser.find_element(By.NAME, field).send_keys(name)
    click(browser, "#setup summary")
    click(browser, "#setup [name=race][value='1']")
    click(browser, "#setup .starts .primary")
    wait_until(lambda: size(browser, ".pool-ball") > 10, what="a table that can be seen")
    assert fits(browser)
    assert not size(browser, ".too-old")
    match = Device(client, browser.current_url.rpartition("/")[2])
    assert match.view["race"] == [1, 1]

    def over():
        try_click(browser, "#roll[aria-disabled=false], .key[data-face='9'][aria-disabled=false]")
        return size(browser, "#ending")

    wait_until(over, 400, "the match to end")
    view = match.view
    assert view["ending"] == "race"
    shows(browser, view["players"][view["winner"]], "wins")
    visit(browser, f"{address}/m/{match.id}/review")
    shows(browser, "Żaneta", "luck")


def test_a_small_tournament_from_a_guest_list_to_its_podium(browser, address, client):
    visit(browser, f"{address}/party")
    browser.find_element(By.NAME, "list").send_keys(", ".join(GUESTS))
    for label in ("Knockout", "Real"):
        click(browser, f"//label[.//*[normalize-space()='{label}']]//input")
    race = browser.find_element(By.NAME, "race")
    race.clear()
    race.send_keys("1")
    click(browser, button("Open the lobby"))
    shows(browser, "Start the tournament", *GUESTS)

    def drawn():
        # The lobby may still be growing, and move the button from under a click.
        try_click(browser, button("Start the tournament"))
        return try_click(browser, button("Make the draw"))

    wait_until(drawn, what="the draw")
    id = browser.current_url.partition("#")[0].rpartition("/")[2]
    path = f"/api/tournaments/{id}"

    click(browser, button("Play on this device"))
    for _ in GUESTS[1:]:
        match = Device(client, next_match(client, path)["id"])
        assert match.view["race"] == [1, 1]
        wait_until(lambda match=match: match.id in browser.current_url, what="the next table")
        for face in GOLDEN:
            click(browser, f"main[aria-busy=false] .key[data-face='{face}'][aria-disabled=false]")
        wait_until(lambda match=match: match.view["ending"], what="a golden break")

        def moved_on(match=match):
            try_click(browser, "#onward")
            return match.id not in browser.current_url

        wait_until(moved_on, what="the way onward")
    champion = wait_until(lambda: client.get(path).json()["champion"])
    crowns(browser, champion)
    assert fits(browser)
    visit(browser, f"{address}/t/{id}/tv")
    crowns(browser, champion)


def test_a_television_follows_a_tournament_and_is_told_that_it_cannot_play(server, client):
    terms = {"players": GUESTS, "format": "knockout", "race": 1, "dice": "real"}
    cup = client.post("/api/tournaments", json=terms).json()
    path, id, key = f"/api/tournaments/{cup['id']}", cup["id"], cup["key"]
    with chromium_77() as tv:
        tv.get(f"{server.url}/t/{id}/tv?lang=en")
        assert "Chrome/77." in tv.execute_script("return navigator.userAgent")
        shows(tv, *GUESTS)
        for _ in GUESTS[1:]:
            match = Device(client, next_match(client, path)["id"], key)
            match.shoot(dice=GOLDEN).raise_for_status()
        crowns(tv, wait_until(lambda: client.get(path).json()["champion"]))
        assert (tv.errors, size(tv, ".too-old"), fits(tv)) == ([], 0, True)

        tv.get(f"{server.url}/m/{match.id}?lang=en")
        shows(tv, "This browser is too old")
