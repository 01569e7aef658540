"""The periodic work: waking workers for what was forgotten, and deleting what is old."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef

from enrichment import providers, work
from enrichment.models import Attempt, Interest, LinkRequest, Lookup

REQUEST_LIFE = timedelta(days=7)
HISTORY_LIFE = timedelta(days=30)
BATCH_SIZE = 1000


def sweep(*, now: datetime) -> None:
    """Wake workers for lookups whose message or worker was lost, and retry jobs' failed ones."""
    work.wake(work.unclaimed(now)[: work.MAX_WAKES].count())
    due = Lookup.objects.filter(
        retry_at__lte=now, queued_at=None, provider__in=list(providers.enabled())
    )
    if due.exists():
        shown_by_a_job = Exists(Interest.objects.filter(lookup=OuterRef("pk"), request__kept=True))
        work.queue(due.filter(shown_by_a_job))
        with transaction.atomic():
            work.locked(due).update(retry_at=None)


def prune(*, now: datetime) -> None:
    requests = LinkRequest.objects.filter(kept=False, created_at__lt=now - REQUEST_LIFE)
    while batch := list(requests.values_list("pk", flat=True)[:BATCH_SIZE]):
        LinkRequest.objects.filter(pk__in=batch).delete()

    long_ago = now - HISTORY_LIFE
    Attempt.objects.filter(started_at__lt=long_ago).delete()
    # Only expired ones: a request locks those before using them, so none is deleted under it.
    unused = Lookup.objects.filter(
        ~Exists(Interest.objects.filter(lookup=OuterRef("pk"))),
        expires_at__lt=long_ago,
        queued_at=None,
    ).select_for_update(skip_locked=True)
    while True:
        with transaction.atomic():
            ids = list(unused.values_list("pk", flat=True)[:BATCH_SIZE])
            if not ids:
                return
            Lookup.objects.filter(pk__in=ids).delete()
