"""The nginx configuration in the docs, run for real in front of two servers."""

import re
import ssl
import subprocess
from pathlib import Path
from socket import create_connection

import httpx
import pytest

from nineball.app.messages import MAX_BODY
from tests.clients import Device, live, next_message
from tests.servers import Server, free_port, program, wait_until

pytestmark = pytest.mark.slow

PAGE = Path(__file__).parents[2] / "docs" / "server.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def configuration(folder, port, servers):
    site = re.search(r"```nginx\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)[1]
    for documented, here in {
        "listen 443 ssl": f"listen 127.0.0.1:{port} ssl",
        "127.0.0.1:9009": f"127.0.0.1:{servers[0].port}",
        "127.0.0.1:9010": f"127.0.0.1:{servers[1].port}",
        "/etc/letsencrypt/live/dice.example.org": str(folder),
    }.items():
        assert documented in site
        site = site.replace(documented, here)
    paths = "".join(f"{kind}_temp_path {folder / kind};\n" for kind in TEMPORARY)
    process = f"daemon off; master_process off; pid {folder / 'pid'}; error_log stderr; events {{}}"
    return f"{process}\nhttp {{ access_log off;\n{paths}{site}}}"


def accepts(port):
    try:
        create_connection(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def test_a_match_over_tls_with_websockets_survives_one_server_dying(postgres, tmp_path):
    nginx, port, database = program("nginx", "/usr/sbin"), free_port(), postgres.new_database()
    url, certificate = f"https://127.0.0.1:{port}", tmp_path / "fullchain.pem"
    self_signed = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem"
    self_signed += " -addext subjectAltName=IP:127.0.0.1 -out fullchain.pem"
    subprocess.run([program("openssl"), *self_signed.split()], cwd=tmp_path, check=True)
    trust = ssl.create_default_context(cafile=certificate)
    flags = "--public-url", "https://dice.example.org", "--trusted-proxy", "127.0.0.1"

    with Server(database, *flags, "--access-log") as one, Server(database, *flags) as two:
        (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, [one, two]))
        proxy = subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"])
        try:
            wait_until(lambda: accepts(port), what="nginx")
            headers = {"Origin": url, "X-Forwarded-For": "203.0.113.9"}
            transport = httpx.HTTPTransport(verify=trust, local_address="127.0.0.2")
            with httpx.Client(
                base_url=url, headers=headers, transport=transport, timeout=60
            ) as client:
                device = Device.opening(client, "Ania", "Bartek", race="open")
                with live(url, device.id, ssl=trust, origin=url) as socket:
                    for _ in range(4):
                        next_message(socket, device.roll().__eq__)

                link = client.post("/api/links", json={"path": "/m/x"}).json()["url"]
                assert link == "https://dice.example.org/m/x"
                assert (
                    client.post("/api/scoresheets", content=b"x" * 2 * MAX_BODY).status_code == 413
                )
                # The server sees the player's address, not the proxy's nor one that they claim.
                assert "127.0.0.2:" in one.log
                assert "203.0.113.9" not in one.log

                one.kill()
                assert [device.roll()["shot_count"] for _ in range(3)] == [5, 6, 7]
        finally:
            proxy.terminate()
            proxy.wait()
