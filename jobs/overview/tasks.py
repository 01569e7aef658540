from celery import shared_task
from django.utils import timezone

from jobs.overview import snapshots


@shared_task(name="overview.count_figures")
def count_figures() -> None:
    snapshots.take(now=timezone.now())
