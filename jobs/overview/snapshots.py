"""A small site's figures are counted as the page opens. A large one's come from a snapshot."""

from datetime import datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from aroundu.core.postgres import locks, sql
from jobs.overview import counting
from jobs.overview.models import Snapshot

# Tables of this size take about a tenth of a second to count.
SMALL_SITE_BYTES = 32 * 2**20
# The task runs every 15 minutes, so by then it has missed three turns.
OUTDATED_AFTER = timedelta(hours=1)

_BYTES = "SELECT sum(pg_relation_size(name)) FROM unnest(%s::regclass[]) name"


def latest(*, now: datetime) -> Snapshot | None:
    """None if the site is large and has never been counted."""
    [(size,)] = sql.planned(_BYTES, [list(counting.TABLES)])
    if size <= SMALL_SITE_BYTES:
        return Snapshot(counted_at=now, figures=counting.count(now=now))
    return Snapshot.objects.first()


def is_outdated(snapshot: Snapshot, *, now: datetime) -> bool:
    return now - snapshot.counted_at > OUTDATED_AFTER


@transaction.atomic
def take(*, now: datetime) -> None:
    locks.hold("count figures")
    Snapshot(pk=1, counted_at=now, figures=counting.count(now=now)).save()


def after_migrate(*, plan: Any = (), **_: Any) -> None:
    """So that an upgraded site has figures, in this release's shape, before any worker runs."""
    executor = MigrationExecutor(connection)
    is_up_to_date = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    if is_up_to_date and (plan or not Snapshot.objects.exists()):
        take(now=timezone.now())
