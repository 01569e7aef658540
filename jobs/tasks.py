from celery import shared_task
from django.utils import timezone

from jobs.geo import reconcile, sync


@shared_task(name="jobs.retry_geo_syncs")
def retry_geo_syncs() -> None:
    sync.retry_due()


@shared_task(name="jobs.watch_geo_index")
def watch_geo_index() -> None:
    reconcile.reconcile_if_needed(now=timezone.now())


@shared_task(name="jobs.reconcile_geo_index")
def reconcile_geo_index(reason: str = "Nightly") -> None:
    reconcile.reconcile(reason=reason)
