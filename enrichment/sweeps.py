"""The periodic work: waking workers for what was forgotten, and deleting what is old."""

from datetime import datetime

from django.db import transaction

from aroundu.core.postgres.batches import in_batches
from enrichment import providers
from enrichment.catalog import corrections
from enrichment.lookups import queue
from enrichment.models import Lookup
from enrichment.requests import erasure, job_requests


def sweep(*, now: datetime) -> None:
    """Wake workers for lookups whose message or worker was lost, and start those due for jobs."""
    queue.wake(queue.unclaimed(now)[: queue.MAX_WAKES].count())
    due = Lookup.objects.filter(
        retry_at__lte=now, queued_at=None, provider__in=list(providers.enabled())
    )
    # Asked first, as only this query is sure to use the small index of retries.
    if due.exists():
        for batch in in_batches(due):
            queue.queue(batch.filter(job_requests.SHOWN_BY_A_LIVE_JOB))
            with transaction.atomic():
                queue.locked(batch).update(retry_at=None)
    job_requests.start_deferred(now=now)


def prune(*, now: datetime) -> None:
    corrections.expire_misses()  # In case an import died just after its commit.
    job_requests.let_go_of_finished()
    erasure.prune(now=now)
