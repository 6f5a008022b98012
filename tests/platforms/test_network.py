"""A laptop and a phone, each in a network namespace of the test's own."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.servers import program, wait_until

pytestmark = [pytest.mark.slow, pytest.mark.platforms]
HOME = "http://127.0.0.1:9009"
FETCH = """
import sys, httpx
method, url, body = sys.argv[1:]
try:
    print(httpx.request(method, url, content=body, headers={"Origin": "http://127.0.0.1:9009"}
                        if method != "GET" else {}, trust_env=False).text)
except httpx.TransportError:
    print("null")
"""


class Computer:
    def __init__(self, role):
        self.name = f"nineball-{role}-{os.getpid()}"
        self.python = [program("ip", "/usr/sbin"), "netns", "exec", self.name, sys.executable]

    def ip(self, words):
        subprocess.run([self.python[0], "-n", self.name, *words.split()], check=True)

    def fetch(self, url, method="GET", body=""):
        return json.loads(subprocess.check_output([*self.python, "-c", FETCH, method, url, body]))

    def __enter__(self):
        if subprocess.run([self.python[0], "netns", "add", self.name]).returncode:
            pytest.skip("making a network namespace needs root")
        self.ip("link set lo up")
        return self

    def __exit__(self, *exception):
        subprocess.run([self.python[0], "netns", "delete", self.name])


@pytest.mark.parametrize("flags", [[], ["--lan"]], ids=["by the button", "by --lan"])
def test_a_phone_joins_follows_the_laptop_to_a_hotspot_and_is_turned_away(flags):
    with Computer("laptop") as laptop, Computer("phone") as phone, ExitStack() as running:
        laptop.ip(f"link add wlan0 type veth peer name wlan0 netns {phone.name}")
        laptop.ip("link add wg0 type veth peer name far")
        laptop.ip("address add 192.168.7.2/24 dev wg0")

        def join(network):
            for computer, number in (laptop, 2), (phone, 3):
                computer.ip("address flush dev wlan0")
                computer.ip(f"address add {network}.{number}/28 dev wlan0")
                computer.ip("link set wlan0 up")

        join("10.9.9")
        serve = [*laptop.python, "-m", "nineball", "serve", "--no-browser", *flags]
        running.callback(running.enter_context(subprocess.Popen(serve)).terminate)
        hosting = f"{HOME}/api/hosting"
        assert wait_until(lambda: laptop.fetch(hosting))["phones"] == bool(flags)
        assert bool(phone.fetch("http://10.9.9.2:9009/healthz")) == bool(flags)
        assert laptop.fetch(hosting, "PUT", '{"phones": true}')["url"] == "http://10.9.9.2:9009"
        assert phone.fetch("http://10.9.9.2:9009/api/hosting") == {"host": False}
        assert laptop.fetch(hosting)["arrived"]

        join("172.20.10")
        state = laptop.fetch(hosting)
        assert (state["url"], state["arrived"]) == ("http://172.20.10.2:9009", False)
        assert phone.fetch(f"{state['url']}/api/hosting") == {"host": False}

        laptop.fetch(hosting, "PUT", '{"phones": false}')
        turned_away = phone.fetch(f"{state['url']}/healthz")
        assert turned_away["code"] == "phones-off" if flags else turned_away is None
