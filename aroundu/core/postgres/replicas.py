"""Reads from a streaming replica that has replayed all that the primary has acknowledged.

A position in the log proves that only within one history. A replica of another cluster, or of a
primary that has since been replaced, may be further along its own. So the primary's start time is
kept in a row, and a replica must show that row too.
"""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from typing import Any, NamedTuple, TypeVar

import psycopg
import structlog
from django.conf import settings
from django.db import OperationalError, connection
from prometheus_client import Counter
from psycopg_pool import ConnectionPool

from aroundu.core.postgres import hosts, sql
from aroundu.core.postgres.sessions import Session

log = structlog.get_logger(__name__)

READS = Counter("aroundu_database_reads", "Feed and map reads, by who answered.", ["server"])
SKIPS = Counter("aroundu_replica_skips", "Reads that a replica did not get.", ["replica", "reason"])

# What a request may spend on a replica that is of no use to it.
CONNECTION_SECONDS = 0.05
ANSWER_SECONDS = 0.25
CATCH_UP_SECONDS = 0.02
POLL_SECONDS = 0.002
REST_SECONDS = 1

STARTED = "extract(epoch FROM pg_postmaster_start_time())::text"
# What is not flushed cannot have been acknowledged, unless commits do not wait for the disk.
_POSITION = f"""
    SELECT CASE current_setting('synchronous_commit') WHEN 'off' THEN pg_current_wal_insert_lsn()
                ELSE pg_current_wal_flush_lsn() END::text, {STARTED}"""
_PROGRESS = """
    SELECT %s::pg_lsn - pg_last_wal_replay_lsn(),
           pg_is_in_recovery() AND EXISTS (SELECT FROM primary_start WHERE started = %s::text)"""
# A reader must not wait for a synchronous standby.
_RECORD_START = f"""
    INSERT INTO primary_start (id, started)
    SELECT 1, {STARTED} FROM set_config('synchronous_commit', 'local', true)
    WHERE NOT EXISTS (SELECT FROM primary_start WHERE started = {STARTED})
    ON CONFLICT (id) DO UPDATE SET started = excluded.started"""

Answer = TypeVar("Answer")


class Position(NamedTuple):
    """Where the primary is."""

    lsn: str
    started: str
    extra: Any = None


class _Unfit(Exception):
    """Its text is a reason for the metrics."""


class _Session(Session):
    def statement_seconds(self) -> float:
        return settings.DATABASE_REPLICA_TIMEOUT

    def silence_seconds(self) -> float:
        return settings.DATABASE_REPLICA_TIMEOUT + ANSWER_SECONDS


class Replica:
    """Threads share it without a lock, as a lost update costs one needless try."""

    def __init__(self, own_params: dict[str, Any]) -> None:
        self.name = hosts.name_of(own_params)
        django = connection.get_connection_params()
        shared = ("client_encoding", "context", "cursor_factory", "prepare_threshold")
        self.params = {name: django[name] for name in shared} | own_params
        self.pool = ConnectionPool(
            connection_class=_Session,
            kwargs=self.params,
            min_size=1,
            max_size=settings.DATABASE_POOL_SIZE,
            reconnect_timeout=0.5,
            open=False,
        )
        self.rests_until = 0.0
        self.lags = False

    def connect(self) -> Session:
        """A connection outside the pool."""
        return _Session.connect(**self.params)

    @contextmanager
    def session(self) -> Iterator[Session]:
        if self.pool.closed:
            self.pool.open()
        session = self.pool.getconn(CONNECTION_SECONDS)
        try:
            yield session
        finally:
            is_lost = session.closed
            self.pool.putconn(session)
            if is_lost:
                self.pool.drain()  # Or each of the others would cost a request the same wait.

    def catch_up(self, session: Session, position: Position) -> None:
        """Waits a moment, unless that has just been in vain."""
        give_up_at = time.monotonic() + (0 if self.lags else CATCH_UP_SECONDS)
        while (behind := bytes_behind(session, position)) is not None and behind > 0:
            if time.monotonic() >= give_up_at:
                self.lags = True
                raise _Unfit("behind")
            time.sleep(POLL_SECONDS)
        if behind is None:
            record_start()
            self.rest()
            raise _Unfit("not_following")
        self.lags = False

    def rest(self) -> None:
        self.rests_until = time.monotonic() + REST_SECONDS


_reading: ContextVar[tuple[Replica, Session, Position] | None] = ContextVar("read", default=None)


@cache
def configured() -> list[Replica]:
    return [Replica(params) for params in settings.DATABASE_REPLICAS]


def reset() -> None:
    """Forget the replicas, as in a new process."""
    for replica in configured():
        replica.pool.close(timeout=0)
    configured.cache_clear()


def read(work: Callable[[], Answer], *, extra: str = "NULL") -> Answer:
    """Run `work` with `aroundu.core.postgres.sql` on a replica if one will do, else on the primary.

    It may be run more than once. The ORM stays on the primary. `extra` is an SQL value that only
    the primary knows, which `primarys_position` then has.
    """
    replicas, position = configured(), None
    for replica in random.sample(replicas, len(replicas)) if replicas else ():
        if replica.rests_until > time.monotonic():
            SKIPS.labels(replica.name, "resting").inc()
            continue
        position = position or ask_position(extra)
        try:
            answer = _read_from(replica, position, work)
        except _Unfit as reason:
            SKIPS.labels(replica.name, str(reason)).inc()
        except psycopg.Error as error:
            # A statement that ran too long, or that replay cancelled, says little of the next.
            is_down = not error.sqlstate or error.sqlstate.startswith(("08", "57P"))
            if is_down:
                replica.rest()
            SKIPS.labels(replica.name, "down" if is_down else "failed").inc()
            log.warning("replica_failed", replica=replica.name, error=str(error))
        else:
            READS.labels(replica.name).inc()
            return answer
    if replicas:
        READS.labels("primary").inc()
    return work()


def _read_from(replica: Replica, position: Position, work: Callable[[], Answer]) -> Answer:
    with replica.session() as session:
        replica.catch_up(session, position)
        token = _reading.set((replica, session, position))
        try:
            with sql.sent_to(session):
                return work()
        finally:
            _reading.reset(token)


def primarys_position() -> Position | None:
    """As this read began. None unless it is being read from a replica."""
    reading = _reading.get()
    return reading[2] if reading else None


def catch_up_again() -> None:
    """For a read that must also see what has been acknowledged since it began."""
    if reading := _reading.get():
        replica, session, _ = reading
        replica.catch_up(session, ask_position())


def ask_position(extra: str = "NULL") -> Position:
    with sql.sent_to(None):
        return Position(*sql.prepared(f"{_POSITION}, {extra}")[0])


def bytes_behind(session: Session, position: Position) -> int | None:
    """None if it has not replayed this primary's start, and so may follow another or none."""
    with session.answering_within(ANSWER_SECONDS), sql.sent_to(session):
        [(behind, follows)] = sql.prepared(_PROGRESS, position[:2])
    return int(behind) if follows else None


def record_start() -> None:
    with suppress(OperationalError), sql.sent_to(None):
        sql.planned(_RECORD_START)
