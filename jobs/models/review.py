from datetime import datetime
from typing import Self

from django.db import models
from django.db.models import Q

from aroundu.accounts.models import User
from aroundu.core import clock
from jobs import limits
from jobs.models.hire import Hire
from jobs.models.job import Job


class ReviewQuerySet(models.QuerySet["Review"]):
    def published(self, now: datetime) -> Self:
        """Including those whose time has come, and which the sweep has yet to reach."""
        return self.filter(Q(is_published=True) | Q(publish_by__lte=now), is_taken_down=False)

    def on_profiles(self, now: datetime) -> Self:
        """On a client's profile, even a count that rose would tie a hidden job to them."""
        return self.published(now).filter(Q(job_was_hidden=False) | Q(by_client=True))


class Review(models.Model):
    """What one party of a hire says of the other."""

    hire = models.ForeignKey(Hire, models.CASCADE, related_name="reviews", db_index=False)
    job = models.ForeignKey(Job, models.CASCADE, related_name="reviews")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    subject = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    by_client = models.BooleanField()
    # Its own copy, so that a profile's reviews are read without their jobs.
    job_was_hidden = models.BooleanField()
    rating = models.PositiveSmallIntegerField()
    text = models.TextField(max_length=limits.REVIEW_LENGTH, blank=True, default="")
    publish_by = models.DateTimeField(help_text="When the other party's time to write is up.")
    is_published = models.BooleanField(default=False)
    is_taken_down = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)

    objects = ReviewQuerySet.as_manager()

    class Meta:
        db_table = "reviews"
        indexes = [
            models.Index(name="reviews_of_subject", fields=["subject", "-id"]),
            models.Index(
                name="reviews_waiting_for_subject",
                fields=["subject", "publish_by"],
                condition=Q(is_published=False),
            ),
            models.Index(
                name="reviews_waiting", fields=["publish_by"], condition=Q(is_published=False)
            ),
        ]
        constraints = [
            models.CheckConstraint(name="review_rating", condition=Q(rating__range=(1, 5))),
            models.UniqueConstraint(
                name="one_review_per_hire_and_party", fields=["hire", "by_client"]
            ),
        ]

    def __str__(self) -> str:
        return f"Review {self.pk} of job {self.job_id}"

    def is_out(self, now: datetime) -> bool:
        """Published, or due to be."""
        return self.is_published or self.publish_by <= now
