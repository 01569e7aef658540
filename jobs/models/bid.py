from typing import Self

from django.db import models
from django.db.models import Q

from aroundu.accounts.models import User
from aroundu.core import money
from jobs import limits
from jobs.models.job import Job


class BidStatus(models.TextChoices):
    PENDING = "PENDING"
    SELECTED = "SELECTED"
    REJECTED = "REJECTED"
    WITHDRAWN = "WITHDRAWN"


class BidEnd(models.TextChoices):
    WITHDRAWN = "WITHDRAWN", "The worker withdrew it"
    DECLINED = "DECLINED", "The worker declined"
    WORKER_LEFT = "WORKER_LEFT", "The worker left"
    TIMED_OUT = "TIMED_OUT", "The worker did not confirm in time"
    REJECTED = "REJECTED", "The client rejected it"
    NOT_CHOSEN = "NOT_CHOSEN", "Another worker was hired"
    REOPENED_BY_STAFF = "REOPENED_BY_STAFF", "Staff reopened the job"
    JOB_CANCELLED = "JOB_CANCELLED", "The job was cancelled"
    JOB_EXPIRED = "JOB_EXPIRED", "The job expired"
    JOB_DELETED = "JOB_DELETED", "The job was deleted"
    WORKER_NO_SHOW = "WORKER_NO_SHOW", "The worker did not come"
    CLIENT_NO_SHOW = "CLIENT_NO_SHOW", "The client was not there"


LIVE_BID = (BidStatus.PENDING, BidStatus.SELECTED)
# `known_to`, for SQL that has a `bid` and the parameter `user`.
IS_KNOWN_TO = "(bid.worker_id = %(user)s OR bid.client_id = %(user)s AND NOT bid.is_withheld)"


class BidQuerySet(models.QuerySet["Bid"]):
    def known_to(self, user: User) -> Self:
        """The user's own bids, and those on their jobs."""
        return self.filter(Q(worker=user) | Q(client=user, is_withheld=False))


class Bid(models.Model):
    """Triggers keep `Job.bid_count` equal to the live bids, and those in the job's currency."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="bids", db_index=False)
    worker = models.ForeignKey(User, models.PROTECT, related_name="bids", db_index=False)
    # The job's, copied by a trigger, so that a client's bids are listed without their jobs.
    client = models.ForeignKey(
        User, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    price_amount = money.AmountField()
    price_currency = models.CharField(max_length=3)
    message = models.TextField(max_length=limits.BID_MESSAGE_LENGTH, blank=True, default="")
    status = models.CharField(max_length=9, choices=BidStatus, default=BidStatus.PENDING)
    ended_because = models.CharField(
        max_length=30, choices=BidEnd, blank=True, default="", db_default=""
    )
    leave_reason = models.TextField(blank=True, default="", db_default="")
    job_changed = models.BooleanField(
        default=False, db_default=False, help_text="Since the worker placed or edited the bid."
    )
    is_withheld = models.BooleanField(
        default=False, db_default=False, help_text="A block keeps it from the job's client."
    )
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    objects = BidQuerySet.as_manager()

    class Meta:
        db_table = "bids"
        indexes = [
            models.Index(name="bids_withheld", fields=["job"], condition=Q(is_withheld=True)),
            models.Index(name="bids_of_job", fields=["job", "-id"]),
            models.Index(name="bids_of_job_by_worker", fields=["job", "worker", "-id"]),
            models.Index(name="bids_of_worker", fields=["worker", "-id"]),
            models.Index(name="bids_of_worker_by_status", fields=["worker", "status", "-id"]),
            models.Index(name="bids_of_client", fields=["client", "-id"]),
            models.Index(name="bids_of_client_by_status", fields=["client", "status", "-id"]),
        ]
        constraints = [
            models.CheckConstraint(name="bid_status", condition=Q(status__in=BidStatus.values)),
            models.CheckConstraint(
                name="bid_price",
                condition=Q(
                    price_amount__gt=0, price_amount__lt=10**10, price_currency__regex="^[A-Z]{3}$"
                ),
            ),
            models.UniqueConstraint(
                name="one_live_bid_per_worker_and_job",
                fields=["job", "worker"],
                condition=Q(status__in=[status.value for status in LIVE_BID]),
            ),
            models.UniqueConstraint(
                name="one_selected_bid_per_job", fields=["job"], condition=Q(status="SELECTED")
            ),
        ]

    def __str__(self) -> str:
        return f"{self.price_label} for job {self.job_id}"

    @property
    def price_label(self) -> str:
        return money.label(self.price_amount, self.price_currency)
