"""Connections whose timeout and plan settings hold, directly or through a pooler."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import psycopg
from django.conf import settings
from django.db.backends.postgresql.base import Cursor
from psycopg.errors import ConnectionTimeout
from psycopg.pq import TransactionStatus

# Planning costs the feed's prepared statements more than running them, and so does JIT.
PLANNING = ("plan_cache_mode = force_generic_plan", "jit = off")

# Others, such as VACUUM and CREATE INDEX CONCURRENTLY, may refuse to share a transaction.
_QUERY = re.compile(r"[\s(]*(SELECT|WITH|INSERT|UPDATE|DELETE|VALUES|TABLE)\b", re.IGNORECASE)


class Session(psycopg.Connection):
    """It also gives up on a server that says nothing, where statements have a time limit.

    No setting does that: a frozen server enforces no timeout, and its kernel still answers TCP
    keepalives. `wait` is not a documented interface, so pyproject.toml caps psycopg's version.
    """

    # Whether a pooler may give its next transaction to another server process.
    is_shared = False
    is_standby = False
    # What begins each transaction of a shared session.
    preamble: tuple[str, ...] = ()
    # While set, the seconds that it has for each answer.
    deadline = 0.0

    def statement_seconds(self) -> float:
        """0 for no limit."""
        raise NotImplementedError

    def silence_seconds(self) -> float:
        raise NotImplementedError

    def on_silence(self) -> None:
        pass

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
        wanted = [f"statement_timeout = {int(self.statement_seconds() * 1000)}", *PLANNING]
        if self.is_shared:
            self.preamble = tuple(f"SET LOCAL {each}" for each in wanted)
            self.cursor_factory, self.prepare_threshold = _SharedCursor, None
        else:
            self.execute("; ".join(f"SET {each}" for each in wanted))

    @contextmanager
    def answering_within(self, seconds: float) -> Iterator[None]:
        self.deadline = seconds
        try:
            yield
        finally:
            self.deadline = 0

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        limit = self.deadline or self.silence_seconds()
        if timeout is not None or not limit:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, min(interval, limit), limit)
        except psycopg.OperationalError as error:
            if error.sqlstate or self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.pgconn.finish()
            if not self.deadline:
                self.on_silence()
            raise ConnectionTimeout("PostgreSQL is not answering.") from error


class _SharedCursor(Cursor, psycopg.ClientCursor):
    """Sends the preamble with a transaction's first statement, so it costs no round trip.

    Statements that are sent together are one transaction, even in autocommit mode.
    """

    def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
        session: Any = self.connection
        is_first = session.pgconn.transaction_status == TransactionStatus.IDLE
        if not is_first or (session.autocommit and not _QUERY.match(query)):
            return super().execute(query, params, **options)
        super().execute("; ".join([*session.preamble, query]), params, **options)
        for _ in session.preamble:
            self.nextset()
        return self
