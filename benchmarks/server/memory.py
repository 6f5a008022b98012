"""Whether the server's memory levels off as matches come and go."""

from pathlib import Path

import psutil

from tests.clients import Device, http
from tests.servers import Server

STEP, STEPS = 2500, 6
SHOTS_A_MATCH = 4


def report(folder: Path) -> None:
    """Print the resident size after each few thousand short matches."""
    sizes = []
    with Server(folder / "memory.sqlite3", "--no-rate-limit") as server, http(server.url) as client:
        for _ in range(STEPS):
            for _ in range(STEP):
                device, view = Device.opening(client, "Ania", "Bartek"), {"version": 0}
                for _ in range(SHOTS_A_MATCH):
                    place = 9 if view.get("placing") else None
                    view = {**view, **device.shoot(version=view["version"], place=place).json()}
            sizes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
    print("\n| Matches | " + " | ".join(f"{STEP * (n + 1):,}" for n in range(STEPS)) + " |")
    print("|---|" + "--:|" * STEPS)
    print("| Memory, MB | " + " | ".join(f"{size:.1f}" for size in sizes) + " |")
