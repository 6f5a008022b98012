from types import SimpleNamespace

import pytest
from starlette.testclient import WebSocketDenialResponse

from nineball.app.messages import MAX_BODY, Effort
from nineball.app.refusals import TooMany
from nineball.web.limits import MAX_SOCKETS_PER_ADDRESS, RATIONS, Limits
from nineball.web.site import Site
from tests.clients import Device, refusal

PAIR = {"players": ["A", "B"]}


def test_keys_and_tokens_are_stored_only_as_hashes(online, tmp_path):
    ania, bartek = online
    token = ania.post("handover").json()["token"]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("nineball.sqlite3*"))
    assert b"Bartek" in stored
    assert not any(secret.encode() in stored for secret in (ania.key, bartek.key, token))


@pytest.mark.parametrize("path", ["/", "/healthz", "/nowhere", "/static/icons.svg"])
def test_every_answer_has_a_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_name_that_a_stranger_could_point_here_is_refused(new_client):
    client = new_client(Site(public_url="https://dice.example.org"))
    for host in ("dice.example.org", "192.168.1.7:9009", "[::1]:9009", "laptop.local", "laptop"):
        assert client.get("/healthz", headers={"Host": host}).is_success
    for host in ("other.example.org", "localhost@other.example.org", "[", ""):
        assert refusal(client.get("/healthz", headers={"Host": host})) == (403, "unknown-host")


def test_another_sites_page_can_neither_act_nor_listen(referee):
    client, foreign = referee.client, {"Origin": "http://other.example.org"}
    assert refusal(client.post("/api/matches", json=PAIR, headers=foreign))[0] == 403
    assert client.post("/api/matches", json=PAIR, headers={"Origin": "http://localhost"}).is_success
    socket = client.websocket_connect(f"/api/matches/{referee.id}/live", headers=foreign)
    with pytest.raises(WebSocketDenialResponse), socket:
        pass


def test_a_large_body_is_refused_with_or_without_a_length(client):
    for content in (b"x" * (MAX_BODY + 1), iter([b"x" * MAX_BODY, b"x"])):
        assert refusal(client.post("/api/scoresheets", content=content)) == (413, "too-large")


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[]", b"\xff\xfe", b"[" * 100_000, b'{"players": ["\\ud800"]}', b"1" * 5000],
    ids=lambda content: repr(content[:12]),
)
def test_what_is_not_a_json_object_is_a_problem(client, content):
    headers = {"Content-Type": "application/json"}
    assert refusal(client.post("/api/matches", content=content, headers=headers))[0] in (400, 422)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("nineball.web.limits.time", clock)
    return clock


def test_guessing_codes_runs_out_and_then_refills(client, clock):
    most, a_minute = RATIONS[Effort.CODES]
    assert {client.get("/api/codes/000000").status_code for _ in range(most)} == {404}
    refused = client.get("/api/codes/000000")
    assert (refusal(refused), refused.headers["retry-after"]) == ((429, "too-many"), "1")
    assert client.post("/api/matches", json=PAIR).is_success
    clock.now += 60 / a_minute
    assert client.get("/api/codes/000000").status_code == 404


def test_one_subscriber_has_one_ration(clock):
    limits = Limits()
    for number in range(RATIONS[Effort.CREATING][0]):
        limits.spend(Effort.CREATING, f"2001:db8::{number:x}")
    with pytest.raises(TooMany):
        limits.spend(Effort.CREATING, "2001:db8::ffff")
    limits.spend(Effort.CREATING, "2001:db8:0:1::1")


def test_a_socket_past_the_limit_is_answered_429(referee, monkeypatch):
    assert MAX_SOCKETS_PER_ADDRESS >= 5 * 200
    monkeypatch.setattr("nineball.web.limits.MAX_SOCKETS_PER_ADDRESS", 1)
    path = f"/api/matches/{referee.id}/live"
    with referee.client.websocket_connect(path):
        with pytest.raises(WebSocketDenialResponse) as refused:  # noqa: SIM117
            with referee.client.websocket_connect(path):
                pass
        assert refused.value.status_code == 429


def test_a_shared_link_is_never_a_localhost_one(new_client, monkeypatch):
    def adapter(name, ip):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])

    def link(site, host="localhost:9009"):
        found = new_client(site).post("/api/links", json={"path": "/m/x"}, headers={"Host": host})
        assert bool(found.json()["qr"]) == bool(found.json()["url"])
        return found.json()["url"]

    adapters = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [*adapters, adapter("wlan0", "10.0.0.8")])
    assert link(Site()) is link(Site(), "127.0.0.1:9009") is link(Site(), "[::1]") is None
    assert link(Site(lan_port=9009)) == "http://10.0.0.8:9009/m/x"
    assert link(Site(lan_port=9009), "laptop.local:9009") == "http://laptop.local:9009/m/x"
    assert link(Site(public_url="https://dice.example.org")) == "https://dice.example.org/m/x"


def test_a_name_stays_text_in_the_page_and_the_download(client):
    device = Device.opening(client, '<script>"x', "B")
    assert '<script>"x' not in client.get(f"/m/{device.id}").text
    sheet = device.get("scoresheet")
    assert sheet.headers["content-type"] == "text/plain; charset=utf-8"
    assert "script" not in sheet.headers["content-disposition"]


@pytest.mark.parametrize("path", ["/healthz", "/party", "/t/{id}", "/t/{id}/tv", "/kit"])
def test_uptime_checks_and_link_previews_may_ask_with_head(client, path):
    terms = {"players": ["A", "B"], "format": "knockout"}
    id = client.post("/api/tournaments", json=terms).json()["id"]
    assert client.head(path.format(id=id)).status_code == 200


def test_a_script_is_checked_on_each_visit_by_its_tag_alone(client):
    path = "/static/js/lib/dom.js"
    first = client.get(path)
    assert first.headers["cache-control"] == "no-cache"
    assert "last-modified" not in first.headers
    again = client.get(path, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.headers["cache-control"]) == (304, "no-cache")
    assert client.get(path, headers={"If-None-Match": '"older"'}).text == first.text
