"""Makes Redis match PostgreSQL for given jobs. Every write to the index goes through here."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import starmap
from typing import NamedTuple

import psycopg
import structlog
from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import QuerySet
from prometheus_client import Counter

from aroundu.core import time_slice
from aroundu.core.geometry import Point
from aroundu.core.postgres import sql
from aroundu.core.redis import RedisRefused, RedisUnavailable
from aroundu.core.redis.watermarks import Advance
from jobs.geo import backlog, cache, index, marks
from jobs.models import FailedGeoSync
from jobs.models.geo import ERROR_LENGTH

log = structlog.get_logger(__name__)

SYNCS = Counter("aroundu_geo_syncs", "Jobs synced to the geo index, by outcome.", ["outcome"])

# One sync holds a lock for each job, and PostgreSQL has room for a few thousand in all.
BATCH_SIZE = 500
# How long to wait for another sync of the same job. If the wait ends, the backlog row remains.
REQUEST_WAIT_SECONDS = 0.3
BACKGROUND_WAIT_SECONDS = 30.0
SWEEP_SECONDS = 20

# In order of id, so that batches cannot deadlock. The commit need not be durable: if it is lost,
# the rows come back and the sync is repeated. The backlog's size swings too fast for statistics.
# The shard comes last, as its holder must not then wait for a job. Two settings, which end with
# the transaction, tell the next statement what is held.
_LOCK = f"""
    SET LOCAL lock_timeout = %(wait)s;
    SET LOCAL synchronous_commit = off;
    SET LOCAL enable_seqscan = off;
    SELECT set_config('geo_sync.job_ids', coalesce(job_ids, '{{}}')::text, true), set_config(
        'geo_sync.shard', concat(CASE WHEN job_ids IS NOT NULL THEN {marks.TAKE_SHARD} END), true)
    FROM (
        SELECT array_agg(wanted) FILTER (WHERE CASE
            WHEN %(only_if_changed)s AND NOT EXISTS (
                SELECT FROM failed_geo_syncs WHERE job_id = wanted AND NOT resolved OFFSET 0
            ) THEN false
            WHEN %(waits)s THEN pg_advisory_xact_lock(wanted) IS NOT NULL
            ELSE pg_try_advisory_xact_lock(wanted) END) AS job_ids
        FROM unnest(%(job_ids)s::bigint[]) wanted
    ) locked
"""
# A statement of its own, which sees what the locks' last holders committed. A change that commits
# after it keeps its row, and gets its own sync. If Redis then fails, all of this is rolled back.
_JOB_IDS = "current_setting('geo_sync.job_ids')::bigint[]"
_TAKE = f"""
    WITH held AS (
        SELECT nullif(current_setting('geo_sync.shard'), '')::smallint AS shard
    ), noted AS (
        SELECT *, last_error <> '' OR retry_count > 0 AS has_failed
        FROM failed_geo_syncs WHERE job_id = ANY ({_JOB_IDS}) AND NOT resolved
    ), deleted AS (
        DELETE FROM failed_geo_syncs
        WHERE id = ANY (ARRAY(SELECT id FROM noted WHERE NOT has_failed))
    ), resolved AS (
        UPDATE failed_geo_syncs SET resolved = true, resolved_at = now()
        WHERE id = ANY (ARRAY(SELECT id FROM noted WHERE has_failed))
    ), raised AS ({marks.RAISE}), shown AS (
        SELECT job_id, latitude, longitude FROM feed_jobs WHERE job_id = ANY ({_JOB_IDS})
    )
    SELECT {_JOB_IDS}, ARRAY(SELECT id FROM noted),
           ARRAY(SELECT ARRAY[latitude, longitude, previous_latitude, previous_longitude]
                 FROM noted),
           ARRAY(SELECT job_id FROM shown), ARRAY(SELECT ARRAY[latitude, longitude] FROM shown),
           {marks.SQL}, shard::text, level::text
    FROM raised
"""
# The first failure is not a retry. Nor is a later one before the row is due, as when another
# write to the job, or a second sweeper, meets the same fault. A try by hand notes only its error.
_RECORD_FAILURE = """
    WITH attempt AS (
        SELECT id,
            retry_count + (NOT %(forced)s AND (last_error <> '' OR retry_count > 0))::int AS retries
        FROM failed_geo_syncs
        WHERE id = ANY (%(ids)s::bigint[]) AND NOT resolved
          AND ((last_error = '' AND retry_count = 0)
               OR (next_attempt_at <= now() AND retry_count < cardinality(%(backoff)s::float8[]))
               OR %(forced)s)
        FOR UPDATE SKIP LOCKED
    )
    UPDATE failed_geo_syncs failed SET
        retry_count = retries, last_error = %(error)s, redis_was_down = %(was_down)s,
        next_attempt_at = CASE WHEN %(forced)s THEN next_attempt_at ELSE clock_timestamp()
            + make_interval(secs => coalesce((%(backoff)s::float8[])[retries + 1], 0)) END
    FROM attempt WHERE failed.id = attempt.id
"""


class _Taken(NamedTuple):
    job_ids: list[int]
    row_ids: list[int]
    positions: dict[int, Point]  # Of the jobs that are open.
    touched: list[Point]  # Where the rows say that jobs came or went.
    advance: Advance


class SyncFailed(Exception):
    """The jobs' backlog rows remain, and the feed allows for them."""


def sync(*job_ids: int) -> None:
    """After a commit: bring Redis up to date for these jobs, or leave that to the sweep."""
    ordered = sorted(job_ids)
    for start in range(0, len(ordered), BATCH_SIZE):
        try:
            batch = ordered[start : start + BATCH_SIZE]
            sync_batch(batch, wait=REQUEST_WAIT_SECONDS, only_if_changed=True)
        except SyncFailed:
            return


def sync_batch(
    job_ids: Collection[int],
    *,
    wait: float = BACKGROUND_WAIT_SECONDS,
    forced: bool = False,
    only_if_changed: bool = False,
) -> None:
    """Sync up to BATCH_SIZE jobs, or raise SyncFailed.

    With no `wait`, jobs that are in other hands are left out. `forced` is a try by hand, which
    uses up no retry. `only_if_changed` leaves out jobs that have no backlog row.
    It refuses to run inside a transaction, which might yet be rolled back.
    """
    try:
        with transaction.atomic(durable=True):
            if not (taken := _take(job_ids, wait, only_if_changed)):
                return
            job_ids = taken.job_ids
            _write_to_redis(taken)
    except RedisUnavailable as error:
        assert taken
        _record_failure(sql.id_array(taken.row_ids), error, forced)
        SYNCS.labels("failed").inc(len(job_ids))
        log.warning("geo_sync_failed", job_ids=sorted(job_ids)[:10], error=str(error))
        raise SyncFailed(str(error)) from error
    except OperationalError as error:
        if not isinstance(error.__cause__, psycopg.errors.LockNotAvailable):
            raise
        SYNCS.labels("busy").inc(len(job_ids))
        raise SyncFailed("Another sync did not finish in time.") from error
    SYNCS.labels("ok").inc(len(job_ids))


def _take(job_ids: Collection[int], wait: float, only_if_changed: bool) -> _Taken | None:
    """Lock the jobs, clear their rows and raise a watermark, in one round trip."""
    values = {
        "job_ids": sql.id_array(sorted(job_ids)),
        "wait": f"{int(wait * 1000)}ms",
        "waits": bool(wait),
        "only_if_changed": only_if_changed,
    }
    if not (rows := sql.planned(f"{_LOCK}; {_TAKE}", values)):
        return None
    [(held, row_ids, moves, open_ids, points, *advance)] = rows
    positions = dict(zip(open_ids, starmap(Point, points), strict=True))
    touched = [point for move in moves for point in backlog.points_of(*move)]
    return _Taken(held, row_ids, positions, touched, Advance(*advance))


def _write_to_redis(taken: _Taken) -> None:
    closed = [job_id for job_id in taken.job_ids if job_id not in taken.positions]
    index.write(add=taken.positions, remove=closed, advance=taken.advance)
    # Also where each job is: one with no row is being mended, and a count may lack it.
    cache.evict([*taken.touched, *taken.positions.values()], taken.advance)


def _record_failure(row_ids: str, error: RedisUnavailable, forced: bool) -> None:
    sql.planned(
        _RECORD_FAILURE,
        {
            "ids": row_ids,
            "error": str(error)[:ERROR_LENGTH],
            "was_down": not isinstance(error, RedisRefused),
            "backoff": [float(seconds) for seconds in settings.GEO_SYNC_BACKOFF],
            "forced": forced,
        },
    )


def retry_due() -> None:
    """The sweep: sync the jobs whose rows are due. Sweeps that run at once share the work."""
    batches = _batches(FailedGeoSync.objects.due())

    def sync_next() -> bool:
        if job_ids := next(batches, None):
            with suppress(SyncFailed):
                sync_batch(job_ids, wait=0)
        return bool(job_ids)

    time_slice.repeat(sync_next, seconds=SWEEP_SECONDS)


def drain(on_progress: Callable[[int], object] = lambda jobs: None) -> None:
    """Sync every job that has a row, due or not, in one pass. Raises SyncFailed."""
    for job_ids in _batches(FailedGeoSync.objects.unresolved()):
        sync_batch(job_ids)
        on_progress(len(job_ids))


def _batches(rows: QuerySet[FailedGeoSync]) -> Iterator[set[int]]:
    waiting = rows.order_by("job_id").values_list("job_id", flat=True)
    job_ids = set(waiting[:BATCH_SIZE])
    while job_ids:
        yield job_ids
        job_ids = set(waiting.filter(job_id__gt=max(job_ids))[:BATCH_SIZE])
