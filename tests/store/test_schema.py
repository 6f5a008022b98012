from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from nineball.language import Refusal
from nineball.store.sql import Database
from nineball.store.sql.migrate import revision_of
from nineball.store.sql.schema import REVISION, metadata


def test_the_migrations_build_the_schema_that_the_code_expects(location):
    with Database(location) as database, database.connection() as connection:
        assert revision_of(connection) == REVISION
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_servers_that_start_together_all_start(location):
    def revision(_):
        with Database(location) as database, database.connection() as connection:
            return revision_of(connection)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(revision, range(4))) == [REVISION] * 4


def test_a_newer_database_is_refused_untouched(location):
    with Database(location) as database, database.connection() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    before = database.is_sqlite and Path(location).read_bytes()
    with pytest.raises(Refusal, match=r"newer nineball \(schema 9999\)"):
        Database(location)
    assert before == (database.is_sqlite and Path(location).read_bytes())


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "thesis.txt"
    file.write_text("Chapter 1\n" * 100)
    with pytest.raises(Refusal, match="file is not a database"):
        Database(file)
    assert file.read_text() == "Chapter 1\n" * 100


@pytest.mark.parametrize(
    "url",
    [
        "mysql://a:hunter2@b/c",
        "postgresql://a:hunter2@b:port/c",
        "postgresql:/a:hunter2@b/c",
        "a:hunter2@b/c",
        "host=b dbname=c password=hunter2",
    ],
)
def test_a_url_that_cannot_be_used_is_not_repeated(url):
    with pytest.raises(Refusal, match="postgresql://user@host/name") as refused:
        Database(url)
    assert "hunter2" not in str(refused.value)


@pytest.mark.slow
def test_a_failed_connection_is_one_line_without_the_password(postgres):
    with pytest.raises(Refusal, match='"missing" does not exist') as refused:
        Database(postgres.url("missing"))
    assert "\n" not in str(refused.value)
    assert "a-password" not in str(refused.value)
