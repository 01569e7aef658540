"""An embedded PostgreSQL, on a unix socket only."""

import os
import pwd
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import IO, Any

import psutil
import psycopg

from aroundu.local import discovery, processes, programs
from aroundu.local.errors import StartupError
from aroundu.local.server import EmbeddedServer

OLDEST_MAJOR = 14
DOWNLOADED_MAJOR = 17
USUAL_FOLDERS = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
)
# Under plain "C", ILIKE and pg_trgm would know only ASCII.
UNICODE_LOCALES = ("C.UTF-8", "en_US.UTF-8")
# No more than this: our environment holds secrets, and the server may run as another user.
INHERITED = ("PATH", "LD_LIBRARY_PATH", "LOCALE_ARCHIVE")

SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "unix_socket_permissions": "0700",
    "max_connections": "200",
    "timezone": "UTC",
}


class Postgres(EmbeddedServer):
    name = "PostgreSQL"
    stop_signal = signal.SIGINT  # The fast shutdown, which does not wait for clients to leave.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.url = discovery.database_url(self.data)
        self.socket = discovery.postgres_socket(self.data)
        self.folder = self.data / "postgres"

    @cached_property
    def account(self) -> pwd.struct_passwd | None:
        """Who runs the server when we are root, which PostgreSQL refuses to be."""
        if os.geteuid() != 0:
            return None
        for name in ("postgres", "nobody"):
            with suppress(KeyError):
                return pwd.getpwnam(name)
        raise StartupError("PostgreSQL cannot run as root: add a user named postgres or nobody.")

    @cached_property
    def bin_dir(self) -> Path:
        """Programs of the major version that made the data folder, if there is one already."""
        marker = self.folder / "PG_VERSION"
        made_by = int(marker.read_text()) if marker.exists() else None

        def suits(initdb: Path) -> bool:
            version = programs.version_of(initdb.resolve().with_name("postgres"), self.account)
            if version is None:
                return False
            return version[0] == made_by if made_by else version[0] >= OLDEST_MAJOR

        initdb = programs.locate(
            "initdb",
            suits=suits,
            package="postgresql",
            series=str(made_by or DOWNLOADED_MAJOR),
            usual_folders=USUAL_FOLDERS,
        )
        return initdb.resolve().parent

    def connect(self, database: str = discovery.DATABASE_NAME) -> psycopg.Connection[Any]:
        return psycopg.connect(self.url, dbname=database, autocommit=True, connect_timeout=10)

    def start(self) -> None:
        super().start()
        exists = "SELECT FROM pg_database WHERE datname = %s"
        try:
            with self.connect("postgres") as connection:
                if not connection.execute(exists, [discovery.DATABASE_NAME]).rowcount:
                    connection.execute(f"CREATE DATABASE {discovery.DATABASE_NAME}")
        except psycopg.Error as error:
            self.stop()
            raise StartupError(f"PostgreSQL failed as it started: {error}") from error

    def _launch(self, log: IO[bytes]) -> subprocess.Popen[bytes]:
        if not self.folder.exists():
            self._create_cluster()
        # No server is alive here, but PostgreSQL would take a zombie or a reused id for one.
        (self.folder / "postmaster.pid").unlink(missing_ok=True)
        Path(f"{self.socket}.lock").unlink(missing_ok=True)
        with self._handed_over(self.folder, self.socket.parent) as ((cluster, sockets), options):
            command = [str(self.bin_dir / "postgres"), "-D", cluster, "-k", sockets]
            for name, value in {**SETTINGS, **self.settings}.items():
                command += ["-c", f"{name}={value}"]
            return subprocess.Popen(
                command, stdout=log, stderr=log, start_new_session=True, **options
            )

    def _create_cluster(self) -> None:
        """Made under another name, so that an interrupted run leaves no half of a cluster."""
        draft = self.folder.with_suffix(".new")
        command = [str(self.bin_dir / "initdb"), "--auth=trust", "--encoding=UTF8"]
        command += [f"--username={discovery.DATABASE_USER}"]
        if self.settings.get("fsync") == "off":
            command.append("--no-sync")
        for locale in UNICODE_LOCALES:
            shutil.rmtree(draft, ignore_errors=True)
            with self._handed_over(draft) as ((cluster,), options):
                result = subprocess.run(
                    [*command, f"--locale={locale}", "-D", cluster], capture_output=True, **options
                )
            if result.returncode == 0:
                draft.rename(self.folder)
                return
            if b"locale" not in result.stderr:
                break
        raise StartupError(f"initdb failed in {draft}:\n{result.stderr.decode(errors='replace')}")

    @contextmanager
    def _handed_over(self, *folders: Path) -> Iterator[tuple[list[str], dict[str, Any]]]:
        """Give folders to the server: the paths it knows them by, and how to run it.

        Root's folders are closed to the server's account. Rather than open them to everyone, we
        pass the server open descriptors, through which /proc leads it straight inside.
        """
        for folder in folders:
            folder.mkdir(exist_ok=True)
            folder.chmod(0o700)
            if self.account and folder.stat().st_uid != self.account.pw_uid:
                for path in (*folder.rglob("*"), folder):
                    os.lchown(path, self.account.pw_uid, self.account.pw_gid)
        inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
        options: dict[str, Any] = {
            "stdin": subprocess.DEVNULL,
            "env": {**inherited, "LC_ALL": "C"},
            **programs.run_as(self.account),
        }
        if not (self.account and os.path.isdir("/proc/self/fd")):
            yield [str(folder) for folder in folders], options
            return
        descriptors = [os.open(folder, os.O_RDONLY) for folder in folders]
        try:
            yield [f"/proc/self/fd/{n}" for n in descriptors], {**options, "pass_fds": descriptors}
        finally:
            for descriptor in descriptors:
                os.close(descriptor)

    def _answers(self) -> bool:
        try:
            self.connect("postgres").close()
        except psycopg.OperationalError:
            return False
        return True

    def _orphans(self) -> list[psutil.Process]:
        """Every process of a cluster works in its folder. The postmaster comes first."""
        found = [
            process
            for process in psutil.process_iter(["name", "cwd", "create_time"])
            if process.info["name"] == "postgres"
            and processes.is_alive(process)
            and (process.info["cwd"] == str(self.folder) or self._wrote_pid_file(process))
        ]
        return sorted(found, key=lambda process: (process.info["create_time"], process.pid))

    def _wrote_pid_file(self, process: psutil.Process) -> bool:
        """The proof where root may not see another user's working folder, as in a container."""
        if process.info["cwd"] is not None:
            return False
        try:
            pid, _, started = (self.folder / "postmaster.pid").read_text().splitlines()[:3]
            return int(pid) == process.pid and abs(int(started) - process.create_time()) < 10
        except (OSError, ValueError, psutil.Error):
            return False
