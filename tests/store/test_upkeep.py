import pytest
from click.testing import CliRunner
from sqlalchemy import select

from nineball.app.records import Entry, Listing, Write
from nineball.cli import main
from nineball.store.sql import Database, queries, upkeep
from nineball.store.sql.schema import entries, journals

# id, parent, and the time of each entry
JOURNALS = [
    ("old", None, [1, 2]),
    ("woken", None, [1, 90]),
    ("cup", None, [1]),
    ("cup-done", "cup", [2]),
    ("cup-live", "cup", [3, 91]),
    ("past", None, [1]),
    ("past-final", "past", [2]),
]


def fill(location):
    database = Database(location)
    for id, parent, times in JOURNALS:
        listing = Listing(id, "match", f"K{id}".upper().replace("-", ""), parent)
        rows = [Entry(id, n, at, {"name": "Żaneta"}) for n, at in enumerate(times)]
        queries.write(
            database, "test", [[Write(row, None if row.position else listing) for row in rows]]
        )
    return database


def contents(location):
    with Database(location) as database, database.connection() as connection:
        return [set(map(tuple, connection.execute(select(table)))) for table in (journals, entries)]


def ids(location):
    listed, entered = ({row[0] for row in rows} for rows in contents(location))
    assert listed == entered
    return listed


def admin(*arguments):
    return CliRunner().invoke(main, ["admin", *map(str, arguments)])


def test_a_backup_holds_what_a_live_server_has_committed(tmp_path):
    live, backup = tmp_path / "live.sqlite3", tmp_path / "backup.sqlite3"
    with fill(live) as database, database.writing() as unfinished:
        unfinished.execute(journals.delete())
        assert admin("backup", backup, "--db", live).exit_code == 0
    assert len(ids(backup)) == len(JOURNALS)
    assert "exists already" in admin("backup", backup, "--db", live).stderr


@pytest.mark.parametrize("command", ["backup", "copy", "delete"])
def test_a_mistyped_database_is_not_created(tmp_path, command):
    result = admin(command, tmp_path / "backup", "--db", tmp_path / "typo")
    assert (result.exit_code, list(tmp_path.glob("[bt]*"))) == (1, [])
    assert str(tmp_path / "typo") in result.stderr


def test_a_copy_is_whole_and_goes_only_into_an_empty_database(tmp_path, location):
    source = tmp_path / "source.sqlite3"
    fill(source).close()
    assert admin("copy", location, "--db", source).output.endswith(f": {len(JOURNALS)}.\n")
    assert contents(location) == contents(source)
    again = admin("copy", location, "--db", source)
    assert "already holds matches" in again.stderr
    assert "a-password" not in again.stderr


@pytest.mark.parametrize(
    ("which", "gone"),
    [
        ("old", {"old"}),
        ("k-old", {"old"}),
        ("cup", {"cup", "cup-done", "cup-live"}),
        ("cup-done", set()),
        ("%", set()),
    ],
)
def test_deleting_takes_a_match_or_a_whole_tournament(location, which, gone):
    fill(location).close()
    assert admin("delete", which, "--db", location).exit_code == (0 if gone else 1)
    assert {id for id, *_ in JOURNALS} - ids(location) == gone


def test_retention_spares_whatever_has_moved_lately(location):
    with fill(location) as database:
        assert upkeep.delete_idle(database, since=50) == 3
    assert ids(location) == {"woken", "cup", "cup-done", "cup-live"}


@pytest.mark.parametrize("damage", ["a page", "a row", "the header"])
@pytest.mark.parametrize("command", ["backup", "copy"])
def test_a_copy_of_a_damaged_database_fails_and_leaves_nothing(tmp_path, command, damage):
    live = tmp_path / "live.sqlite3"
    fill(live).close()
    data = bytearray(live.read_bytes())
    row = data.index(b'"name"')
    start = {"a page": row - row % 4096, "a row": row, "the header": 0}[damage]
    data[start : start + 6] = b"######"
    live.write_bytes(data)
    (tmp_path / "backups").mkdir()
    result = admin(command, tmp_path / "backups" / "backup", "--db", live)
    assert (result.exit_code, list((tmp_path / "backups").iterdir())) == (1, [])
    assert "malformed" in result.stderr or "not a database" in result.stderr


def test_a_backup_clears_up_after_one_that_was_killed(tmp_path):
    fill(tmp_path / "live").close()
    (tmp_path / "backup.nineball-partial").write_bytes(b"half")
    assert admin("backup", tmp_path / "backup", "--db", tmp_path / "live").exit_code == 0
    assert sorted(file.name for file in tmp_path.iterdir()) == ["backup", "live"]
