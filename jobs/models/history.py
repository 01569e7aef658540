from django.db import models
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.core import money
from jobs.models.choices import JobStatus, Party
from jobs.models.job import Job


class JobAction(models.TextChoices):
    POSTED = "POSTED"
    EDITED = "EDITED"
    BID_PLACED = "BID_PLACED"
    BID_UPDATED = "BID_UPDATED"
    BID_WITHDRAWN = "BID_WITHDRAWN"
    BID_ACCEPTED = "BID_ACCEPTED"
    CONFIRMED = "CONFIRMED"
    DECLINED = "DECLINED"
    HANDSHAKE_TIMED_OUT = "HANDSHAKE_TIMED_OUT"
    STARTED = "STARTED"
    WORKER_LEFT = "WORKER_LEFT"
    COMPLETED = "COMPLETED"
    CANCELLED = "CANCELLED"
    EXPIRED = "EXPIRED"
    MESSAGE_SENT = "MESSAGE_SENT"
    REVIEW_PUBLISHED = "REVIEW_PUBLISHED"
    PAYMENT_DUE = "PAYMENT_DUE"
    PAID = "PAID"
    TIPPED = "TIPPED"
    REFUNDED = "REFUNDED"
    PAID_OUT = "PAID_OUT"
    BID_REJECTED = "BID_REJECTED"
    INVITED = "INVITED"
    UNINVITED = "UNINVITED"
    PUBLISHED = "PUBLISHED"
    DELETED = "DELETED"
    ERASED = "ERASED"
    BID_UNACCEPTED = "BID_UNACCEPTED"
    FINISHED = "FINISHED"
    DISPUTED = "DISPUTED"
    REMINDED = "REMINDED"
    STALLED = "STALLED"
    REOPENED = "REOPENED"
    RESUMED = "RESUMED"
    CHANGE_PROPOSED = "CHANGE_PROPOSED"
    CHANGE_ACCEPTED = "CHANGE_ACCEPTED"
    CHANGE_DECLINED = "CHANGE_DECLINED"
    CHANGE_WITHDRAWN = "CHANGE_WITHDRAWN"
    WORKER_NO_SHOW = "WORKER_NO_SHOW"
    CLIENT_NO_SHOW = "CLIENT_NO_SHOW"
    NO_SHOW_CONTESTED = "NO_SHOW_CONTESTED"
    NO_SHOW_DECIDED = "NO_SHOW_DECIDED"
    HELD = "HELD"
    RELEASED = "RELEASED"
    TAKEN_DOWN = "TAKEN_DOWN"
    RESTORED = "RESTORED"


# Recorded for other systems. They change neither job nor bid, so no history shows them.
NOT_HISTORY = (JobAction.MESSAGE_SENT, JobAction.REVIEW_PUBLISHED)


class JobEvent(models.Model):
    """A change to a job or bid. It outlives the job, so it holds no text and no position."""

    job = models.ForeignKey(
        Job, models.DO_NOTHING, related_name="events", db_index=False, db_constraint=False
    )
    bid_id = models.BigIntegerField(null=True, blank=True)
    action = models.CharField(max_length=19, choices=JobAction)
    party = models.CharField(max_length=6, choices=Party)
    actor = models.ForeignKey(
        User, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    worker = models.ForeignKey(
        User,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        help_text="Whom it concerns. Other workers do not see it.",
    )
    status = models.CharField("status afterwards", max_length=31, choices=JobStatus)
    price_amount = money.AmountField(null=True, blank=True)
    price_currency = models.CharField(max_length=3, blank=True, default="")
    external_id = models.TextField(
        blank=True, default="", db_default="", help_text="Only of a deletion, until an erasure."
    )
    is_withheld = models.BooleanField(
        default=False, db_default=False, help_text="A block keeps it from the job's client."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "job_events"
        indexes = [
            models.Index(name="events_of_job", fields=["job", "id"]),
            models.Index(name="events_of_job_by_time", fields=["job", "created_at", "id"]),
            models.Index(
                name="events_that_settle_a_price",
                fields=["job", "id"],
                condition=models.Q(action__in=["CONFIRMED", "CHANGE_ACCEPTED"])
                | models.Q(status="OPEN_FOR_BIDS"),
            ),
            models.Index(
                name="external_ids_of_deleted", fields=["job"], condition=~models.Q(external_id="")
            ),
            models.Index(
                name="events_of_actor",
                fields=["actor", "id"],
                condition=models.Q(actor__isnull=False),
            ),
            models.Index(
                name="events_of_worker",
                fields=["worker", "id"],
                condition=models.Q(worker__isnull=False),
            ),
            models.Index(
                name="events_with_external_id",
                fields=["actor"],
                condition=~models.Q(external_id=""),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.action} on job {self.job_id}"

    @property
    def price_label(self) -> str:
        return money.label(self.price_amount, self.price_currency) if self.price_amount else ""
