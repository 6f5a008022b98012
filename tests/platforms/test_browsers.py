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


def try_click(browser, selector):
    for element in browser.find_elements(By.CSS_SELECTOR, selector):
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


def knockout(client):
    terms = {"players": GUESTS, "format": "knockout", "race": 1, "dice": "real"}
    cup = client.post("/api/tournaments", json=terms).json()
    return f"/api/tournaments/{cup['id']}", cup["id"], cup["key"]


def next_match(client, path):
    def ready():
        return [match for match in client.get(path).json()["matches"] if match["status"] == "ready"]

    return wait_until(ready, what="the next match")[0]


def test_a_whole_match_from_the_first_screen_to_its_review(browser, address, client):
    browser.get(address)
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
    browser.get(f"{address}/m/{match.id}/review")
    shows(browser, "Żaneta", "luck")


def test_a_small_tournament_to_its_champion(browser, address, client):
    path, id, key = knockout(client)
    token = client.post(f"{path}/handover", headers={"Authorization": f"Bearer {key}"}).json()
    browser.get(f"{address}/t/{id}#move={token['token']}")
    wait_until(lambda: id in browser.execute_script("return Object.keys(localStorage).join()"))
    shows(browser, *GUESTS)
    for _ in GUESTS[1:]:
        match = Device(client, next_match(client, path)["id"])
        browser.get(f"{address}/m/{match.id}")
        for face in GOLDEN:
            click(browser, f"main[aria-busy=false] .key[data-face='{face}'][aria-disabled=false]")
        wait_until(lambda match=match: match.view["ending"], what="a golden break")
    champion = wait_until(lambda: client.get(path).json()["champion"])
    for page in (f"/t/{id}", f"/t/{id}/tv"):
        browser.get(address + page)
        crowns(browser, champion)
        assert fits(browser)


def test_a_television_follows_a_tournament_and_is_told_that_it_cannot_play(server, client):
    path, id, key = knockout(client)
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
