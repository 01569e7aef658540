from celery import shared_task
from django.utils import timezone

from aroundu.photos import uploads


@shared_task(name="photos.prune")
def prune() -> None:
    uploads.prune(now=timezone.now())
