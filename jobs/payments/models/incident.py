from django.db import models
from django.db.models import Q
from django.utils import timezone

from jobs.payments.models.payment import Payment


class IncidentKind(models.TextChoices):
    CHARGEBACK = "CHARGEBACK", "Chargeback"
    REFUND_FAILED = "REFUND_FAILED", "A refund failed"
    REFUND_WAITING = "REFUND_WAITING", "A refund waits for funds"
    TRANSFER_REVERSED = "TRANSFER_REVERSED", "A transfer was reversed"
    REFUSED = "REFUSED", "Stripe refused a call"
    UNANSWERED = "UNANSWERED", "A call has no known outcome"
    NOT_AT_STRIPE = "NOT_AT_STRIPE", "The ledger has what Stripe lacks"
    NOT_IN_LEDGER = "NOT_IN_LEDGER", "A charge belongs to no hire"
    OVERPAID = "OVERPAID", "The worker has had too much"
    CANNOT_BE_PAID = "CANNOT_BE_PAID", "The worker cannot be paid"
    PAYOUT_FAILED = "PAYOUT_FAILED", "A payout to a bank failed"
    UNPAID = "UNPAID", "Work was done and is not paid for"
    HELD_LONG = "HELD_LONG", "Money has been held for long"
    NO_KEY = "NO_KEY", "STRIPE_SECRET_KEY is not set"


OPEN = Q(cleared_at=None, handled_at=None)


class Incident(models.Model):
    """Something about money that needs a person."""

    kind = models.CharField(max_length=17, choices=IncidentKind)
    subject = models.TextField(help_text="What to search for in Stripe's dashboard.")
    detail = models.TextField(blank=True, default="")
    payment = models.ForeignKey(
        Payment, models.PROTECT, null=True, blank=True, related_name="incidents"
    )
    opened_at = models.DateTimeField(default=timezone.now)
    cleared_at = models.DateTimeField(null=True, blank=True, help_text="Its cause went away.")
    handled_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        db_table = "payment_incidents"
        default_permissions = ("view", "change")
        indexes = [models.Index(name="open_incidents", fields=["-id"], condition=OPEN)]
        constraints = [
            models.UniqueConstraint(
                name="one_incident_for_a_cause",
                fields=["kind", "subject"],
                condition=Q(cleared_at=None),
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} ({self.subject})"
