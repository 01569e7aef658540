"""Django's PostgreSQL backend, made to notice a stopped, frozen or replaced server promptly."""

import select
import threading
from typing import Any, Self

import psycopg
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.postgresql import base
from prometheus_client import Counter
from psycopg.errors import (
    ActiveSqlTransaction,
    ConnectionTimeout,
    DiskFull,
    FeatureNotSupported,
    ReadOnlySqlTransaction,
)
from psycopg_pool import PoolTimeout

from aroundu.core.postgres import hosts
from aroundu.core.postgres.sessions import ReplicaSession, Session

DISK_FULL = Counter("aroundu_postgres_disk_full", "Statements refused for lack of disk space.")

# How long a request waits for the pool before it checks that the server is there at all.
PATIENCE_SECONDS = 0.25
PATIENCE_IN_AN_OUTAGE_SECONDS = 0.01
# A server that is running enforces the statement timeout itself, well within this margin.
SILENCE_MARGIN_SECONDS = 2


class _Server:
    """Remembers an outage, so that requests do not each wait to discover it."""

    def __init__(self) -> None:
        self.failure: str | None = None
        # A frozen server's idle connections seem usable and are not. Those of a server that only
        # refuses new connections still work.
        self.is_silent = False
        # Which of several hosts was the primary last.
        self.host = ""
        self._asking = threading.Lock()

    def check(self, conn_params: dict[str, Any]) -> None:
        """Connect, or raise the real cause. One thread tries; the others go by the last try."""
        if not self._asking.acquire(timeout=0 if self.is_silent else PATIENCE_SECONDS / 2):
            if self.failure:
                raise psycopg.OperationalError(self.failure)
            return
        try:
            _Primary.connect(**conn_params).close()
            self.failure, self.is_silent = None, False
        except psycopg.OperationalError as error:
            self.failure = str(error)
            self.is_silent = isinstance(error, ConnectionTimeout)
            raise
        finally:
            self._asking.release()


_server = _Server()


class _Primary(Session):
    def statement_seconds(self) -> float:
        return settings.DATABASE_STATEMENT_TIMEOUT

    def silence_seconds(self) -> float:
        limit = self.statement_seconds()
        return limit and limit + SILENCE_MARGIN_SECONDS

    @classmethod
    def connect(cls, conninfo: str = "", **params: Any) -> Self:
        """libpq's target_session_attrs would stop at a pooler whose server has gone."""
        candidates = hosts.each_host(params)
        if len(candidates) == 1:
            return super().connect(conninfo, **params)
        failures: dict[str, Exception] = {}
        for candidate in sorted(candidates, key=lambda each: hosts.name_of(each) != _server.host):
            name = hosts.name_of(candidate)
            try:
                session = super().connect(conninfo, **candidate)
            except psycopg.OperationalError as error:
                failures[name] = error
                continue
            if not session.is_standby:
                _server.host = name
                if session.is_shared:
                    # Its pooler keeps it open even if the server comes back as a standby.
                    session.local_settings["transaction_read_only"] = "off"
                return session
            session.close()
            failures[name] = psycopg.OperationalError("it is a standby")
        was_slow = any(isinstance(error, ConnectionTimeout) for error in failures.values())
        causes = "; ".join(f"{name}: {error}" for name, error in failures.items())
        kind = ConnectionTimeout if was_slow else psycopg.OperationalError
        raise kind(f"No host is a primary. {causes}")

    def on_error(self, error: psycopg.Error) -> None:
        if isinstance(error, DiskFull):
            DISK_FULL.inc()
        elif _is_read_only(error):
            self.pgconn.finish()
            _drop_other_connections()
            raise psycopg.OperationalError(f"PostgreSQL is read-only: {error}") from error
        elif isinstance(error, psycopg.OperationalError) and not self.deadline:
            if isinstance(error, ConnectionTimeout):
                _server.failure, _server.is_silent = str(error), True
            # A pooler keeps the others open though their server has gone, so each of them would
            # fail one more request.
            if self.closed or (error.sqlstate or "").startswith("08"):
                _drop_other_connections()


def _is_read_only(error: psycopg.Error) -> bool:
    if isinstance(error, FeatureNotSupported | ActiveSqlTransaction):
        # A standby's refusal of `transaction_read_only = off` has no code of its own.
        return error.diag.source_function == "call_bool_check_hook"
    return isinstance(error, ReadOnlySqlTransaction)


def _drop_other_connections() -> None:
    """They lead to the same server, and the next primary may be another."""
    connections["default"].pool.drain()  # type: ignore[attr-defined]


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool: Any = self.pool
        if pool is None:
            return super().get_new_connection(conn_params)
        self.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        if pool.closed:
            pool.connection_class = self._session_class()
            pool.open()
        if self.alias != DEFAULT_DB_ALIAS:
            return pool.getconn()
        if _server.is_silent:
            _server.check(conn_params)
        patience = PATIENCE_IN_AN_OUTAGE_SECONDS if _server.failure else PATIENCE_SECONDS
        while True:
            try:
                connection = pool.getconn(patience)
            except PoolTimeout:
                _server.check(conn_params)
                connection = _wait_for_connection(pool)
            if not _was_hung_up(connection):
                return connection
            connection.close()
            pool.putconn(connection)

    def chunked_cursor(self) -> Any:
        """A cursor on the server would not outlive its transaction in a shared session."""
        self.ensure_connection()
        if self.connection.is_shared and not self.in_atomic_block:
            return self.cursor()
        return super().chunked_cursor()

    def connect_apart(self) -> Session:
        """A connection outside the pool and outside this thread's transaction."""
        with self.wrap_database_errors:
            return self._session_class().connect(**self.get_connection_params())

    def _session_class(self) -> type[Session]:
        return _Primary if self.alias == DEFAULT_DB_ALIAS else ReplicaSession


def _wait_for_connection(pool: Any) -> psycopg.Connection:
    # A pool tries to connect only when asked, so one long wait could miss the server's return.
    for _ in range(int(pool.timeout) - 1):
        try:
            return pool.getconn(1)
        except PoolTimeout:
            if _server.is_silent:
                raise
    return pool.getconn(1)


def _was_hung_up(connection: psycopg.Connection) -> bool:
    """An idle connection has nothing to read but a goodbye. Unlike a ping, it is no round trip."""
    poller = select.poll()
    poller.register(connection.fileno(), select.POLLIN)
    return bool(poller.poll(0))
