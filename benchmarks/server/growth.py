"""Whether a shot gets dearer as a match, or the database, grows."""

import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from sqlalchemy import text

from nineball.store.sql import Database
from tests.clients import Device, http
from tests.postgres import Postgres
from tests.servers import Server

SAMPLES = 500
LONG_MATCH = 5000
FEW, MANY = 10_000, 100_000
SHOTS_A_STORED_MATCH = 48  # a race to 2 on average


class Shooter:
    """An open-ended match, played one timed shot at a time."""

    def __init__(self, client: object, shots: int = 0) -> None:
        self.device = Device.opening(client, "Ania", "Bartek", race="open")
        self.view = self.device.view
        for _ in range(shots):
            self.shoot()

    def shoot(self) -> float:
        version, place = self.view["version"], 9 if self.view["placing"] else None
        start = time.perf_counter()
        answer = self.device.shoot(str(version), version=version, place=place)
        seconds = time.perf_counter() - start
        self.view = answer.raise_for_status().json()
        return seconds


def report(folder: Path, postgres: Postgres) -> None:
    """Print the ratios for each database."""
    print(f"\n| Database | Late in {LONG_MATCH:,} shots ÷ early | {MANY:,} matches ÷ {FEW:,} |")
    print("|---|--:|--:|")
    kinds = {
        "SQLite": [str(folder / f"{size}.sqlite3") for size in (FEW, MANY)],
        "PostgreSQL": [postgres.new_database(), postgres.new_database()],
    }
    for name, locations in kinds.items():
        with ExitStack() as stack:
            servers = [stack.enter_context(Server(each, "--no-rate-limit")) for each in locations]
            few, many = (stack.enter_context(http(server.url)) for server in servers)
            late = _ratio([Shooter(few, LONG_MATCH - SAMPLES)], [Shooter(few)])
            for client, location, size in zip((few, many), locations, (FEW, MANY), strict=True):
                _fill(location, Shooter(client, SHOTS_A_STORED_MATCH).device.id, size)
            full = _ratio([Shooter(many) for _ in range(50)], [Shooter(few) for _ in range(50)])
        print(f"| {name} | {late:.2f} | {full:.2f} |")

    database = kinds["PostgreSQL"][1].rpartition("/")[2]
    ((size,),) = postgres.execute("SELECT pg_database_size(%s)", database)
    print(
        f"\nPostgreSQL holds a match of {SHOTS_A_STORED_MATCH} shots in {size / MANY / 1e3:.1f} KB."
    )


def _ratio(grown: list[Shooter], plain: list[Shooter]) -> float:
    """Median against median, from shots taken in turn."""
    pairs = [(grown[n % len(grown)].shoot(), plain[n % len(plain)].shoot()) for n in range(SAMPLES)]
    return median(first for first, _ in pairs) / median(second for _, second in pairs)


def _fill(location: str, model: str, matches: int) -> None:
    """Store copies of one match, under ids spread as widely as real ones."""
    ids = [{"id": f"{n * 2**80 // matches:020x}"} for n in range(matches)]
    with Database(location) as database, database.writing() as connection:
        connection.execute(text("INSERT INTO journals VALUES (:id, 'match', :id, 'copy')"), ids)
        copies = """
            INSERT INTO entries SELECT journals.id, position, at, data FROM journals, entries
            WHERE journals.parent = 'copy' AND entries.journal = :model ORDER BY 1, 2
        """
        connection.execute(text(copies), {"model": model})
