from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

_PUBLISHED = Q(position__isnull=False)


class EventBatch(models.Model):
    """The place in the feed of some events of one kind and client, which were recorded together.

    The events themselves are rows of other tables, mostly `job_events`, which outlive their batch.
    """

    action = models.TextField()
    client_id = models.BigIntegerField(null=True, help_text="Null if it is only for operators.")
    row_ids = ArrayField(models.BigIntegerField(), help_text="Empty once they have been pruned.")
    position = models.BigIntegerField(
        null=True, help_text="Of its last event. Null until it is published."
    )

    class Meta:
        db_table = "event_batches"
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                name="batches_in_order", fields=["position"], condition=_PUBLISHED
            )
        ]
        indexes = [
            models.Index(name="batches_to_publish", fields=["id"], condition=Q(position=None)),
            models.Index(
                name="batches_of_action", fields=["action", "position"], condition=_PUBLISHED
            ),
            models.Index(
                name="batches_of_client", fields=["client_id", "position"], condition=_PUBLISHED
            ),
            models.Index(
                name="batches_of_client_and_action",
                fields=["client_id", "action", "position"],
                condition=_PUBLISHED,
            ),
        ]

    def __str__(self) -> str:
        return f"{len(self.row_ids)} of {self.action}"
