"""A webhook's turn: take some deliveries, call the receiver, and note what it said."""

import time
from contextlib import closing
from datetime import datetime
from typing import NamedTuple

import orjson
import standardwebhooks
from django.db import transaction
from django.utils import timezone

from aroundu.core import outbox, outbox_lanes
from aroundu.core.models import OutboxItem
from jobs.integrations.events import publishing, shapes
from jobs.integrations.models import Delivery, DeliveryStatus, EventBatch, Webhook
from jobs.integrations.webhooks import outcomes
from jobs.integrations.webhooks.transport import Call, Courier, Reply
from jobs.reading.shapes import Json

CALLS_AT_ONCE = 5
DROPPED_AT_ONCE = 1000


class Parcel(NamedTuple):
    item: OutboxItem
    delivery: Delivery
    event: Json


def take_a_turn(webhook_id: int) -> bool:
    """False if the receiver failed every call of a round."""
    turn_ends = time.monotonic() + outbox.TURN_SECONDS
    with closing(Courier()) as courier:
        while True:
            with outbox_lanes.database():
                if not (webhook := _if_it_may_be_called(webhook_id)):
                    _drop_some(webhook_id)
                    return True
                if not (parcels := _take(webhook_id)):
                    return True
            calls = [_signed(each.event, webhook, timezone.now()) for each in parcels]
            replies = courier.post(webhook.url, calls)
            with outbox_lanes.database():
                _note(webhook, parcels, replies, timezone.now())
            works = any(reply.is_success for reply in replies)
            if not works or time.monotonic() > turn_ends:
                return works


WEBHOOKS = outbox_lanes.Lanes("webhooks", take_a_turn)


def _if_it_may_be_called(webhook_id: int) -> Webhook | None:
    on = Webhook.objects.filter(pk=webhook_id, off_because="")
    return on.exclude(client__is_active=False).first()


def _take(webhook_id: int) -> list[Parcel]:
    items = WEBHOOKS.take(webhook_id, most=CALLS_AT_ONCE, now=timezone.now())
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


def _signed(event: Json, webhook: Webhook, now: datetime) -> Call:
    body = orjson.dumps(event)
    signatures = [
        standardwebhooks.Webhook(secret).sign(event["id"], now, body.decode())
        for secret in webhook.secrets_at(now)
    ]
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "AroundU",
        "webhook-id": event["id"],
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
    return Call(headers, body)


@transaction.atomic
def _note(webhook: Webhook, parcels: list[Parcel], replies: list[Reply], now: datetime) -> None:
    outcomes.note_health(webhook, replies, job_id=parcels[0].event["data"]["jobId"], now=now)
    for (item, delivery, event), reply in zip(parcels, replies, strict=True):
        outcomes.note_attempt(item, delivery, reply, event_id=event["id"], now=now)


def _drop_some(webhook_id: int) -> None:
    """Of a webhook that is off or deleted, or whose client is suspended."""
    items = WEBHOOKS.in_lane(webhook_id).order_by("due_at")[:DROPPED_AT_ONCE]
    _drop(list(items), "The webhook was off, or its account was suspended.")


@transaction.atomic
def _drop(items: list[OutboxItem], why: str) -> None:
    deliveries = Delivery.objects.filter(pk__in=[item.payload["delivery_id"] for item in items])
    deliveries.filter(attempts=0).update(outcome=why)
    deliveries.update(status=DeliveryStatus.FAILED)
    OutboxItem.objects.filter(pk__in=[item.pk for item in items]).delete()
