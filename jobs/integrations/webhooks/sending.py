"""A webhook's turn: take some deliveries, call the receiver, and note what it said."""

from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from aroundu.core import http, outbox, time_slice
from aroundu.core.models import OutboxItem
from jobs.integrations.events import publishing, shapes
from jobs.integrations.models import Delivery, DeliveryStatus, EventBatch, Webhook
from jobs.integrations.webhooks import calls, outcomes, pacing
from jobs.reading.shapes import Json

THREADS = 96
DROPPED_AT_ONCE = 1000


class Parcel(NamedTuple):
    item: OutboxItem
    delivery: Delivery
    event: Json


def _take_turn(lease: outbox.Lease) -> None:
    """The lane's number is the webhook's id."""
    client = http.Client(allowed=settings.WEBHOOK_ALLOWED_NETWORKS)
    try:
        time_slice.repeat(lambda: _send_some(lease, client))
    finally:
        # Closing waits for any lookup of the name that outlasted its call.
        with outbox.outside_call():
            client.close()


WEBHOOKS = outbox.LaneKind("webhooks", _take_turn, threads=THREADS)


def _send_some(lease: outbox.Lease, client: http.Client) -> bool:
    """Gives whether to go on."""
    if not (webhook := Webhook.objects.to_call().filter(pk=lease.lane).first()):
        _drop_some(lease.lane)
        return False
    if not (parcels := _due(webhook)):
        return False
    lease.paused_until = pacing.pause_before_calls(webhook, now=timezone.now())
    if lease.paused_until:
        return False
    with outbox.outside_call():
        attempts = calls.post(client, webhook, [each.event for each in parcels], now=timezone.now())
    _note(webhook, parcels, attempts, timezone.now())
    lease.has_failed = not any(attempt.is_success for attempt in attempts)
    lease.paused_until = pacing.pause_after_calls(webhook, attempts, now=timezone.now())
    return not (lease.has_failed or lease.paused_until)


def _due(webhook: Webhook) -> list[Parcel]:
    items = list(WEBHOOKS.due_in(webhook.pk)[: pacing.calls_at_once(webhook)])
    deliveries = Delivery.objects.in_bulk(item.payload["delivery_id"] for item in items)
    events = _events_of(list(deliveries.values()))
    parcels = [
        Parcel(item, deliveries[pk], events[pk])
        for item in items
        if (pk := item.payload["delivery_id"]) in events
    ]
    if gone := [item for item in items if item.payload["delivery_id"] not in events]:
        _drop(gone, "The event is no longer kept.")
    return parcels


def _events_of(deliveries: list[Delivery]) -> dict[int, Json]:
    """By the delivery's id, as the feed shows them."""
    batches = EventBatch.objects.filter(pk__in={each.batch_id for each in deliveries})
    while any(batch.position is None for batch in batches):
        publishing.publish(now=timezone.now())
        batches = batches.all()
    ids = {(each.action, each.row_id): each.pk for each in deliveries}
    return {
        ids[entry.action, entry.row_id]: event
        for entry, event in shapes.with_events(
            [
                entry
                for batch in batches
                for entry in shapes.entries_of(batch)
                if (entry.action, entry.row_id) in ids
            ]
        )
    }


@transaction.atomic
def _note(
    webhook: Webhook, parcels: list[Parcel], attempts: list[calls.Attempt], now: datetime
) -> None:
    outcomes.note_health(webhook, attempts, job_id=parcels[0].event["data"]["jobId"], now=now)
    for (item, delivery, event), attempt in zip(parcels, attempts, strict=True):
        outcomes.note_attempt(item, delivery, attempt, event_id=event["id"], now=now)


def _drop_some(webhook_id: int) -> None:
    """Of a webhook that is off or deleted, or whose client is suspended."""
    items = WEBHOOKS.in_lane(webhook_id).order_by("due_at")[:DROPPED_AT_ONCE]
    _drop(list(items), "The webhook was off, or its account was suspended.")


@transaction.atomic
def _drop(items: list[OutboxItem], why: str) -> None:
    deliveries = Delivery.objects.filter(pk__in=[item.payload["delivery_id"] for item in items])
    deliveries.update(status=DeliveryStatus.FAILED, outcome=why)
    OutboxItem.objects.filter(pk__in=[item.pk for item in items]).delete()
