from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.utils import timezone

from aroundu.core import money
from jobs.payments.models.payment import Payment


class CallKind(models.TextChoices):
    CHECKOUT = "CHECKOUT"
    TIP = "TIP"
    REFUND = "REFUND"
    TRANSFER = "TRANSFER"


class Call(models.Model):
    """A request that makes something at Stripe. It is stored before it is sent.

    A checkout's is unfinished for as long as it may be paid. Any other is unfinished until its
    result is in the ledger, or Stripe has refused it.
    """

    payment = models.ForeignKey(Payment, models.PROTECT, related_name="calls")
    kind = models.CharField(max_length=8, choices=CallKind)
    key = models.UUIDField(default=uuid4, unique=True, help_text="Its idempotency key.")
    amount = money.AmountField()
    charge_id = models.TextField(blank=True, default="")
    destination = models.TextField(blank=True, default="", help_text="Of a transfer.")
    stripe_id = models.TextField(blank=True, default="", help_text="What it made.")
    refusal = models.TextField(blank=True, default="")
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        db_table = "stripe_calls"
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                name="one_unfinished_call_of_a_kind",
                fields=["payment", "kind"],
                condition=Q(finished_at=None),
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} of {self.amount}"

    @property
    def is_checkout(self) -> bool:
        return self.kind in (CallKind.CHECKOUT, CallKind.TIP)
