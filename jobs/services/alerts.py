"""Saved searches, and telling their workers of the jobs that match.

`Job.alerts_due` is the queue. It is cleared in the transaction that stores the notifications, so
each opening is announced exactly once, whatever is killed and however many workers run.
"""

import time
from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db import transaction

from aroundu.accounts.models import Skill, User
from aroundu.accounts.services.users import lock_open_account
from aroundu.core import sql
from aroundu.core.background import after_commit, enqueue
from aroundu.core.errors import Conflict, Invalid, NotFound
from jobs.models import Job, NotificationKind, SavedSearch
from jobs.services import notifications
from jobs.signals import sync_after_commit

SEARCHES_PER_WORKER = 20
# A bid on a job waits while the job's batch is being matched.
JOBS_PER_BATCH = 25
# After this long a task makes way for the others in its queue.
TURN_SECONDS = 2

# feed_jobs holds the open jobs only, each at its public point. The user is read in a subquery,
# as a join would tempt the planner to scan all users.
MATCHES = """
    SELECT matched.worker_id, job.job_id
    FROM feed_jobs job
    CROSS JOIN LATERAL (
        SELECT DISTINCT search.worker_id
        FROM saved_searches search
        WHERE search.reach @> job.point
          AND (search.skill_ids = '{}' OR search.skill_ids && job.skill_ids)
          AND distance_km(without_underflow(search.latitude), without_underflow(search.longitude),
                          job.latitude, job.longitude) <= search.radius
    ) matched
    WHERE job.job_id = ANY (%(job_ids)s::bigint[])
      AND (SELECT is_active AND role = 'WORKER' FROM users WHERE id = matched.worker_id)
"""


@transaction.atomic
def save_search(
    *,
    worker: User,
    latitude: float,
    longitude: float,
    radius: float,
    skill_ids: Collection[int] = (),
) -> SavedSearch:
    # The worker's row lock makes the count hold, and keeps a deleted account free of searches.
    lock_open_account(worker)
    skill_ids = _known_skills(skill_ids)
    if worker.saved_searches.count() >= SEARCHES_PER_WORKER:
        raise Conflict(
            "too_many_searches",
            f"You can save up to {SEARCHES_PER_WORKER} searches. Delete one first.",
        )
    return worker.saved_searches.create(
        latitude=latitude, longitude=longitude, radius=radius, skill_ids=skill_ids
    )


@transaction.atomic
def edit_search(*, worker: User, search_id: int, changes: dict[str, Any]) -> SavedSearch:
    search = _lock_search(worker, search_id)
    if "skill_ids" in changes:
        changes = {**changes, "skill_ids": _known_skills(changes["skill_ids"])}
    for name, value in changes.items():
        setattr(search, name, value)
    search.save(update_fields=changes)
    return search


@transaction.atomic
def delete_search(*, worker: User, search_id: int) -> None:
    _lock_search(worker, search_id).delete()


def forget_user(*, user: User, now: datetime) -> None:
    user.saved_searches.all().delete()


def announce_after_commit() -> None:
    """Call after setting `alerts_due`. If no worker hears, the sweep finds the job."""
    after_commit(enqueue, "jobs.announce_jobs")


def announce_due() -> None:
    deadline = time.monotonic() + TURN_SECONDS
    while _announce_batch() == JOBS_PER_BATCH:
        if time.monotonic() > deadline:
            announce_after_commit()
            return


def matches(job_ids: Collection[int]) -> list[tuple[int, int]]:
    """A worker's id and a job's, once for each open job that any of the worker's searches fits."""
    return sql.planned(MATCHES, {"job_ids": sql.id_array(job_ids)})


@transaction.atomic
def _announce_batch() -> int:
    # Newest first, so that a job posted just now does not wait behind a large import.
    due = Job.objects.filter(alerts_due=True).order_by("-pk").values_list("pk", flat=True)
    job_ids = list(due.select_for_update(skip_locked=True, no_key=True)[:JOBS_PER_BATCH])
    if job_ids:
        notifications.notify_pairs(pairs=matches(job_ids), kind=NotificationKind.JOB_NEARBY)
        Job.objects.filter(pk__in=job_ids).update(alerts_due=False)
        sync_after_commit(job_ids)
    return len(job_ids)


def _lock_search(worker: User, search_id: int) -> SavedSearch:
    search = worker.saved_searches.select_for_update().filter(pk=search_id).first()
    if search is None:
        raise NotFound("not_found", "No such saved search.")
    return search


def _known_skills(skill_ids: Collection[int]) -> list[int]:
    known = set(Skill.objects.filter(pk__in=skill_ids).values_list("pk", flat=True))
    if unknown := set(skill_ids) - known:
        raise Invalid("unknown_skill", f"No skill has the id {min(unknown)}.", "skillIds")
    return sorted(known)
