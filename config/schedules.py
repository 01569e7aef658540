"""The periodic tasks. `migrate` adds the missing ones and leaves alone what staff have changed."""

import json
from typing import Any

from django.conf import settings
from django.db import connection
from django_celery_beat.models import CrontabSchedule, IntervalSchedule, PeriodicTask

# Name: (task, seconds between runs).
INTERVALS = {
    "Retry failed geo syncs": ("jobs.retry_geo_syncs", 3),
    "Watch the geo index": ("jobs.watch_geo_index", 5),
    "Work through the outbox": ("outbox.deliver", 3),
    "Prune notifications": ("jobs.prune_notifications", 3600),
    "Sweep Wolt lookups": ("enrichment.sweep", 3),
    "Prune Wolt lookups": ("enrichment.prune", 3600),
    "Prune expired tokens and counters": ("accounts.prune", 3600),
    "Expire jobs and handshakes": ("jobs.sweep_deadlines", 5),
    "Prune idempotency keys": ("jobs.prune_idempotency_keys", 3600),
}
NIGHTLY_RECONCILE = "Reconcile the geo index"


def install_schedules(**_: Any) -> None:
    if PeriodicTask._meta.db_table not in connection.introspection.table_names():
        return
    installed = set(PeriodicTask.objects.values_list("name", flat=True))
    for name, (task, seconds) in INTERVALS.items():
        if name not in installed:
            # Each has a schedule of its own, so that editing one does not change another. Runs
            # that queue up behind a stopped worker expire, as the next one does the same work.
            interval = IntervalSchedule.objects.create(every=seconds, period="seconds")
            PeriodicTask.objects.create(
                name=name, task=task, interval=interval, expire_seconds=max(seconds * 2, 30)
            )
    _install_nightly_reconcile(settings.GEO_RECONCILE_TIME_ZONE)


def _install_nightly_reconcile(zone: str) -> None:
    """The time zone is whichever changed last: the setting, or the schedule in the admin."""
    task = PeriodicTask.objects.filter(name=NIGHTLY_RECONCILE).first() or PeriodicTask(
        name=NIGHTLY_RECONCILE,
        task="jobs.reconcile_geo_index",
        crontab=CrontabSchedule.objects.create(minute="0", hour="2"),
    )
    headers = json.loads(task.headers or "{}")
    if task.crontab and headers.get("installed_time_zone") != zone:
        task.crontab.timezone = zone
        task.crontab.save()
        task.headers = json.dumps({**headers, "installed_time_zone": zone})
        task.save()
