from django.db import models

from aroundu.accounts.models import User
from aroundu.core import money
from jobs.models import hours
from jobs.models.bid import Bid, BidEnd, BidStatus
from jobs.models.choices import JobStatus
from jobs.models.job import Job


class KeptBid(models.Model):
    """A bid on a job that has been deleted, under its own id. Only its worker sees it."""

    id = models.BigIntegerField(primary_key=True)
    worker = models.ForeignKey(User, models.PROTECT, related_name="kept_bids", db_index=False)
    job_id = models.BigIntegerField()
    job_revision = models.PositiveIntegerField()
    job_title = models.TextField()
    job_hours = models.DecimalField(
        max_digits=hours.DIGITS, decimal_places=hours.PLACES, null=True, blank=True
    )
    title_author_id = models.BigIntegerField(
        null=True, blank=True, help_text="The job's client, with whose account the title is erased."
    )
    price_amount = money.AmountField()
    price_currency = models.CharField(max_length=3)
    message = models.TextField(blank=True)
    status = models.CharField(max_length=9, choices=BidStatus)
    ended_because = models.CharField(max_length=30, choices=BidEnd, blank=True)
    job_changed = models.BooleanField()
    created_at = models.DateTimeField()
    updated_at = models.DateTimeField()

    class Meta:
        db_table = "kept_bids"
        default_permissions = ()
        indexes = [
            models.Index(name="kept_bids_of_worker", fields=["worker", "-id"]),
            models.Index(name="kept_bids_by_title_author", fields=["title_author_id"]),
        ]

    def __str__(self) -> str:
        return f"Bid {self.pk} on deleted job {self.job_id}"

    def as_bid(self) -> Bid:
        """For showing. Its job is a stand-in with no client, and neither is ever saved."""
        job = Job(
            pk=self.job_id,
            title=self.job_title,
            revision=self.job_revision,
            hours=self.job_hours,
            status=JobStatus.CANCELLED,
        )
        shared = [each.attname for each in Bid._meta.fields if hasattr(self, each.attname)]
        bid = Bid(**{name: getattr(self, name) for name in shared})
        bid.job = job
        return bid
