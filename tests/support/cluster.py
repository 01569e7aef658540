"""PostgreSQL servers on loopback that stream from each other, and PgBouncer in front of one."""

import os
import subprocess
from contextlib import suppress

import psycopg

from aroundu.local import discovery
from aroundu.local import programs as local_programs
from tests.support import programs
from tests.support.servers import Breakable, BreakablePostgres
from tests.support.stack import free_port, wait_until

HOST = "127.0.0.1"
USER, DATABASE = discovery.DATABASE_USER, discovery.DATABASE_NAME
# All that PgBouncer cannot start without, and the mode.
BOUNCER = """
[databases]
{database} = host=127.0.0.1 port={server}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = {users}
pool_mode = {mode}
"""


def url_of(*servers):
    hosts = ",".join(f"{HOST}:{server.port}" for server in servers)
    return f"postgresql://{USER}@{hosts}/{DATABASE}"


class Node(BreakablePostgres):
    """A new cluster, or a copy of another server. A standby streams from what it copied."""

    def __init__(self, data, settings=None, *, copy_of=None, standby=False):
        self.port = free_port()
        own = {"listen_addresses": HOST, "port": str(self.port)}
        super().__init__(data, {**own, **(settings or {})})
        self.url, self.name_in_metrics = url_of(self), f"{HOST}:{self.port}"
        self.copy_of, self.standby = copy_of, standby

    def sql(self, statement, params=None):
        with self.connect() as connection:
            cursor = connection.execute(statement, params)
            return cursor.fetchall() if cursor.description is not None else []

    def configure(self, name, value):
        self.sql(f"ALTER SYSTEM SET {name} = '{value}'")
        self.sql("SELECT pg_reload_conf()")
        wait_until(lambda: self.sql(f"SHOW {name}") == [(value,)])

    def follow(self, primary):
        self.configure("primary_conninfo", _conninfo(self, primary))

    def wait_for(self, primary):
        [(position,)] = primary.sql("SELECT pg_current_wal_insert_lsn()::text")
        primary.sql("SELECT pg_logical_emit_message(true, '', '')")  # A commit flushes all that.
        replayed = "SELECT pg_last_wal_replay_lsn() >= %s::pg_lsn"
        wait_until(lambda: self.sql(replayed, [position])[0][0], what="the replica")

    def make_synchronous(self, standby):
        self.configure("synchronous_standby_names", f"n{standby.port}")
        wait_until(lambda: self.sql("SELECT FROM pg_stat_replication WHERE sync_state = 'sync'"))

    def pause(self):
        self.sql("SELECT pg_wal_replay_pause()")
        wait_until(lambda: self.sql("SELECT pg_get_wal_replay_pause_state()") == [("paused",)])

    def resume(self):
        self.sql("SELECT pg_wal_replay_resume()")

    def cut_off(self):
        self.configure("primary_conninfo", "")
        wait_until(lambda: not self.sql("SELECT FROM pg_stat_wal_receiver"))

    def promote(self):
        assert self.sql("SELECT pg_promote()") == [(True,)]

    def _create_cluster(self):
        if not self.copy_of:
            super()._create_cluster()
            return
        command = [self.bin_dir / "pg_basebackup", "--checkpoint=fast", "--no-sync"]
        subprocess.run([*command, "-d", self.copy_of.url, "-D", self.folder], check=True)
        if self.standby:
            (self.folder / "standby.signal").touch()
            following = f"primary_conninfo = '{_conninfo(self, self.copy_of)}'\n"
            (self.folder / "postgresql.auto.conf").write_text(following)


def _conninfo(standby, primary):
    return f"host={HOST} port={primary.port} user={USER} application_name=n{standby.port}"


class Bouncer(Breakable):
    """PgBouncer as it comes, but for `settings`. Its folder must be open to other users."""

    def __init__(self, folder, server, mode, program=None, **settings):
        self.port, self.account = free_port(), server.account
        self.url, self.program = url_of(self), program or programs.pgbouncer()
        self.path, users = folder / f"pgbouncer-{self.port}.ini", folder / "users.txt"
        users.write_text(f'"{USER}" ""\n')
        values = {"database": DATABASE, "server": server.port, "port": self.port, "users": users}
        more = "".join(f"{name} = {value}\n" for name, value in settings.items())
        self.path.write_text(BOUNCER.format(mode=mode, **values) + more)
        for path in (folder, users, self.path):
            path.chmod(0o755)

    def __enter__(self):
        with self.path.with_suffix(".log").open("a") as log:
            self.process = subprocess.Popen(
                [self.program, self.path],
                stdin=subprocess.DEVNULL,
                stderr=log,
                env={"PATH": os.defpath},
                **local_programs.run_as(self.account),  # It refuses to run as root.
            )
        wait_until(self._answers, what="PgBouncer")
        return self

    def __exit__(self, *exception):
        self.kill()

    def is_running(self):
        return self.process.poll() is None

    def _answers(self):
        assert self.is_running(), self.path.with_suffix(".log").read_text()
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=5):
            return True
        return False
