"""The offline app, built from a wheel far from this checkout, in engines other than Chromium's."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By

from start import ROOT
from tests.browser.app import FileHost, build
from tests.clients import GOLDEN
from tests.platforms.browsers import firefox, webkit
from tests.servers import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.platforms]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    subprocess.run([*pip, "install", "--no-deps", "--target", folder / "lib", wheel], check=True)
    installed = f"""import os, sys; os.chdir({os.fspath(folder)!r}); sys.path.insert(0, "lib")
import nineball.cli; assert {folder.name!r} in os.path.abspath(nineball.__file__)
nineball.cli.main()"""
    return build(folder / "site", [sys.executable, "-c", installed])


class App:
    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(180)

    def shown(self, selector):
        """The first element that is shown in the page as it is now, if any is."""
        with suppress(WebDriverException):
            self.driver.switch_to.default_content()
            self.driver.switch_to.frame(self.driver.find_element(By.CSS_SELECTOR, "#page.loaded"))
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed()), None)

    def wait_for(self, selector):
        return wait_until(lambda: self.shown(selector), seconds=180, what=selector)

    def try_click(self, selector):
        with suppress(WebDriverException):
            if element := self.shown(selector):
                element.click()
                return True
        return False

    def click(self, selector):
        wait_until(lambda: self.try_click(selector), seconds=180, what=selector)

    def request(self, method, path, **options):
        self.driver.switch_to.default_content()
        script = "return nineball.request(...arguments)"
        answer = self.driver.execute_script(script, method, path, options)
        assert answer["status"] < 300, answer
        return answer["body"]


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_loaded_once_it_plays_with_no_host(browser, site):
    with browser() as driver, FileHost(site) as host:
        app = App(driver)
        driver.get(host.url)
        app.wait_for("[data-copy=saved]")
        terms = {"players": list("ABCDE"), "format": "knockout", "race": 1, "dice": "real"}
        party = app.request("POST", "/api/tournaments", body=terms)
        driver.execute_script("""localStorage["nineball:preference:pace"] = '{"value": "quick"}'""")
        host.stop()
        driver.get("about:blank")
        driver.get(host.url)

        app.click(".way[data-opponent=computer]")
        app.click("[value=perfect]")
        move = "#roll[aria-disabled=false], .key[data-face='9'][aria-disabled=false]"
        wait_until(lambda: not app.try_click(move) and app.shown("#ending"), seconds=600)

        driver.get(f"{host.url}#/")
        app.click(".way[data-dice=real]")
        app.click(".starts .primary")
        for shots in (0, 1, 2):
            app.wait_for(f"main[aria-busy=false][data-shots='{shots}']")
            for face in GOLDEN:
                app.click(f".key[data-face='{face}']")
        app.click("#review")
        assert "2–1" in app.wait_for("#story-title").text

        path = f"/api/tournaments/{party['id']}"
        while not (view := app.request("GET", path))["champion"]:
            id = next(match["id"] for match in view["matches"] if match["status"] == "ready")
            shot = {"version": app.request("GET", f"/api/matches/{id}")["version"], "dice": GOLDEN}
            app.request("POST", f"/api/matches/{id}/shots", body=shot, key=party["key"])
        driver.get(f"{host.url}#/t/{party['id']}")
        assert view["champion"] in app.wait_for(".podium [data-place='1']").text

        driver.get(f"{host.url}#/kit")
        app.wait_for(".sheet")
