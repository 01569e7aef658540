from celery import shared_task
from django.utils import timezone

from enrichment import sweeps
from enrichment.lookups import queue, runner


@shared_task(name=queue.RUN_TASK)
def run_lookups() -> None:
    runner.run_queued()


@shared_task(name="enrichment.sweep")
def sweep() -> None:
    sweeps.sweep(now=timezone.now())


@shared_task(name="enrichment.prune")
def prune() -> None:
    sweeps.prune(now=timezone.now())
