from celery import shared_task
from django.utils import timezone

from jobs.integrations.events import pruning, publishing
from jobs.integrations.webhooks import deliveries


@shared_task(name="integrations.publish_events")
def publish_events() -> None:
    publishing.publish(now=timezone.now())


@shared_task(name="integrations.prune")
def prune() -> None:
    pruning.prune(now=timezone.now())
    deliveries.prune(now=timezone.now())
