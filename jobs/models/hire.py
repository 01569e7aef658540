from decimal import Decimal

from django.db import models
from django.db.models import Q
from django.db.models.functions import Greatest

from aroundu.accounts.models import User
from aroundu.core import money
from jobs.models import hours
from jobs.models.bid import Bid
from jobs.models.choices import Party
from jobs.models.job import Job


class HireEnd(models.TextChoices):
    UNACCEPTED = "UNACCEPTED", "The client took the acceptance back"
    DECLINED = "DECLINED", "The worker declined"
    TIMED_OUT = "TIMED_OUT", "The worker did not confirm in time"
    WORKER_LEFT = "WORKER_LEFT", "The worker left"
    REOPENED = "REOPENED", "The job was reopened"
    CANCELLED = "CANCELLED", "The job was cancelled"
    COMPLETED = "COMPLETED", "The job was completed"
    WORKER_NO_SHOW = "WORKER_NO_SHOW", "The worker did not come"
    CLIENT_NO_SHOW = "CLIENT_NO_SHOW", "The client was not there"


class Verdict(models.TextChoices):
    COMPLETED = "COMPLETED"
    CANCELLED = "CANCELLED"
    REOPENED = "REOPENED"
    RESUMED = "RESUMED"
    # On a contested no-show.
    UPHELD = "UPHELD"
    EXCUSED = "EXCUSED"
    REVERSED = "REVERSED"


# A query uses a partial index only if it repeats the index's condition.
LIVE = Q(ended_at=None)
BEFORE_STAFF = LIVE & (Q(dispute__isnull=False) | Q(stalled_at__isnull=False))
_ON_NO_CLOCK = LIVE & Q(
    confirm_by=None, auto_complete_at=None, dispute=None, reminded_at=None, stalled_at=None
)


def _clock_index(name: str, clock: str) -> models.Index:
    is_running = LIVE & Q(**{f"{clock}__isnull": False})
    return models.Index(name=name, fields=[clock], condition=is_running)


class Hire(models.Model):
    """An accepted bid, from its acceptance to its end. It changes only under its job's row lock.

    A trigger ends it if its job is closed or reopened by SQL.
    """

    job = models.ForeignKey(Job, models.CASCADE, related_name="hires")
    # No constraint, so that a bid can be removed by SQL.
    bid = models.ForeignKey(
        Bid, models.DO_NOTHING, null=True, related_name="+", db_index=False, db_constraint=False
    )
    client = models.ForeignKey(
        User, models.PROTECT, related_name="+", db_index=False, db_constraint=False
    )
    worker = models.ForeignKey(User, models.PROTECT, related_name="hires", db_index=False)
    # Copied by a trigger.
    job_is_hidden = models.BooleanField(default=False, db_default=False, editable=False)

    amount = money.AmountField()
    currency = models.CharField(max_length=3)
    starts_at = models.DateTimeField(null=True, blank=True)
    proposal = models.ForeignKey(
        "Proposal",
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        db_constraint=False,
        help_text="The change that waits for an answer.",
    )
    hours_worked = models.DecimalField(
        max_digits=hours.DIGITS,
        decimal_places=hours.PLACES,
        null=True,
        blank=True,
        help_text="By the worker's word.",
    )

    accepted_at = models.DateTimeField()
    confirmed_at = models.DateTimeField(null=True, blank=True)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True, help_text="By the worker's word.")
    last_step_at = models.DateTimeField()

    # The clocks. Each step stops them all, and may start one.
    confirm_by = models.DateTimeField(null=True, blank=True)
    auto_complete_at = models.DateTimeField(null=True, blank=True)
    reminded_at = models.DateTimeField(null=True, blank=True)
    stalled_at = models.DateTimeField(null=True, blank=True, help_text="The reminder was ignored.")

    dispute = models.ForeignKey(
        "Case",
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        db_constraint=False,
        help_text="The one that holds it up, or over which it ended.",
    )

    ended_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(max_length=20, choices=HireEnd, blank=True, default="", db_default="")
    ended_by = models.CharField(
        max_length=6, choices=Party, blank=True, default="", db_default="", help_text="Or by SQL."
    )
    blamed = models.CharField(
        max_length=6,
        choices=Party,
        blank=True,
        default="",
        db_default="",
        help_text="Whom its no-show counts against.",
    )

    class Meta:
        db_table = "hires"
        default_permissions = ()
        indexes = [
            models.Index(name="hires_by_client", fields=["client"]),
            models.Index(name="hires_by_worker", fields=["worker", "-job"]),
            _clock_index("hires_to_confirm", "confirm_by"),
            _clock_index("hires_to_complete", "auto_complete_at"),
            _clock_index("hires_to_stall", "reminded_at"),
            models.Index(
                Greatest("last_step_at", "starts_at"),
                name="hires_to_remind",
                condition=_ON_NO_CLOCK,
            ),
            models.Index(name="hires_before_staff", fields=["job"], condition=BEFORE_STAFF),
        ]
        constraints = [
            models.UniqueConstraint(name="one_live_hire_per_job", fields=["job"], condition=LIVE),
            models.CheckConstraint(name="hire_price", condition=Q(amount__gt=0, amount__lt=10**10)),
            models.CheckConstraint(
                name="hire_has_an_ending",
                condition=Q(ended_at=None, ending="") | (~LIVE & ~Q(ending="")),
            ),
            models.CheckConstraint(
                name="unconfirmed_hire_has_a_deadline",
                condition=~Q(ended_at=None, confirmed_at=None, confirm_by=None),
            ),
        ]

    def __str__(self) -> str:
        return f"Hire {self.pk} on job {self.job_id}"

    @property
    def agreed_amount(self) -> Decimal | None:
        return self.amount if self.confirmed_at else None

    @property
    def price_label(self) -> str:
        return money.label(self.amount, self.currency)


class Case(models.Model):
    """A dispute, a contested no-show, or a stall that staff have settled, with their verdict."""

    hire = models.ForeignKey(Hire, models.CASCADE, related_name="cases")
    party = models.CharField(max_length=6, choices=Party, help_text="SYSTEM for a stall.")
    author = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    reason = models.TextField(blank=True, default="", db_default="")
    raised_at = models.DateTimeField()
    is_contest = models.BooleanField(default=False, db_default=False, help_text="Of a no-show.")

    verdict = models.CharField(max_length=9, choices=Verdict, blank=True, default="", db_default="")
    decided_by = models.ForeignKey(
        User, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    decided_at = models.DateTimeField(null=True, blank=True)
    verdict_reason = models.TextField(blank=True, default="", db_default="")

    class Meta:
        db_table = "hire_cases"
        verbose_name = "verdict"
        default_permissions = ()
        indexes = [
            models.Index(
                name="contests_waiting", fields=["id"], condition=Q(is_contest=True, verdict="")
            )
        ]

    def __str__(self) -> str:
        return f"Case {self.pk} of hire {self.hire_id}"


class Contest(Case):
    """Gives staff's queue of contested no-shows a page of its own."""

    class Meta:
        proxy = True
        verbose_name = "contested no-show"
        default_permissions = ()
