"""`nineball serve`: the web game."""

import ipaddress
import sys
import threading
from urllib.parse import urlsplit

import click

from nineball.cli.database import database_option
from nineball.cli.options import language_option
from nineball.language import N_, Language, Phrase, Refusal, printable

DEFAULT_PORT = 9009
_SPARE_PORTS = 10


def _public_url(ctx: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    if not typed:
        return None
    try:
        url = urlsplit(typed.lower().rstrip("/"))
        usual_port = url.port == {"http": 80, "https": 443}[url.scheme]
        if url.hostname and not (url.path or url.query or url.fragment or url.username):
            return f"{url.scheme}://{url.netloc.rpartition(':')[0] if usual_port else url.netloc}"
    except (ValueError, KeyError):
        pass
    cause = Phrase(
        "A public URL is a scheme and a host, such as https://dice.example.org; not “{url}”.",
        url=printable(typed),
    )
    raise Refusal("public-url", cause)


def _proxies(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> list[str]:
    proxies = " ".join(typed).replace(",", " ").split()
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            cause = Phrase(
                "A proxy is an address or a network, such as 10.0.0.0/8; not “{proxy}”.",
                proxy=printable(proxy),
            )
            raise Refusal("bad-proxy", cause) from None
    return proxies


@click.command(help=N_("Serve the game to browsers and phones."))
@click.option(
    "--lan", is_flag=True, envvar="NINEBALL_LAN", help=N_("Let phones on this network join.")
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    envvar="NINEBALL_PORT",
    help=N_("The port: 9009 by default, or 0 for any free one."),
)
@click.option(
    "--no-browser", is_flag=True, envvar="NINEBALL_NO_BROWSER", help=N_("Do not open a browser.")
)
@database_option
@click.option(
    "--host",
    metavar="ADDRESS",
    envvar="NINEBALL_HOST",
    help=N_("The address to listen on; this computer alone by default."),
)
@click.option(
    "--public-url",
    metavar="URL",
    envvar="NINEBALL_PUBLIC_URL",
    callback=_public_url,
    help=N_("The address that players use, such as https://dice.example.org."),
)
@click.option(
    "--trusted-proxy",
    "proxies",
    multiple=True,
    metavar="ADDRESS",
    envvar="NINEBALL_TRUSTED_PROXY",
    callback=_proxies,
    help=N_("A proxy whose X-Forwarded headers are believed; repeat it for more."),
)
@click.option(
    "--retention-days",
    type=click.IntRange(1, 36500),
    metavar="N",
    envvar="NINEBALL_RETENTION_DAYS",
    help=N_("Delete matches and tournaments idle for this long. By default nothing is deleted."),
)
@click.option(
    "--claim-after",
    type=click.IntRange(1, 10**7),
    metavar="SECONDS",
    envvar="NINEBALL_CLAIM_AFTER",
    help=N_("How long a shooter may be gone before the match can be claimed: 180 by default."),
)
@click.option(
    "--stall-after",
    type=click.IntRange(1, 10**7),
    metavar="SECONDS",
    envvar="NINEBALL_STALL_AFTER",
    help=N_("The same for a shooter who is there but does not shoot; 360 by default."),
)
@click.option(
    "--computer-pause",
    type=click.IntRange(0, 60_000),
    metavar="MS",
    envvar="NINEBALL_COMPUTER_PAUSE",
    help=N_("Milliseconds before each of the computer's shots: 1500 by default."),
)
@click.option(
    "--no-rate-limit",
    is_flag=True,
    envvar="NINEBALL_NO_RATE_LIMIT",
    help=N_("Lift the limits on each address, as for a load test."),
)
@click.option(
    "--access-log", is_flag=True, envvar="NINEBALL_ACCESS_LOG", help=N_("Log every request.")
)
@language_option
def serve(
    lan: bool,
    port: int | None,
    no_browser: bool,
    location: str,
    host: str | None,
    public_url: str | None,
    proxies: list[str],
    retention_days: int | None,
    claim_after: int | None,
    stall_after: int | None,
    computer_pause: int | None,
    no_rate_limit: bool,
    access_log: bool,
    language: Language,
) -> None:
    from nineball.app import App, Timing
    from nineball.store.sql import Database, SqlStore
    from nineball.store.sql.database import url_of
    from nineball.terminal.streams import takes_escapes
    from nineball.web.app import create_app
    from nineball.web.encoding import quick_json
    from nineball.web.hosting.controls import HostControls
    from nineball.web.hosting.lan import Lan
    from nineball.web.hosting.running import let_phones_join, listen_or_find
    from nineball.web.server import EVERYWHERE, LOOPBACK, Server, listen
    from nineball.web.site import Site
    from nineball.web.welcome import welcome
    from nineball.web.workers import ProcessWorkers

    _ = language
    # An operator who names an address or a proxy has settled who may connect.
    at_party = not (public_url or proxies) and host in (None, EVERYWHERE)
    host = host or (EVERYWHERE if lan else LOOPBACK)
    first = DEFAULT_PORT if port is None else port
    name = str(url_of(location).database)
    if at_party and not no_browser:
        ports = range(first, first + (_SPARE_PORTS if port is None else 1))
        listener = listen_or_find(host, ports, name)
    else:
        listener = listen(host, first)
    if isinstance(listener, int):
        if host == EVERYWHERE:
            let_phones_join(listener)
        url = f"http://{LOOPBACK}:{listener}"
        click.echo(_("9-ball dice is already running at {url}", url=url))
        _open_browser(url)
        return

    with listener:
        bound, port = listener.getsockname()[:2]
        everywhere = ipaddress.ip_address(bound).is_unspecified
        site = Site(public_url, port if everywhere else None, not no_rate_limit)
        timing = Timing(
            Timing.computer_pause if computer_pause is None else computer_pause / 1000,
            claim_after or Timing.claim_after,
            retention_days and retention_days * 24 * 3600,
            stall_after or Timing.stall_after,
        )
        database = Database(location)
        uses = App(
            SqlStore(database), workers=ProcessWorkers(), timing=timing, view_json=quick_json
        )
        app = create_app(uses, site)

        server = Server(listener, proxies, access_log)
        app = HostControls(app, site, server, Lan(server, site) if at_party else None, name)

        here = LOOPBACK if everywhere else f"[{bound}]" if ":" in bound else bound
        url = f"http://{here}:{port}"
        alone = at_party and not everywhere
        welcome(url, site, str(database), _, alone=alone, colour=takes_escapes(sys.stdout))
        if not no_browser:
            threading.Thread(target=_open_browser, args=[public_url or url], daemon=True).start()
        server.run_app(app)


def _open_browser(url: str) -> None:
    import os
    import webbrowser

    # With no desktop, the only browsers are text ones, which would take over this terminal.
    desktop = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if desktop or sys.platform in ("win32", "darwin"):
        webbrowser.open(url)
