"""Django's PostgreSQL backend, with a pool that notices a stopped or restarted server at once."""

import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

# How long a request waits for the pool before it checks that the server is there at all.
PATIENCE_SECONDS = 0.25


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool: Any = self.pool
        if pool is None:
            return super().get_new_connection(conn_params)
        self.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        if pool.closed:
            pool.open()
        while True:
            try:
                connection = pool.getconn(timeout=PATIENCE_SECONDS)
            except PoolTimeout:
                # If the server is down this fails now, and with the real cause.
                psycopg.connect(**conn_params).close()
                connection = _wait_for_connection(pool)
            if not _was_hung_up(connection):
                return connection
            connection.close()
            pool.putconn(connection)


def _wait_for_connection(pool: Any) -> psycopg.Connection:
    # A pool tries to connect only when asked, so one long wait could miss the server's return.
    for _ in range(int(pool.timeout) - 1):
        try:
            return pool.getconn(timeout=1)
        except PoolTimeout:
            continue
    return pool.getconn(timeout=1)


def _was_hung_up(connection: psycopg.Connection) -> bool:
    """An idle connection has nothing to read but a goodbye. Unlike a ping, this is no round trip."""
    poller = select.poll()
    poller.register(connection.fileno(), select.POLLIN)
    return bool(poller.poll(0))
