from django.db import models
from django.db.models import F, Q

from aroundu.accounts.models import User
from aroundu.core import clock
from jobs import limits
from jobs.models.job import Job


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    job = models.ForeignKey(
        Job,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="The only job that it covers, if a worker blocked a client whom that job hides.",
    )
    origin = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="The block that this one extends to another account of the same inbox.",
    )
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)

    class Meta:
        db_table = "blocks"
        constraints = [
            models.CheckConstraint(name="block_of_another", condition=~Q(blocker=F("blocked"))),
            models.UniqueConstraint(
                name="one_block", fields=["blocker", "blocked", "job"], nulls_distinct=False
            ),
        ]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class ReportKind(models.TextChoices):
    JOB = "job"
    USER = "user"
    MESSAGE = "message"
    REVIEW = "review"


class Report(models.Model):
    """A user's complaint to staff. It outlives what it is about, which its author may delete."""

    reporter = models.ForeignKey(User, models.CASCADE, related_name="+")
    reason = models.TextField(max_length=limits.REPORT_LENGTH)
    kind = models.CharField(max_length=7, choices=ReportKind)
    target_id = models.BigIntegerField()
    # For staff alone: the reporter may not know who posted a hidden job.
    accused = models.ForeignKey(User, models.CASCADE, related_name="+")
    job_id = models.BigIntegerField(null=True, blank=True)
    quote = models.TextField(help_text="The reported text, as it was then.")
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)
    closed_at = models.DateTimeField(null=True, blank=True)
    awaits_erasure = models.BooleanField(
        default=False, db_default=False, help_text="It concerns an account that has been erased."
    )

    class Meta:
        db_table = "reports"
        indexes = [
            models.Index(name="reports_open", fields=["-id"], condition=Q(closed_at=None)),
            models.Index(
                name="reports_to_erase", fields=["closed_at"], condition=Q(awaits_erasure=True)
            ),
        ]
        constraints = [
            models.CheckConstraint(name="report_kind", condition=Q(kind__in=ReportKind.values))
        ]

    def __str__(self) -> str:
        return f"Report {self.pk} of {self.kind} {self.target_id}"
