from django.db import models
from django.utils import timezone

from aroundu.accounts.models import User


class ConversationReading(models.Model):
    """A member of staff was shown messages of a job. It outlives the job."""

    job_id = models.BigIntegerField(db_index=True)
    reader = models.ForeignKey(User, models.PROTECT, related_name="+")
    shown = models.CharField(max_length=100, help_text="Which of the job's messages.")
    read_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "conversation_readings"
        default_permissions = ()
        permissions = [("read_conversations", "Can read users' conversations")]

    def __str__(self) -> str:
        return f"Reading {self.pk} of job {self.job_id}"
