"""Django's PostgreSQL backend, made to notice a stopped, frozen or restarted server promptly."""

import select
import threading
from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus
from psycopg_pool import PoolTimeout

# How long a request waits for the pool before it checks that the server is there at all.
PATIENCE_SECONDS = 0.25
PATIENCE_IN_AN_OUTAGE_SECONDS = 0.01
# A server that is running enforces the statement timeout itself, well within this margin.
SILENCE_MARGIN_SECONDS = 2


class _Server:
    """Remembers an outage, so that requests do not each wait to discover it."""

    def __init__(self) -> None:
        self.failure: str | None = None
        # A frozen server's idle connections look sound. A full server's really are.
        self.is_silent = False
        self._asking = threading.Lock()

    def check(self, conn_params: dict[str, Any]) -> None:
        """Connect, or raise the real cause. One thread tries; the others go by the last try."""
        if not self._asking.acquire(timeout=0 if self.is_silent else PATIENCE_SECONDS / 2):
            if self.failure:
                raise psycopg.OperationalError(self.failure)
            return
        try:
            psycopg.connect(**conn_params).close()
            self.failure, self.is_silent = None, False
        except psycopg.OperationalError as error:
            self.failure = str(error)
            self.is_silent = isinstance(error, psycopg.errors.ConnectionTimeout)
            raise
        finally:
            self._asking.release()


_server = _Server()


class _Connection(psycopg.Connection):
    """Gives up on a server that says nothing, where statements have a time limit.

    No setting does this: a frozen server enforces no timeout, and its kernel still answers TCP
    keepalives. `wait` is not a documented interface, so pyproject.toml caps psycopg's version.
    """

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        limit = settings.DATABASE_STATEMENT_TIMEOUT
        if timeout is not None or not limit:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, limit + SILENCE_MARGIN_SECONDS)
        except psycopg.OperationalError as error:
            if error.sqlstate or self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.pgconn.finish()
            _server.failure, _server.is_silent = "PostgreSQL is not answering.", True
            raise psycopg.OperationalError(_server.failure) from error


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool: Any = self.pool
        if pool is None:
            return super().get_new_connection(conn_params)
        self.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        if pool.closed:
            pool.connection_class = _Connection
            pool.open()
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
