from rest_framework import serializers

from aroundu.core.api.fields import BoundedList, Text, Timestamp
from jobs.integrations.events import types
from jobs.integrations.models import Delivery, DeliveryStatus, OffBecause, Webhook
from jobs.integrations.models.webhook import URL_LENGTH

MOST_TYPES = 100

SAMPLE_TERMS = {"url": "https://billing.example/hooks", "types": ["job.completed"]}
SAMPLE_WEBHOOK = {
    "id": 3,
    **SAMPLE_TERMS,
    "active": True,
    "disabledBecause": None,
    "failingSince": None,
    "createdAt": "2026-05-14T08:30:00.000Z",
}
SAMPLE_WITH_SECRET = SAMPLE_WEBHOOK | {"secret": "whsec_c2FtcGxlIHNlY3JldCwgbm90IGEgcmVhbCBvbmU="}
SAMPLE_DELIVERY = {
    "id": 81,
    "eventId": "evt_1778747400000001",
    "type": "job.completed",
    "status": "PENDING",
    "attempts": 2,
    "outcome": "It answered 503.",
    "lastAttemptAt": "2026-05-14T08:30:05.000Z",
    "createdAt": "2026-05-14T08:30:00.000Z",
}


class WebhookTermsSerializer(serializers.Serializer):
    url = Text(max_length=URL_LENGTH, help_text="HTTPS, on a public address.")
    types = BoundedList(
        child=Text(), max_length=MOST_TYPES, required=False, help_text="Empty for every type."
    )
    active = serializers.BooleanField(required=False)


class WebhookSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    url = serializers.CharField()
    types = serializers.SerializerMethodField()
    active = serializers.SerializerMethodField()
    disabledBecause = serializers.SerializerMethodField(
        help_text=f"More may come: {', '.join(OffBecause.values)}."
    )
    failingSince = Timestamp(source="failing_since", allow_null=True)
    createdAt = Timestamp(source="created_at")

    def get_types(self, webhook: Webhook) -> list[str]:
        return sorted(map(types.type_of, webhook.actions))

    def get_active(self, webhook: Webhook) -> bool:
        return not webhook.off_because

    def get_disabledBecause(self, webhook: Webhook) -> str | None:
        return webhook.off_because or None


class WebhookWithSecretSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="Shown only now.")


class DeliverySerializer(serializers.Serializer):
    id = serializers.IntegerField()
    eventId = serializers.SerializerMethodField(help_text="Null until the first attempt.")
    type = serializers.SerializerMethodField()
    status = serializers.CharField(help_text=", ".join(DeliveryStatus.values))
    attempts = serializers.IntegerField()
    outcome = serializers.CharField(help_text="Of the last attempt, in words.")
    lastAttemptAt = Timestamp(source="last_attempt_at", allow_null=True)
    createdAt = Timestamp(source="created_at")

    def get_eventId(self, delivery: Delivery) -> str | None:
        return delivery.event_id or None

    def get_type(self, delivery: Delivery) -> str:
        return types.type_of(delivery.action)
