"""Reads from a streaming replica that has replayed all that the primary has acknowledged.

Each replica is a Django database alias, named `host:port`.

A position in the log proves that only within one history. A replica of another cluster, or of a
primary that has since been replaced, may be further along its own. So the primary's start time is
kept in a row, and a replica must show that row too.
"""

import random
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any, NamedTuple, TypeVar

import structlog
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, OperationalError, connections
from django.db import Error as DatabaseError
from prometheus_client import Counter

from aroundu.core.postgres import sessions, sql

log = structlog.get_logger(__name__)

READS = Counter("aroundu_database_reads", "Feed and map reads, by who answered.", ["server"])
SKIPS = Counter("aroundu_replica_skips", "Reads that a replica did not get.", ["replica", "reason"])

CATCH_UP_SECONDS = 0.02
POLL_SECONDS = 0.002
REST_SECONDS = 1

STARTED = "extract(epoch FROM pg_postmaster_start_time())::text"
# What is not flushed cannot have been acknowledged, unless commits do not wait for the disk.
_POSITION = f"""
    SELECT CASE current_setting('synchronous_commit') WHEN 'off' THEN pg_current_wal_insert_lsn()
                ELSE pg_current_wal_flush_lsn() END::text, {STARTED}"""
PROGRESS = """
    SELECT CASE WHEN pg_is_in_recovery()
                 AND EXISTS (SELECT FROM primary_start WHERE started = %(started)s::text)
                THEN (%(lsn)s::pg_lsn - pg_last_wal_replay_lsn())::bigint END"""
# A reader must not wait for a synchronous standby.
_RECORD_START = f"""
    INSERT INTO primary_start (id, started)
    SELECT 1, {STARTED} FROM set_config('synchronous_commit', 'local', true)
    WHERE NOT EXISTS (SELECT FROM primary_start WHERE started = {STARTED})
    ON CONFLICT (id) DO UPDATE SET started = excluded.started"""

Answer = TypeVar("Answer")

# By alias. Threads share these without a lock, as a lost update costs one needless try.
_rests_until: dict[str, float] = {}
_lagging: set[str] = set()


class Position(NamedTuple):
    """Where the primary is."""

    lsn: str
    started: str
    extra: Any = None


class Source(NamedTuple):
    """The database that a read uses."""

    alias: str = DEFAULT_DB_ALIAS
    # The primary's, as a read from a replica began. None on the primary.
    position: Position | None = None

    def prepared(self, statement: str, params: sql.Params = ()) -> list[Any]:
        return sql.prepared(statement, params, using=self.alias)

    def planned(self, statement: str, params: sql.Params = ()) -> list[Any]:
        return sql.planned(statement, params, using=self.alias)

    def catch_up(self) -> None:
        """For a read that must also see what has been acknowledged since it began."""
        if self.position:
            _wait_for(self.alias, ask_position())


PRIMARY = Source()


class _Unfit(Exception):
    """Its text is a reason for the metrics."""


def read(work: Callable[[Source], Answer], *, extra: str = "NULL") -> Answer:
    """Give `work` a replica if one will do, else the primary. It may be run more than once.

    `extra` is an SQL value that only the primary knows, which the source's position then has.
    """
    if not (aliases := settings.DATABASE_REPLICAS):
        return work(PRIMARY)
    position = None
    for alias in random.sample(aliases, len(aliases)):
        try:
            if _rests_until.get(alias, 0) > time.monotonic():
                raise _Unfit("resting")
            position = position or _position_for(alias, extra)
            answer = _read_from(Source(alias, position), position, work)
        except _Unfit as reason:
            SKIPS.labels(alias, str(reason)).inc()
        else:
            READS.labels(alias).inc()
            return answer
    READS.labels("primary").inc()
    return work(PRIMARY)


def _position_for(alias: str, extra: str) -> Position:
    try:
        return ask_position(extra)
    except DatabaseError as error:
        if is_outage(error):
            raise
        # Some services, such as Aurora, refuse the functions that tell it.
        log.warning("primary_gives_no_position", error=str(error))
        _rest(alias)
        raise _Unfit("no_position") from error


def _read_from(source: Source, position: Position, work: Callable[[Source], Answer]) -> Answer:
    database: Any = connections[source.alias]
    try:
        with closing(database):
            _wait_for(source.alias, position)
            return work(source)
    except DatabaseError as error:
        log.warning("replica_failed", replica=source.alias, error=str(error))
        # A statement that ran too long, or that replay cancelled, says little of the next.
        if not is_outage(error):
            raise _Unfit("failed") from error
        _rest(source.alias)
        # Its other connections are lost too, and each would cost a request the same wait.
        database.pool.drain()
        raise _Unfit("down") from error


def _wait_for(alias: str, position: Position) -> None:
    """Waits a moment for the replica to get there, unless the last such wait was in vain."""
    give_up_at = time.monotonic() + (0 if alias in _lagging else CATCH_UP_SECONDS)
    while (behind := _bytes_behind(alias, position)) is not None and behind > 0:
        if time.monotonic() >= give_up_at:
            _lagging.add(alias)
            raise _Unfit("behind")
        time.sleep(POLL_SECONDS)
    if behind is None:
        record_start()
        _rest(alias)
        raise _Unfit("not_following")
    _lagging.discard(alias)


def _bytes_behind(alias: str, position: Position) -> int | None:
    """None if it has not replayed this primary's start, and so may follow another or none."""
    database = connections[alias]
    database.ensure_connection()
    with database.connection.answering_within(sessions.REPLICA_ANSWER_SECONDS):
        return sql.prepared(PROGRESS, position._asdict(), using=alias)[0][0]


def _rest(alias: str) -> None:
    _rests_until[alias] = time.monotonic() + REST_SECONDS


def is_outage(error: DatabaseError) -> bool:
    """As opposed to a working server's refusal of one statement."""
    sqlstate = getattr(error.__cause__, "sqlstate", None)
    return not sqlstate or sqlstate.startswith(("08", "57P"))


def ask_position(extra: str = "NULL") -> Position:
    return Position(*sql.prepared(f"{_POSITION}, {extra}")[0])


def record_start() -> None:
    with suppress(OperationalError):
        sql.planned(_RECORD_START)


def connect_apart(alias: str) -> sessions.Session:
    """Outside the pool, which would hide the cause of a failure and give up after 50 ms."""
    database: Any = connections[alias]
    return database.connect_apart()
