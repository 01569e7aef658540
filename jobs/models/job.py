from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q

from aroundu.accounts.models import Address, Skill, User
from aroundu.core import clock, money
from aroundu.photos.fields import photos_field
from jobs import limits
from jobs.models import hours as hourly
from jobs.models.choices import (
    CONFIRMED,
    JobStatus,
    Moderation,
    Party,
    PaymentMethod,
    Urgency,
    Visibility,
)


class Job(models.Model):
    client = models.ForeignKey(User, models.PROTECT, related_name="posted_jobs", db_index=False)
    title = models.CharField(max_length=limits.TITLE_LENGTH)
    description = models.TextField(max_length=limits.DESCRIPTION_LENGTH, blank=True, default="")
    status = models.CharField(
        max_length=31, choices=JobStatus, default=JobStatus.OPEN_FOR_BIDS, db_column="job_status"
    )
    urgency = models.CharField(max_length=12, choices=Urgency, default=Urgency.NORMAL)
    price_amount = money.AmountField(help_text="Zero if the job is open to offers.")
    price_currency = models.CharField(max_length=3)
    hours = models.DecimalField(
        max_digits=hourly.DIGITS,
        decimal_places=hourly.PLACES,
        null=True,
        blank=True,
        help_text="If it is paid by the hour. Its price and its bids are for this many.",
    )
    payment_method = models.CharField(
        max_length=6, choices=PaymentMethod, default=PaymentMethod.DIRECT, db_default="DIRECT"
    )
    skills = models.ManyToManyField(Skill, blank=True, db_table="job_skills", related_name="+")
    starts_at = models.DateTimeField(null=True, blank=True)
    photos = photos_field()

    location = models.ForeignKey(
        Address, models.PROTECT, related_name="jobs", db_column="job_location_id"
    )
    hide_exact_location = models.BooleanField(default=False, db_default=False)
    # The point shown in place of the true one; see jobs.hiring.locations.
    hidden_latitude = models.FloatField(null=True, blank=True, editable=False)
    hidden_longitude = models.FloatField(null=True, blank=True, editable=False)
    destination = models.ForeignKey(
        Address, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    hidden_destination_latitude = models.FloatField(null=True, blank=True, editable=False)
    hidden_destination_longitude = models.FloatField(null=True, blank=True, editable=False)

    visibility = models.CharField(
        max_length=7, choices=Visibility, default=Visibility.PUBLIC, db_default="PUBLIC"
    )

    moderation = models.CharField(
        max_length=7,
        choices=Moderation,
        blank=True,
        default="",
        db_default="",
        editable=False,
        help_text="While it is set, the job's words and photos are in its decision, not here.",
    )

    place = models.JSONField(null=True, blank=True)
    place_request_id = models.CharField(max_length=64, blank=True, default="", db_default="")

    hire = models.ForeignKey(
        "Hire",
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        help_text="The one under way, or the one with which the job ended.",
    )
    was_hired = models.BooleanField(
        default=False, db_default=False, help_text="A worker confirmed it, even if they then left."
    )
    open_until = models.DateTimeField(
        null=True, blank=True, help_text="It does not expire before this, having been reopened."
    )
    completed_at = models.DateTimeField(null=True, blank=True)
    cancel_reason = models.TextField(blank=True, default="", db_default="")

    revision = models.PositiveIntegerField(
        default=1, db_default=1, help_text="Rises with each change of its terms, and each step."
    )
    bid_count = models.PositiveIntegerField("live bids", default=0, db_default=0)
    external_id = models.CharField(
        max_length=limits.EXTERNAL_ID_LENGTH, blank=True, default="", db_default=""
    )
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)
    updated_at = models.DateTimeField(auto_now=True)

    # Of the screening rules. It is read when its client locks the job, which saves an edit a trip.
    rules_version: str | None

    class Meta:
        db_table = "jobs"
        indexes = [
            models.Index(name="jobs_of_client", fields=["client", "-id"]),
            models.Index(name="jobs_of_client_by_change", fields=["client", "updated_at"]),
            models.Index(
                name="jobs_by_destination",
                fields=["destination"],
                condition=Q(destination__isnull=False),
            ),
            models.Index(name="jobs_by_status", fields=["status", "-id"]),
            models.Index(
                name="jobs_expiring_at_start",
                fields=["starts_at"],
                condition=Q(status="OPEN_FOR_BIDS", starts_at__isnull=False),
            ),
            models.Index(
                name="jobs_expiring_of_age",
                fields=["created_at"],
                condition=Q(status="OPEN_FOR_BIDS", starts_at__isnull=True),
            ),
        ]
        constraints = [
            models.CheckConstraint(name="job_has_a_title", condition=~Q(title="")),
            models.CheckConstraint(name="job_status", condition=Q(status__in=JobStatus.values)),
            models.CheckConstraint(name="job_urgency", condition=Q(urgency__in=Urgency.values)),
            models.CheckConstraint(
                name="job_visibility", condition=Q(visibility__in=Visibility.values)
            ),
            models.CheckConstraint(
                name="job_price",
                # The upper bound keeps out NaN, which PostgreSQL holds greater than any number.
                condition=Q(
                    price_amount__gte=0, price_amount__lt=10**10, price_currency__regex="^[A-Z]{3}$"
                ),
            ),
            models.CheckConstraint(
                name="hidden_job_has_a_point_to_show",
                condition=Q(hide_exact_location=False)
                | Q(
                    hidden_latitude__isnull=False,
                    hidden_longitude__isnull=False,
                    hidden_latitude__range=(-90, 90),
                    hidden_longitude__range=(-180, 180),
                ),
            ),
            models.CheckConstraint(
                name="hidden_destination_has_a_point_to_show",
                condition=Q(hide_exact_location=False)
                | Q(destination=None)
                | Q(
                    hidden_destination_latitude__isnull=False,
                    hidden_destination_longitude__isnull=False,
                    hidden_destination_latitude__range=(-90, 90),
                    hidden_destination_longitude__range=(-180, 180),
                ),
            ),
            models.CheckConstraint(
                name="job_hours", condition=Q(hours__range=(hourly.LEAST, hourly.MOST))
            ),
            models.CheckConstraint(
                name="job_hire_fits_status",
                condition=Q(status__in=["OPEN_FOR_BIDS", "EXPIRED"], hire=None)
                | Q(
                    status__in=["BID_SELECTED_AWAITING_HANDSHAKE", "READY_TO_START", "IN_PROGRESS"],
                    hire__isnull=False,
                )
                # An operator may close any job by hand.
                | Q(status__in=["COMPLETED", "CANCELLED"]),
            ),
            models.UniqueConstraint(
                name="one_job_per_hire", fields=["hire"], condition=Q(hire__isnull=False)
            ),
            models.UniqueConstraint(
                name="job_external_id_per_client",
                fields=["client", "external_id"],
                condition=~Q(external_id=""),
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def open_to_offers(self) -> bool:
        return self.price_amount == 0

    @property
    def worker_id(self) -> int | None:
        return self.hire.worker_id if self.hire else None

    @property
    def is_private(self) -> bool:
        return self.visibility == Visibility.PRIVATE

    @cached_property
    def held_skill_ids(self) -> set[int]:
        """As they were when first read, like `chosen_bid`."""
        return set(self.skills.values_list("pk", flat=True))

    @cached_property
    def chosen_bid(self) -> Any:
        """As it was when first read, which for a locked job is when it was locked."""
        return self.bids.filter(status="SELECTED").first()

    @property
    def is_paid_by_card(self) -> bool:
        return self.payment_method == PaymentMethod.CARD

    @property
    def is_disputed(self) -> bool:
        return self.status in CONFIRMED and bool(self.hire and self.hire.dispute_id)

    @property
    def is_before_staff(self) -> bool:
        has_stalled = self.status in CONFIRMED and bool(self.hire and self.hire.stalled_at)
        return self.is_disputed or has_stalled

    @property
    def is_finished(self) -> bool:
        """By the worker's word."""
        return bool(self.hire and self.hire.finished_at)

    @property
    def pending_change(self) -> Any:
        if not (self.status in CONFIRMED and self.hire and self.hire.proposal):
            return None
        self.hire.proposal.hire = self.hire
        return self.hire.proposal

    @property
    def has_rise_pending(self) -> bool:
        """The worker has asked for more, and the client has yet to answer."""
        change = self.pending_change
        is_rise = change and change.amount and change.amount > change.hire.amount
        return bool(is_rise and change.party == Party.WORKER)

    @property
    def no_show_from(self) -> datetime | None:
        """When either party can first report the other absent."""
        if not (self.status == JobStatus.READY_TO_START and self.hire and self.hire.confirmed_at):
            return None
        if self.starts_at is None:
            return self.hire.confirmed_at + timedelta(hours=limits.NO_SHOW_HOURS_WITH_NO_START)
        # A job that has reopened may be confirmed after its start.
        due = max(self.starts_at, self.hire.confirmed_at)
        return due + timedelta(minutes=limits.NO_SHOW_MINUTES)

    @property
    def deadline(self) -> datetime | None:
        """When it will expire, time out or complete, unless someone acts."""
        if self.status == JobStatus.IN_PROGRESS and self.hire:
            return self.hire.auto_complete_at
        if self.status == JobStatus.BID_SELECTED_AWAITING_HANDSHAKE and self.hire:
            return self.hire.confirm_by
        if self.status != JobStatus.OPEN_FOR_BIDS:
            return None
        expiry = self.starts_at or self.created_at + timedelta(days=settings.JOB_LIFETIME_DAYS)
        return max(expiry, self.open_until or expiry)

    def is_overdue(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline <= now


class Dispute(Job):
    """Gives staff's queue of disputed and stalled jobs a page, and permissions, of its own."""

    class Meta:
        proxy = True
        verbose_name = "disputed or stalled job"
        default_permissions = ("view", "change")
