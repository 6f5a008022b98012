"""`nineball` on a computer whose adapters are listed in a file, and are all really loopback."""

import json
import sys
from pathlib import Path

import ifaddr
import pytest

from nineball.cli import main
from nineball.web.hosting import addresses

WIFI, CABLE, PHONE = "127.0.0.2", "127.0.0.3", "127.0.0.77"
needs_spare_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="no 127.0.0.2")


def adapters(named):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named.items()]


class Network:
    def __init__(self, folder):
        self._file = folder / "adapters.json"
        self.command = [sys.executable, __file__, str(self._file)]
        self.has(wlan0=WIFI)

    def has(self, **named):
        draft = self._file.with_suffix(".new")
        draft.write_text(json.dumps(named))
        draft.replace(self._file)


if __name__ == "__main__":
    listing = Path(sys.argv.pop(1))
    ifaddr.get_adapters = lambda: adapters(json.loads(listing.read_text()))
    addresses._leaves_this_computer = lambda ip: True
    main()
