"""Mends the whole index, and decides when it needs mending."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

import structlog
from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models import Q
from django.utils import timezone
from prometheus_client import Counter

from aroundu.core import sql
from aroundu.core.redis import RedisUnavailable
from jobs.geo import drift, index, sync
from jobs.models import FailedGeoSync, Reconciliation
from jobs.models.geo import ERROR_LENGTH

log = structlog.get_logger(__name__)

MENDED = Counter("aroundu_geo_drift_mended", "Index entries that a reconcile mended.", ["kind"])

# Two-part advisory keys never clash with the jobs' one-part keys.
_LOCK_KEY = "1, 1"
# The pause between reconciles for a cause that may persist, such as something writing to the key.
REST = timedelta(minutes=1)
KEEP_RECORDS = timedelta(days=90)


def reconcile(
    *,
    reason: str,
    rebuild: bool = False,
    wait: bool = False,
    on_progress: Callable[[int], object] = lambda open_jobs: None,
) -> Reconciliation | None:
    """Make the index equal the open jobs. Returns None if one is running and `wait` is off.

    It only finds suspects. Each goes to `sync`, which reads the job again under its lock, so a job
    posted or closed meanwhile comes to no harm. A failure is reported in the record's `error`.
    """
    with _alone(wait) as may_run:
        if not may_run:
            return None
        record = Reconciliation.objects.create(reason=reason, started_at=timezone.now())
        try:
            _mend(record, rebuild, on_progress)
        except (RedisUnavailable, sync.SyncFailed) as error:
            record.error = str(error)[:ERROR_LENGTH]
        record.finished_at = timezone.now()
        record.save()
        _prune(record.finished_at)
    mended = {"missing": record.missing, "stale": record.stale, "moved": record.moved}
    for kind, count in mended.items():
        MENDED.labels(kind).inc(count)
    log.info("geo_index_reconciled", reason=reason, error=record.error, **mended)
    return record


def reconcile_if_needed(*, now: datetime) -> Reconciliation | None:
    try:
        state = index.status().state
    except RedisUnavailable:
        return None
    last = Reconciliation.objects.order_by("id").last()
    rested = last is None or now - (last.finished_at or last.started_at) > REST
    # "Building" with nobody at work is a reconcile that was killed.
    if state in (index.State.MISSING, index.State.BUILDING):
        return reconcile(reason="The index was lost or incomplete")
    if state is index.State.EDITED and rested:
        return reconcile(reason="The index was edited by something else")
    # Rows that an outage has pushed far down their back-off need not wait it out.
    outlasted = FailedGeoSync.objects.unresolved().filter(redis_was_down=True, retry_count__gt=0)
    if (rested or (last and not last.error)) and outlasted.exists():
        return reconcile(reason="Redis came back")
    return None


def _mend(record: Reconciliation, rebuild: bool, on_progress: Callable[[int], object]) -> None:
    if rebuild:
        index.drop()
    token = index.begin_reconcile()
    sync.drain()
    for suspects in drift.scan():
        if suspects.job_ids:
            sync.sync_batch(suspects.job_ids)
        if suspects.junk:
            index.write(add={}, remove=suspects.junk)
        record.open_jobs += suspects.open_jobs
        record.missing += len(suspects.missing)
        record.moved += len(suspects.moved)
        record.stale += len(suspects.stale) + len(suspects.junk)
        on_progress(suspects.open_jobs)
    index.finish_reconcile(token)
    if index.status().state is not index.State.COMPLETE:
        raise RedisUnavailable("The index was lost or edited while it was being reconciled.")


def _prune(now: datetime) -> None:
    cutoff = now - timedelta(days=settings.GEO_SYNC_KEEP_DAYS)
    old = Q(resolved_at__lt=cutoff) | Q(resolved_at__isnull=True, created_at__lt=cutoff)
    FailedGeoSync.objects.filter(old, resolved=True).delete()
    Reconciliation.objects.filter(started_at__lt=now - KEEP_RECORDS).delete()


@contextmanager
def _alone(wait: bool) -> Iterator[bool]:
    """A session lock, which PostgreSQL frees if this process dies."""
    attempt = "true FROM pg_advisory_lock" if wait else "pg_try_advisory_lock"
    [(acquired,)] = sql.planned(f"SELECT {attempt}({_LOCK_KEY})")
    try:
        yield acquired
    finally:
        if acquired:
            with suppress(DatabaseError):
                sql.planned(f"SELECT pg_advisory_unlock({_LOCK_KEY})")
