"""Mends the whole index, and decides when it needs mending."""

from collections.abc import Callable
from datetime import datetime, timedelta

import structlog
from django.conf import settings
from django.db.models import F, Q
from django.utils import timezone
from prometheus_client import Counter

from aroundu.accounts.models import User
from aroundu.core.postgres.locks import alone
from aroundu.core.redis import RedisUnavailable
from jobs.geo import drift, index, sync
from jobs.models import FailedGeoSync, Reconciliation
from jobs.models.geo import ERROR_LENGTH, REASON_LENGTH

log = structlog.get_logger(__name__)

MENDED = Counter("aroundu_geo_drift_mended", "Index entries that a reconcile mended.", ["kind"])

LOCK = "reconcile the geo index"
# The pause between reconciles for a cause that may persist, such as something writing to the key.
REST = timedelta(seconds=30)
FAILURES_BEFORE_REST = 3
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
    with alone(LOCK, wait=wait) as may_run:
        if not may_run:
            return None
        Reconciliation.objects.filter(finished_at=None).update(
            finished_at=F("started_at"), error="It was interrupted."
        )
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
    """The watch: cheap enough to run every few seconds."""
    try:
        state = index.status().state
    except RedisUnavailable:
        return None
    reason = _reason_to_reconcile(state, now)
    return reconcile(reason=reason) if reason else None


def asked_for_by(name: object) -> str:
    return f"Asked for by {name}"[:REASON_LENGTH]


def forget_user(*, user: User, now: datetime) -> None:
    theirs = Reconciliation.objects.filter(reason=asked_for_by(user))
    theirs.update(reason=asked_for_by("a deleted user"))


def _reason_to_reconcile(state: index.State, now: datetime) -> str | None:
    recent = list(Reconciliation.objects.order_by("-id")[:FAILURES_BEFORE_REST])
    failed = [bool(record.error or not record.finished_at) for record in recent]
    rested = not recent or now - (recent[0].finished_at or recent[0].started_at) > REST
    if sum(failed) == FAILURES_BEFORE_REST and not rested:
        return None
    # "Building" with nobody at work is a reconcile that was killed.
    if state in (index.State.MISSING, index.State.BUILDING):
        return "The index was lost or incomplete"
    if state is index.State.EDITED and rested:
        return "The index was edited by something else"
    if failed and failed[0]:
        return "The last reconcile did not finish"
    # Rows that an outage has pushed far down their back-off need not wait it out.
    outlasted = FailedGeoSync.objects.unresolved().filter(redis_was_down=True, retry_count__gt=0)
    return "Redis came back" if outlasted.exists() else None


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
