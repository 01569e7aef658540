"""After a commit, syncs the jobs that it changed. What sends no signal is left to the sweep."""

import threading
from collections.abc import Iterable
from typing import Any

from django.db.models.signals import m2m_changed, post_delete, post_save
from django.dispatch import receiver

from aroundu.accounts.models import Address
from aroundu.core.background import after_commit
from jobs.geo.sync import sync
from jobs.models import Job

# The fields that decide whether a job is in the index, and where.
_INDEXED = {
    *("status", "visibility", "created_at", "location", "location_id"),
    *("hide_exact_location", "hidden_latitude", "hidden_longitude"),
}


class _Changed(threading.local):
    """Lets one sync serve all of a transaction's signals. Ids left by a rollback do no harm."""

    def __init__(self) -> None:
        self.job_ids: set[int] = set()


_changed = _Changed()


def sync_after_commit(job_ids: Iterable[int]) -> None:
    """Also for callers of `QuerySet.update` that would rather not wait for the sweep."""
    _changed.job_ids.update(map(int, job_ids))
    after_commit(_sync_changed)


def _sync_changed() -> None:
    job_ids, _changed.job_ids = _changed.job_ids, set()
    sync(*job_ids)


@receiver([post_save, post_delete], sender=Job)
def job_changed(instance: Job, update_fields: frozenset[str] | None = None, **_: Any) -> None:
    if update_fields is None or update_fields & _INDEXED:
        sync_after_commit([instance.pk])


@receiver(m2m_changed, sender=Job.skills.through)
def job_skills_changed(instance: Any, action: str, **_: Any) -> None:
    if action.startswith("post_") and isinstance(instance, Job):
        sync_after_commit([instance.pk])


@receiver(post_save, sender=Address)
def address_changed(instance: Address, created: bool, **_: Any) -> None:
    if not created:
        sync_after_commit(instance.jobs.values_list("pk", flat=True))
