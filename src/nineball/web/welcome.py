"""What the server prints when it starts."""

import io
import sys

import segno

from nineball.language import Language
from nineball.web.site import Site


def welcome(
    url: str, site: Site, database: str, _: Language, *, alone: bool, colour: bool = False
) -> None:
    """Say where the game is: at `url` here, and unless it is `alone`, for the room's phones."""
    lines = [_("9-ball dice is running at {url}", url=site.public_url or url)]
    addresses = [] if site.public_url else site.lan_urls()
    if addresses:
        lines += [
            _qr_code(addresses[0], colour),
            _("Phones on this network: {url}", url=addresses[0]),
        ]
        lines += [_("Or, on another of its networks: {url}", url=other) for other in addresses[1:]]
        lines.append(
            _(
                "If a phone cannot connect, allow Python through the firewall, leave guest Wi-Fi,\n"
                "or put this computer and the phones on one phone's hotspot."
            )
        )
    elif site.lan_port and not site.public_url:
        lines.append(_("This computer is on no network, so no phone can join yet."))
    elif alone:
        lines.append(_("For phones, press “Let phones join” on that page."))
        lines.append(_("Keep this window open while you play."))
    lines.append(_("Matches are kept in {database}. Ctrl-C stops the server.", database=database))
    print("\n".join(lines), flush=True)


def _qr_code(url: str, colour: bool) -> str:
    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=True, border=2)
    try:
        drawn.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    if not colour:
        return drawn.getvalue()
    # White on black whatever the terminal's theme, since some phones cannot read a negative.
    return "".join(f"\x1b[97;40m{row}\x1b[0m\n" for row in drawn.getvalue().splitlines())
