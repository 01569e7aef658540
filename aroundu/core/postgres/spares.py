"""A few connections that pass straight from one request to the next.

A trip through the pool and Django's set-up takes a tenth of a feed request's time in Python.
"""

from time import monotonic
from typing import Any

import psycopg

# As many as a web worker has threads. The pool closes the rest when they fall idle.
MOST = 4
# Then a connection goes back to the pool, which retires old ones.
LOAN_SECONDS = 60


class Spares:
    """Threads share it without a lock, as a list's `append` and `pop` are atomic."""

    def __init__(self, pool: Any) -> None:
        self._pool = pool
        self._idle: list[psycopg.Connection] = []

    @classmethod
    def of(cls, pool: Any) -> "Spares":
        return vars(pool).setdefault("spares", cls(pool))

    def take(self) -> psycopg.Connection | None:
        """The one used last, whose server process is still warm."""
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def borrow(self, timeout: float) -> psycopg.Connection:
        """A spare, or else one from the pool. Raises PoolTimeout."""
        if connection := self.take():
            return connection
        borrowed = self._pool.getconn(timeout=timeout)
        borrowed.spares, borrowed.due_at = self, monotonic() + LOAN_SECONDS
        return borrowed

    def keep(self, connection: Any) -> bool:
        """False if the connection must go back to the pool."""
        is_wanted = self._pool.closed or self._pool.get_stats()["requests_waiting"]
        if is_wanted or len(self._idle) >= MOST or monotonic() > connection.due_at:
            return False
        self._idle.append(connection)
        return True

    def discard(self, connection: psycopg.Connection) -> None:
        connection.close()
        self._pool.putconn(connection)

    def give_back(self) -> None:
        while connection := self.take():
            self._pool.putconn(connection)
