from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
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
    USER = "user", "Profile"
    BID = "bid"
    MESSAGE = "message"
    REVIEW = "review"
    PHOTO = "photo"


class ReportOutcome(models.TextChoices):
    ACTED = "ACTED"
    DISMISSED = "DISMISSED"
    CLOSED = "CLOSED"  # By release 0.2, which recorded no outcome.


class Report(models.Model):
    """A complaint to staff. It outlives what it is about, which its author may delete.

    One that was sent with no login is a notice: it has a name and an address, and no reporter.
    """

    reporter = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    name = models.TextField(blank=True, default="", db_default="")
    email = models.TextField(blank=True, default="", db_default="", help_text="Unconfirmed.")
    language = models.TextField(blank=True, default="", db_default="")
    is_mail_allowed = models.BooleanField(
        default=False, db_default=False, help_text="The limits on mail to strangers counted it."
    )
    reason = models.TextField(max_length=limits.REPORT_LENGTH)
    kind = models.CharField(max_length=7, choices=ReportKind)
    target_id = models.BigIntegerField()
    # For staff alone: the reporter may not know who posted a hidden job.
    # Null if a notice names something that does not exist.
    accused = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    job_id = models.BigIntegerField(null=True, blank=True)
    quote = models.TextField(help_text="The reported text, as it was then.")
    photo_ids = ArrayField(
        models.BigIntegerField(), null=True, blank=True, help_text="Their files stay meanwhile."
    )
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)
    closed_at = models.DateTimeField(null=True, blank=True)
    outcome = models.CharField(
        max_length=9, choices=ReportOutcome, blank=True, default="", db_default=""
    )
    closed_by = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    awaits_erasure = models.BooleanField(
        default=False,
        db_default=False,
        help_text="It is a notice, or concerns an account that has been erased.",
    )

    class Meta:
        db_table = "reports"
        indexes = [
            models.Index(name="reports_open", fields=["-id"], condition=Q(closed_at=None)),
            models.Index(name="reports_of_target", fields=["kind", "target_id", "closed_at"]),
            models.Index(name="notices_by_email", fields=["email"], condition=~Q(email="")),
            GinIndex(
                name="reports_by_photo", fields=["photo_ids"], condition=Q(photo_ids__isnull=False)
            ),
            models.Index(
                name="reports_with_photos",
                fields=["closed_at"],
                condition=Q(photo_ids__isnull=False),
            ),
            models.Index(
                name="reports_to_erase", fields=["closed_at"], condition=Q(awaits_erasure=True)
            ),
        ]
        constraints = [
            models.CheckConstraint(name="report_kind", condition=Q(kind__in=ReportKind.values))
        ]

    def __str__(self) -> str:
        return f"{'Report' if self.reporter_id else 'Notice'} {self.pk}"
