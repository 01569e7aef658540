from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.utils import timezone

from aroundu.accounts.models import User


class PayoutAccount(models.Model):
    """A worker's account at Stripe, which alone knows their identity and their bank."""

    worker = models.OneToOneField(User, models.PROTECT, related_name="payout_account")
    key = models.UUIDField(default=uuid4, help_text="The idempotency key that creates it.")
    stripe_id = models.TextField(blank=True, default="", db_index=True)
    can_be_paid = models.BooleanField(default=False)
    onboarded_at = models.DateTimeField(default=timezone.now, help_text="When they last began to.")
    check_at = models.DateTimeField(null=True, blank=True, help_text="When to ask Stripe again.")

    class Meta:
        db_table = "payout_accounts"
        default_permissions = ()
        indexes = [
            models.Index(
                name="accounts_to_check", fields=["check_at"], condition=Q(check_at__isnull=False)
            )
        ]

    def __str__(self) -> str:
        return self.stripe_id
