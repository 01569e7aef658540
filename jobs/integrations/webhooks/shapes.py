"""Webhooks and their deliveries, as the API shows them."""

from typing import Annotated, TypedDict

from aroundu.core import clock
from aroundu.core.shapes import Time, about, growing
from jobs.integrations.events import types
from jobs.integrations.models import Delivery, DeliveryStatus, OffBecause, Webhook

_SAMPLE_SECRET = "whsec_c2FtcGxlIHNlY3JldCwgbm90IGEgcmVhbCBvbmU="


class WebhookJson(TypedDict):
    id: Annotated[int, about(example=3)]
    url: Annotated[str, about(example="https://billing.example/hooks")]
    types: Annotated[list[str], about(example=["job.completed"])]
    active: Annotated[bool, about(example=True)]
    disabledBecause: Annotated[str | None, growing(OffBecause.values)]
    failingSince: Time | None
    createdAt: Time


class WebhookWithSecretJson(WebhookJson):
    secret: Annotated[str, about("Shown only now.", example=_SAMPLE_SECRET)]


class DeliveryJson(TypedDict):
    id: Annotated[int, about(example=81)]
    eventId: Annotated[str | None, about("Null until the first attempt.")]
    type: Annotated[str, about(example="job.completed")]
    status: Annotated[str, growing(DeliveryStatus.values)]
    attempts: int
    outcome: Annotated[str, about("Of the last attempt, in words.")]
    lastAttemptAt: Time | None
    createdAt: Time


def webhook_json(webhook: Webhook) -> WebhookJson:
    return {
        "id": webhook.pk,
        "url": webhook.url,
        "types": sorted(map(types.type_of, webhook.actions)),
        "active": not webhook.off_because,
        "disabledBecause": webhook.off_because or None,
        "failingSince": clock.iso(webhook.failing_since),
        "createdAt": clock.iso(webhook.created_at),
    }


def with_secret(webhook: Webhook) -> WebhookWithSecretJson:
    return {**webhook_json(webhook), "secret": webhook.secret}


def delivery_json(delivery: Delivery) -> DeliveryJson:
    return {
        "id": delivery.pk,
        "eventId": delivery.event_id or None,
        "type": types.type_of(delivery.action),
        "status": delivery.status,
        "attempts": delivery.attempts,
        "outcome": delivery.outcome,
        "lastAttemptAt": clock.iso(delivery.last_attempt_at),
        "createdAt": clock.iso(delivery.created_at),
    }
