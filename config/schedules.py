"""The periodic tasks. `migrate` adds the missing ones and leaves alone what staff have changed."""

import json
from typing import Any

import structlog
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import connection
from django_celery_beat.models import CrontabSchedule, IntervalSchedule, PeriodicTask

log = structlog.get_logger(__name__)

# Name: (task, seconds between runs, what the admin says of it).
INTERVALS = {
    "Retry failed geo syncs": (
        "jobs.retry_geo_syncs",
        3,
        "Sends Redis the changes that failed to reach it.",
    ),
    "Watch the geo index": (
        "jobs.watch_geo_index",
        5,
        "Rebuilds the index if it is missing or incomplete.",
    ),
    "Work through the outbox": ("outbox.deliver", 3, "Sends the alerts, mail and webhooks due."),
    "Publish events": ("integrations.publish_events", 10, "Gives new events their ids."),
    "Prune events": ("integrations.prune", 3600, "Drops old events and webhook deliveries."),
    "Prune notifications": ("jobs.prune_notifications", 3600, "Deletes old notifications."),
    "Publish reviews": ("jobs.publish_reviews", 60, "Announces the reviews whose 14 days are up."),
    "Prune evidence": (
        "jobs.prune_evidence",
        3600,
        "Deletes deleted jobs' messages and erased accounts' reports, once their time is up.",
    ),
    "Tidy skills": ("jobs.tidy_skills", 3600, "Deletes unused skills, and ranks the most used."),
    "Prune searched words": ("jobs.prune_words", 3600, "Forgets words that no open job has."),
    "Mail what is unread": ("jobs.mail_unread", 10, "Queues mail of what has stayed unread."),
    "Erase old addresses": (
        "jobs.erase_old_addresses",
        3600,
        "Erases finished jobs' addresses, if JOB_ADDRESS_KEEP_DAYS is set.",
    ),
    "Sweep Wolt lookups": ("enrichment.sweep", 3, "Wakes a worker for lookups that are waiting."),
    "Prune Wolt lookups": ("enrichment.prune", 3600, "Deletes old link requests and lookups."),
    "Prune expired tokens and counters": (
        "accounts.prune",
        3600,
        "Deletes expired tokens and rate counters.",
    ),
    "Expire jobs and handshakes": (
        "jobs.sweep_deadlines",
        5,
        "Acts on jobs whose deadline has passed.",
    ),
    "Count the site's figures": (
        "overview.count_figures",
        900,
        "Counts the figures on a large site's home page.",
    ),
    "Prune photos": ("photos.prune", 3600, "Deletes the photos that were never used."),
    "Check payments": ("payments.sweep", 10, "Asks Stripe about payments whose time has come."),
    "Reconcile payments": (
        "payments.reconcile",
        86400,
        "Compares the ledger with Stripe, and mends or reports what differs.",
    ),
    "Prune idempotency keys": (
        "jobs.prune_idempotency_keys",
        3600,
        "Deletes expired Idempotency-Key records.",
    ),
}
NIGHTLY_RECONCILE = "Reconcile the geo index"
RECONCILE_TASK = "jobs.reconcile_geo_index"
RECONCILE_DESCRIPTION = "Compares the whole index with PostgreSQL, and mends what differs."
# Tasks that no longer exist. Beat would go on sending them while their schedules are stored.
REMOVED_TASKS = ["jobs.announce_jobs", "accounts.send_password_resets"]


def install_schedules(**_: Any) -> None:
    if PeriodicTask._meta.db_table not in connection.introspection.table_names():
        return
    PeriodicTask.objects.filter(task__in=REMOVED_TASKS).delete()
    installed = set(PeriodicTask.objects.values_list("name", flat=True))
    for name, (task, seconds, description) in INTERVALS.items():
        if name not in installed:
            # Each has a schedule of its own, so that editing one does not change another. Runs
            # that queue up behind a stopped worker expire, as the next one does the same work.
            interval = IntervalSchedule.objects.create(every=seconds, period="seconds")
            PeriodicTask.objects.create(
                name=name, task=task, interval=interval, expire_seconds=max(seconds * 2, 30)
            )
        _describe(task, description)
    try:
        _install_nightly_reconcile(settings.GEO_RECONCILE_TIME_ZONE)
    except (ValueError, AttributeError, ValidationError) as error:
        # A row that was spoilt by SQL must not stop the site from starting. Beat reports it.
        log.warning("reconcile_time_zone_not_set", error=str(error))
    _describe(RECONCILE_TASK, RECONCILE_DESCRIPTION)


def _describe(task: str, description: str) -> None:
    PeriodicTask.objects.filter(task=task, description="").update(description=description)


def _install_nightly_reconcile(zone: str) -> None:
    """The time zone is whichever changed last: the setting, or the schedule in the admin."""
    task = PeriodicTask.objects.filter(name=NIGHTLY_RECONCILE).first() or PeriodicTask(
        name=NIGHTLY_RECONCILE,
        task=RECONCILE_TASK,
        crontab=CrontabSchedule.objects.create(minute="0", hour="2"),
    )
    headers = json.loads(task.headers or "{}")
    if headers.get("installed_time_zone") != zone and task.crontab:
        task.crontab.timezone = zone
        task.crontab.save()
        task.headers = json.dumps({**headers, "installed_time_zone": zone})
        task.save()
