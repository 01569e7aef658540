from celery import shared_task
from django.utils import timezone

from enrichment import lookup, upkeep, work


@shared_task(name=work.RUN_TASK)
def run_lookups() -> None:
    lookup.run_queued()


@shared_task(name="enrichment.sweep")
def sweep() -> None:
    upkeep.sweep(now=timezone.now())


@shared_task(name="enrichment.prune")
def prune() -> None:
    upkeep.prune(now=timezone.now())
