from decimal import Decimal
from uuid import uuid4

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.core import money
from jobs.models import Hire, Job

REFERENCE_PREFIX = "aroundu_"


def new_reference() -> str:
    """Not an id, which a restore from backup would hand out again."""
    return f"{REFERENCE_PREFIX}{uuid4().hex}"


def _balance(help_text: str = "") -> money.AmountField:
    return money.AmountField(default=Decimal(0), editable=False, help_text=help_text)


class Payment(models.Model):
    """The money of one confirmed card hire. Its terms change only under its job's row lock.

    A trigger keeps each balance equal to the sum of its entries, and refuses any other change.
    """

    hire = models.OneToOneField(Hire, models.PROTECT, related_name="payment")
    job = models.ForeignKey(Job, models.PROTECT, related_name="payments")
    client = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    worker = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    reference = models.CharField(
        max_length=40, unique=True, default=new_reference, help_text="Stripe's transfer group."
    )
    currency = models.CharField(max_length=3)
    commission_percent = models.DecimalField(max_digits=4, decimal_places=2)
    created_at = models.DateTimeField(default=timezone.now)

    price = money.AmountField(help_text="What the client pays in the end, as the hire stands.")
    split_price = money.AmountField(null=True, blank=True, help_text="If staff have decided it.")
    waived_price = money.AmountField(
        null=True, blank=True, help_text="An agreed price whose last rise was too small to charge."
    )
    is_final = models.BooleanField(default=False, help_text="The hire has ended.")
    starts_at = models.DateTimeField(null=True, blank=True)
    pay_by = models.DateTimeField(null=True, blank=True)
    asked_at = models.DateTimeField(null=True, blank=True, help_text="For what is now due.")
    check_at = models.DateTimeField(null=True, blank=True, help_text="When to ask Stripe again.")

    paid = _balance("With tips.")
    refunded = _balance()
    charged_back = _balance()
    paid_out = _balance()
    commission = _balance()
    tips = _balance("Less those that went back to the client.")

    class Meta:
        db_table = "payments"
        default_permissions = ("view", "change")
        indexes = [
            models.Index(name="payments_of_client", fields=["client", "-id"]),
            models.Index(name="payments_of_worker", fields=["worker", "-id"]),
            models.Index(
                name="payments_to_check", fields=["check_at"], condition=Q(check_at__isnull=False)
            ),
        ]
        constraints = [
            models.CheckConstraint(
                name="no_more_leaves_than_was_paid",
                condition=Q(
                    refunded__range=(0, F("paid")),
                    paid_out__gte=0,
                    commission__range=(0, F("paid")),
                ),
            )
        ]

    def __str__(self) -> str:
        return f"Payment {self.pk} for job {self.job_id}"

    @property
    def covered(self) -> Decimal:
        """What the client has paid towards the price, and not had back."""
        return self.paid - self.refunded - self.charged_back - self.tips

    @property
    def due(self) -> Decimal:
        # After the work, a chargeback is for staff to contest. The client is not asked again.
        contested = self.charged_back if self.is_final else 0
        return max(self.price - self.covered - contested, Decimal(0))

    @property
    def held(self) -> Decimal:
        """Below zero if money went back to the client after the worker had it."""
        return self.covered + self.tips - self.paid_out - self.commission

    def label(self, amount: Decimal) -> str:
        return money.label(amount, self.currency)


class EntryKind(models.TextChoices):
    """Each is the name of the balance that it adds to."""

    PAID = "paid"
    REFUNDED = "refunded"
    CHARGED_BACK = "charged_back"
    PAID_OUT = "paid_out"
    COMMISSION = "commission"


class Entry(models.Model):
    """A line of the ledger. A trigger refuses to change or delete it: a negative one undoes it."""

    payment = models.ForeignKey(Payment, models.PROTECT, related_name="entries")
    kind = models.CharField(max_length=12, choices=EntryKind)
    amount = money.AmountField()
    charge_id = models.TextField(db_index=True, help_text="The charge whose money this is.")
    is_tip = models.BooleanField()
    stripe_id = models.TextField(help_text="Stripe's charge, refund, dispute or transfer.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "ledger"
        default_permissions = ()
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(
                name="a_charge_is_entered_once", fields=["stripe_id"], condition=Q(kind="paid")
            ),
            models.CheckConstraint(name="entry_kind", condition=Q(kind__in=EntryKind.values)),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.amount}"
