"""Queueing events for webhooks, and the record of how they fared."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from aroundu.core import outbox
from aroundu.core.errors import Conflict
from aroundu.core.languages import for_staff
from aroundu.core.models import OutboxItem
from jobs.integrations.models import Delivery, DeliveryStatus, Webhook
from jobs.integrations.webhooks.sending import WEBHOOKS
from jobs.notifications import news

KEEP_DAYS = 30
PRUNE_BATCH = 10_000
MOST_HURRIED = 10_000

_ITEMS = """
    SELECT coalesce((SELECT client_id FROM webhooks WHERE id = webhook_id), 0), webhook_id,
           jsonb_build_object('delivery_id', id)
    FROM delivery
"""
# Follows `publishing.BATCHES`.
QUEUEING = news.Part(
    f"""
    delivery AS (
        INSERT INTO webhook_deliveries (webhook_id, action, batch_id, row_id, created_at)
        SELECT webhook.id, batch.action, batch.id, unnest(batch.row_ids), %(now)s
        FROM batch, LATERAL (
            SELECT id, actions, off_because FROM webhooks WHERE client_id = batch.client_id
            UNION ALL
            SELECT id, actions, off_because FROM webhooks WHERE client_id IS NULL
        ) webhook
        WHERE off_because = '' AND (actions = '{{}}' OR batch.action = ANY (actions))
        ORDER BY batch.id
        RETURNING webhook_id, id
    ), webhook_call AS ({WEBHOOKS.insert_sql(_ITEMS)} RETURNING kind)
    """,
    queued="webhook_call",
)


@transaction.atomic
def send_again(delivery: Delivery) -> None:
    """At once, under the same event id. One that had ended gets three days of retries anew."""
    if not (webhook := Webhook.objects.to_call().filter(pk=delivery.webhook_id).first()):
        why = for_staff("Its webhook is switched off or deleted, or its client is suspended.")
        raise Conflict("webhook_off", why)
    ended = Delivery.objects.filter(pk=delivery.pk).exclude(status=DeliveryStatus.PENDING)
    if ended.update(status=DeliveryStatus.PENDING, first_attempt_at=None):
        payload = {"delivery_id": delivery.pk}
        WEBHOOKS.add_all([outbox.NewItem(payload, webhook.client_id or 0, lane=webhook.pk)])
    else:
        items = WEBHOOKS.in_lane(webhook.pk)
        items.filter(payload__delivery_id=delivery.pk).update(due_at=timezone.now())
    WEBHOOKS.end_pause(webhook.pk)


def hurry(webhook: Webhook, *, now: datetime) -> None:
    """Its retries wait no longer."""
    waiting = WEBHOOKS.in_lane(webhook.pk).filter(due_at__gt=now, failures__gt=0)
    some = waiting.select_for_update(skip_locked=True).values("pk")[:MOST_HURRIED]
    OutboxItem.objects.filter(pk__in=some).update(due_at=now)
    WEBHOOKS.end_pause(webhook.pk)


def prune(*, now: datetime) -> None:
    before = now - timedelta(days=min(KEEP_DAYS, settings.EVENT_KEEP_DAYS))
    old = Delivery.objects.filter(created_at__lt=before).exclude(status=DeliveryStatus.PENDING)
    while Delivery.objects.filter(pk__in=old.values("pk")[:PRUNE_BATCH]).delete()[0]:
        pass
