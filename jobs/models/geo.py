"""What keeps the geo index honest: its write-ahead rows, its marks and the record of reconciles."""

from typing import ClassVar

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.db.models.functions import Now

ERROR_LENGTH = 1000
REASON_LENGTH = 100


class SyncState(models.TextChoices):
    IN_FLIGHT = "in_flight", "In flight"
    PENDING = "pending"
    RETRYING = "retrying"
    ABANDONED = "abandoned"
    RESOLVED = "resolved"


def max_retries() -> int:
    return len(settings.GEO_SYNC_BACKOFF)


def unresolved_state(*, retries: int, has_failed: bool) -> SyncState:
    if retries >= max_retries():
        return SyncState.ABANDONED
    if retries:
        return SyncState.RETRYING
    return SyncState.PENDING if has_failed else SyncState.IN_FLIGHT


class FailedGeoSyncQuerySet(models.QuerySet["FailedGeoSync"]):
    def in_state(self, state: str) -> "FailedGeoSyncQuerySet":
        waiting = Q(resolved=False)
        conditions: dict[str, Q] = {
            SyncState.IN_FLIGHT: waiting & Q(retry_count=0, last_error=""),
            SyncState.PENDING: waiting & Q(retry_count=0) & ~Q(last_error=""),
            SyncState.RETRYING: waiting & Q(retry_count__gt=0, retry_count__lt=max_retries()),
            SyncState.ABANDONED: waiting & Q(retry_count__gte=max_retries()),
            SyncState.RESOLVED: Q(resolved=True),
        }
        return self.filter(conditions[state])

    def unresolved(self) -> "FailedGeoSyncQuerySet":
        return self.filter(resolved=False)

    def due(self) -> "FailedGeoSyncQuerySet":
        return self.unresolved().filter(retry_count__lt=max_retries(), next_attempt_at__lte=Now())


class FailedGeoSync(models.Model):
    """A change to a job that Redis may not have yet.

    A trigger writes the row with the change. A sync that works first time deletes it. The operation
    is for staff to read: a sync always takes the job as it is now.
    """

    class Operation(models.TextChoices):
        ADD = "ADD"
        REMOVE = "REMOVE"
        UPDATE = "UPDATE"

    job_id = models.BigIntegerField(db_index=True)
    operation = models.CharField(max_length=6, choices=Operation)
    latitude = models.FloatField(null=True, blank=True)
    longitude = models.FloatField(null=True, blank=True)
    retry_count = models.PositiveIntegerField(db_default=0)
    last_error = models.CharField(max_length=ERROR_LENGTH, blank=True, db_default="")
    created_at = models.DateTimeField(db_default=Now())
    resolved = models.BooleanField(db_default=False)
    resolved_at = models.DateTimeField(null=True, blank=True)
    next_attempt_at = models.DateTimeField(db_default=Now())
    redis_was_down = models.BooleanField(
        db_default=False, help_text="The last attempt got no answer, as opposed to an error."
    )

    # Which caches the change voids.
    affects_feed = models.BooleanField(db_default=True)
    previous_latitude = models.FloatField(null=True, blank=True)
    previous_longitude = models.FloatField(null=True, blank=True)
    client_ids = ArrayField(models.BigIntegerField(), db_default=[])
    # Lets one transaction's changes to a job share a row.
    transaction_id = models.BigIntegerField(null=True, blank=True)

    objects: ClassVar = FailedGeoSyncQuerySet.as_manager()

    class Meta:
        db_table = "failed_geo_syncs"
        constraints = [
            models.UniqueConstraint(
                name="geo_syncs_unresolved",
                fields=["job_id", "transaction_id"],
                condition=Q(resolved=False),
            )
        ]
        indexes = [
            # The second condition is always true. It keeps statements that do not name the time
            # from reading this whole index, which looks free while the backlog is empty.
            models.Index(
                name="geo_syncs_due",
                fields=["next_attempt_at"],
                condition=Q(resolved=False, next_attempt_at__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return f"{self.operation} job {self.job_id}"

    @property
    def state(self) -> SyncState:
        if self.resolved:
            return SyncState.RESOLVED
        return unresolved_state(retries=self.retry_count, has_failed=bool(self.last_error))


class GeoSyncMark(models.Model):
    """One shard's watermark. See `jobs.geo.marks`."""

    shard = models.SmallIntegerField(primary_key=True)
    level = models.BigIntegerField(help_text="The id of the last sync's transaction.")

    class Meta:
        db_table = "geo_sync_marks"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.shard}:{self.level}"


class Reconciliation(models.Model):
    """One comparison of the whole index with PostgreSQL, and what it mended."""

    reason = models.CharField(max_length=REASON_LENGTH)
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)
    open_jobs = models.PositiveBigIntegerField(default=0)
    missing = models.PositiveBigIntegerField(default=0)
    stale = models.PositiveBigIntegerField(default=0)
    moved = models.PositiveBigIntegerField(default=0)
    error = models.CharField(max_length=ERROR_LENGTH, blank=True, default="")

    class Meta:
        db_table = "geo_reconciliations"
        get_latest_by = "id"

    def __str__(self) -> str:
        return f"{self.reason}, {self.started_at:%Y-%m-%d %H:%M:%S} UTC"
