from datetime import datetime

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone

from aroundu.accounts.models import User
from jobs.integrations.models.key import ApiKey

URL_LENGTH = 2000


class OffBecause(models.TextChoices):
    OWNER = "OWNER", "Its owner switched it off"
    STAFF = "STAFF", "Staff switched it off"
    FAILING = "FAILING", "Every call failed for three days"
    GONE = "GONE", "The receiver answered 410"
    KEY_REVOKED = "KEY_REVOKED", "Its API key was revoked"
    PASSWORD_RESET = "PASSWORD_RESET", "The account's password was reset"
    PASSWORD_CHANGED = "PASSWORD_CHANGED", "The account's password was changed"
    SIGNED_OUT = "SIGNED_OUT", "An operator ended the account's logins"


class Webhooks(models.QuerySet["Webhook"]):
    def to_call(self) -> "Webhooks":
        return self.filter(off_because="").exclude(client__is_active=False)


class Webhook(models.Model):
    """Where to send a client's events or, with no client, everyone's."""

    client = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="webhooks")
    # The key that last gave it a URL or switched it on. An operator's webhook belongs to its key.
    key = models.ForeignKey(ApiKey, models.CASCADE, null=True, blank=True, related_name="webhooks")
    url = models.CharField("URL", max_length=URL_LENGTH)
    actions = ArrayField(models.TextField(), default=list, help_text="Empty for every kind.")
    secret = models.TextField(editable=False)
    old_secret = models.TextField(editable=False, default="")
    old_secret_until = models.DateTimeField(null=True, editable=False)
    off_because = models.CharField(max_length=20, choices=OffBecause, blank=True, default="")
    failing_since = models.DateTimeField(null=True, help_text="No call has succeeded since.")
    is_proven = models.BooleanField(db_default=False, help_text="Its URL has answered with a 2xx.")
    unproven_calls = models.PositiveIntegerField(db_default=0)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    objects = Webhooks.as_manager()

    class Meta:
        db_table = "webhooks"
        default_permissions = ("view", "change")
        constraints = [
            models.CheckConstraint(
                name="webhook_has_an_owner",
                condition=Q(client__isnull=False) | Q(key__isnull=False),
            )
        ]

    def __str__(self) -> str:
        # Not its URL, which the admin's log would keep after the account has gone.
        return f"Webhook {self.pk}"

    def secrets_at(self, now: datetime) -> list[str]:
        overlaps = self.old_secret_until and now < self.old_secret_until
        return [self.secret, self.old_secret] if overlaps else [self.secret]


class DeliveryStatus(models.TextChoices):
    PENDING = "PENDING"
    DELIVERED = "DELIVERED"
    FAILED = "FAILED"


class Delivery(models.Model):
    """How one event fares with one webhook. While it is pending, an outbox item names it."""

    # With a constraint, deleting a webhook could fail a write that was adding a delivery.
    webhook = models.ForeignKey(
        Webhook, models.DO_NOTHING, related_name="deliveries", db_index=False, db_constraint=False
    )
    action = models.TextField()
    batch_id = models.BigIntegerField()
    row_id = models.BigIntegerField()
    event_id = models.TextField(db_default="", help_text="Known from the first attempt on.")
    status = models.CharField(max_length=9, choices=DeliveryStatus, db_default="PENDING")
    attempts = models.PositiveIntegerField(db_default=0)
    first_attempt_at = models.DateTimeField(null=True)
    last_attempt_at = models.DateTimeField(null=True)
    outcome = models.TextField(db_default="", help_text="Of the last attempt.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "webhook_deliveries"
        verbose_name = "webhook delivery"
        verbose_name_plural = "webhook deliveries"
        default_permissions = ("view", "change")
        indexes = [
            models.Index(name="deliveries_of_webhook", fields=["webhook", "-id"]),
            models.Index(name="deliveries_by_status", fields=["status", "-id"]),
            models.Index(name="deliveries_by_age", fields=["created_at"]),
        ]

    def __str__(self) -> str:
        return f"Delivery {self.pk}"
