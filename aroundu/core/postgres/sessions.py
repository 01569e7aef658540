"""Connections whose timeout and plan settings hold, directly or through a pooler."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import psycopg
from django.conf import settings
from django.db.backends.postgresql.base import Cursor
from psycopg.pq import TransactionStatus

from aroundu.core.internals.psycopg_waits import WatchedConnection

# Planning costs the feed's prepared statements more than running them, and so does JIT.
PLANNING = {"plan_cache_mode": "force_generic_plan", "jit": "off"}
# What a working replica needs at most for a trivial statement.
REPLICA_ANSWER_SECONDS = 0.25

# Others, such as VACUUM and CREATE INDEX CONCURRENTLY, may refuse to share a transaction.
_QUERY = re.compile(r"(?i)[\s(]*(SELECT|WITH|INSERT|UPDATE|DELETE|VALUES|TABLE|SET LOCAL)\b")
_OWN_NAME = "SELECT name FROM pg_prepared_statements WHERE statement = current_query()"


class Session(WatchedConnection):
    # Whether a pooler may give its next transaction to another server process.
    is_shared = False
    is_standby = False
    # What begins each transaction of a shared session: settings, by name.
    local_settings: dict[str, str] = {}
    # While set, the seconds that it has for each answer.
    deadline = 0.0

    def statement_seconds(self) -> float:
        """0 for no limit."""
        raise NotImplementedError

    def silence_seconds(self) -> float:
        raise NotImplementedError

    def answer_seconds(self) -> float:
        return self.deadline or self.silence_seconds()

    @classmethod
    def connect(cls, conninfo: str = "", **params: Any) -> Self:
        params["autocommit"] = True
        session = super().connect(conninfo, **params)
        try:
            # A pooler lets a client in even when its server is away.
            with session.answering_within(float(params["connect_timeout"])):
                session._set_up()
        except BaseException:
            session.close()
            raise
        return session

    def _set_up(self) -> None:
        """Nothing is a start-up parameter, as PgBouncer would refuse it or drop it."""
        [(process, self.is_standby)] = self.execute("SELECT pg_backend_pid(), pg_is_in_recovery()")
        # A pooler gives a client an id of its own making. It does not tell its mode.
        is_pooled = process != self.info.backend_pid
        mode = settings.DATABASE_POOL_MODE
        self.is_shared = mode == "transaction" or (mode == "auto" and is_pooled)
        wanted = {"statement_timeout": str(int(self.statement_seconds() * 1000)), **PLANNING}
        if not self.is_shared:
            self.execute("; ".join(f"SET {name} = {value}" for name, value in wanted.items()))
            return
        if mode == "transaction" or not self._pooler_keeps_statements():
            self.prepare_threshold = None
        self.local_settings, self.cursor_factory = wanted, _SharedCursor

    def _pooler_keeps_statements(self) -> bool:
        """A PgBouncer that does so prepares them on each server under names of its own."""
        # Without this, psycopg would drop statements by SQL, under names that no server knows.
        if not psycopg.capabilities.has_send_close_prepared():
            return False
        # One transaction, so that an older pooler's server is left as it was: psycopg drops its
        # prepared statements on a rollback, which would be too late.
        with self.transaction():
            names = psycopg.Cursor(self).execute(_OWN_NAME, prepare=True).fetchall()
            self.execute("DEALLOCATE ALL")
        return any(name.startswith("PGBOUNCER_") for (name,) in names)

    def preparing_cursor(self) -> Any:
        """Django's own cursors bind on the client, and so cannot prepare."""
        if not self.is_shared:
            return psycopg.Cursor(self)
        return self.cursor() if self.prepare_threshold is None else _SharedPreparingCursor(self)

    @contextmanager
    def answering_within(self, seconds: float) -> Iterator[None]:
        self.deadline = seconds
        try:
            yield
        finally:
            self.deadline = 0


class ReplicaSession(Session):
    def statement_seconds(self) -> float:
        return settings.DATABASE_REPLICA_TIMEOUT

    def silence_seconds(self) -> float:
        return settings.DATABASE_REPLICA_TIMEOUT + REPLICA_ANSWER_SECONDS


class _SharedCursor(Cursor, psycopg.ClientCursor):
    """Sends the settings with a transaction's first statement, so they cost no round trip.

    Statements that are sent together are one transaction, even in autocommit mode.
    """

    def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
        session: Any = self.connection
        is_first = session.pgconn.transaction_status == TransactionStatus.IDLE
        if not is_first or (session.autocommit and not _QUERY.match(query)):
            return super().execute(query, params, **options)
        local = [f"SET LOCAL {name} = {value}" for name, value in session.local_settings.items()]
        super().execute("; ".join([*local, query]), params, **options)
        for _ in local:
            self.nextset()
        return self


class _SharedPreparingCursor(psycopg.Cursor):
    """The same for a prepared statement, which must stand alone. A pipeline is one transaction."""

    def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
        session: Any = self.connection
        if session.pgconn.transaction_status != TransactionStatus.IDLE:
            return super().execute(query, params, **options)
        pairs = session.local_settings.items()
        local = ", ".join(f"set_config('{name}', '{value}', true)" for name, value in pairs)
        with session.pipeline():
            psycopg.Cursor(session).execute(f"SELECT {local}")
            return super().execute(query, params, **options)
