from django.db import models
from django.db.models import Q

from aroundu.accounts.models import User
from aroundu.core import money
from jobs.models import hours as hourly
from jobs.models.choices import Party
from jobs.models.hire import Hire


class Answer(models.TextChoices):
    ACCEPTED = "ACCEPTED"
    DECLINED = "DECLINED"
    WITHDRAWN = "WITHDRAWN"


class Proposal(models.Model):
    """A new price or start that one party of a hire asks for. The API calls it a change.

    It waits while its hire points to it. One that has no answer when its hire ends has lapsed.
    """

    hire = models.ForeignKey(Hire, models.CASCADE, related_name="proposals")
    party = models.CharField(max_length=6, choices=Party)
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    amount = money.AmountField(null=True, blank=True)
    starts_at = models.DateTimeField(null=True, blank=True)
    hours = models.DecimalField(
        max_digits=hourly.DIGITS,
        decimal_places=hourly.PLACES,
        null=True,
        blank=True,
        help_text="Those that the amount is for, if it came with a finish.",
    )
    reason = models.TextField(blank=True, default="", db_default="")
    created_at = models.DateTimeField()
    answer = models.CharField(max_length=9, choices=Answer, blank=True, default="", db_default="")
    answered_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        db_table = "hire_proposals"
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                name="proposal_price", condition=Q(amount__gt=0, amount__lt=10**10)
            ),
            models.CheckConstraint(
                name="proposal_changes_something", condition=~Q(amount=None, starts_at=None)
            ),
        ]

    def __str__(self) -> str:
        return f"Change {self.pk} of hire {self.hire_id}"

    @property
    def status(self) -> str:
        is_waiting = self.hire.proposal_id == self.pk and not self.hire.ended_at
        return self.answer or ("PENDING" if is_waiting else "LAPSED")

    @property
    def price_label(self) -> str:
        return money.label(self.amount, self.hire.currency) if self.amount else ""
