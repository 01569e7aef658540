from django.db import models

from aroundu.accounts.models import User
from jobs import limits
from jobs.models.job import Job


class IdempotencyKey(models.Model):
    """The job that a client's `Idempotency-Key` posted. `job` is null once that is deleted."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=limits.IDEMPOTENCY_KEY_LENGTH)
    fingerprint = models.CharField(max_length=64)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "idempotency_keys"
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="idempotency_key_per_user", fields=["user", "key"])
        ]

    def __str__(self) -> str:
        return self.key
