from typing import Self

from django.db import models
from django.db.models import F, Q

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.photos.fields import photos_field
from jobs import limits
from jobs.models.bid import Bid


class MessageQuerySet(models.QuerySet["Message"]):
    def known_to(self, user: User) -> Self:
        return self.filter(Q(sender=user) | Q(recipient=user, is_withheld=False))


class Message(models.Model):
    """From a bid's worker to the job's client, or back. It outlives the job for a while."""

    bid = models.ForeignKey(
        Bid, models.DO_NOTHING, related_name="messages", db_index=False, db_constraint=False
    )
    job_id = models.BigIntegerField()
    job_deleted_at = models.DateTimeField(null=True, blank=True)
    sender = models.ForeignKey(User, models.PROTECT, related_name="sent_messages")
    recipient = models.ForeignKey(
        User, models.PROTECT, related_name="received_messages", db_index=False
    )
    text = models.TextField(max_length=limits.MESSAGE_LENGTH)
    photos = photos_field()
    sender_was_hidden = models.BooleanField(
        default=False, help_text="The job hid its client from the recipient when this was sent."
    )
    is_withheld = models.BooleanField(
        default=False, db_default=False, help_text="A block keeps it from its recipient."
    )
    read = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=clock.now_in_milliseconds, editable=False)

    objects = MessageQuerySet.as_manager()

    class Meta:
        db_table = "messages"
        indexes = [
            models.Index(
                name="messages_of_deleted_jobs",
                fields=["job_deleted_at"],
                condition=Q(job_deleted_at__isnull=False),
            ),
            models.Index(name="messages_of_bid", fields=["bid", "-id"]),
            models.Index(name="messages_received", fields=["recipient", "created_at"]),
            models.Index(name="messages_by_age", fields=["created_at"]),
            models.Index(
                name="messages_unread", fields=["recipient", "bid"], condition=Q(read=False)
            ),
        ]
        constraints = [
            models.CheckConstraint(name="message_is_not_empty", condition=~Q(text="", photos=None)),
            models.CheckConstraint(name="message_to_another", condition=~Q(sender=F("recipient"))),
        ]

    def __str__(self) -> str:
        return f"Message {self.pk} on bid {self.bid_id}"
