"""A throwaway PostgreSQL on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg

from tests.servers import free_port, program


class Postgres:
    def __init__(self):
        folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = Path(program("initdb", *folders)).parent
        self._folder = Path(tempfile.mkdtemp(prefix="nineball-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self._numbers = itertools.count()

    def url(self, name="postgres"):
        return f"postgresql://nineball:a-password@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def execute(self, sql, *parameters):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            cursor = connection.execute(sql, parameters or None)
            return cursor.fetchall() if cursor.description else None

    def processes(self):
        pid = (self._folder / "data" / "postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        return [postmaster, *postmaster.children()]

    def start(self):
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "immediate")

    def _run(self, name, *arguments):
        command = [self._programs / name, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )

    def __enter__(self):
        self._run("initdb", "-D", "data", "-U", "nineball", "-A", "trust", "-E", "UTF8", "-N")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()
        return self

    def __exit__(self, *exception):
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder)
