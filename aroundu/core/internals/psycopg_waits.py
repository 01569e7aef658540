"""Overrides `Connection.wait`, through which psycopg waits for every answer."""

from typing import Any

import psycopg
from psycopg.errors import ConnectionTimeout
from psycopg.pq import TransactionStatus


class WatchedConnection(psycopg.Connection):
    """Gives up on a server that says nothing, and shows every error to `on_error`.

    No setting does the first: a frozen server enforces no timeout, and its kernel still answers
    TCP keepalives.
    """

    def answer_seconds(self) -> float:
        """How long the server may take over an answer. 0 for no limit."""
        raise NotImplementedError

    def on_error(self, error: psycopg.Error) -> None:
        """May raise another error in its place."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            if timeout is None and (limit := self.answer_seconds()):
                return self._wait_at_most(gen, min(interval, limit), limit)
            return super().wait(gen, interval, timeout)
        except psycopg.Error as error:
            self.on_error(error)
            raise

    def _wait_at_most(self, gen: Any, interval: float, limit: float) -> Any:
        try:
            return super().wait(gen, interval, limit)
        except psycopg.OperationalError as error:
            if error.sqlstate or self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.pgconn.finish()
            raise ConnectionTimeout("PostgreSQL is not answering.") from error
