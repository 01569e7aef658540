from django.db import models

from aroundu.accounts.models import User
from jobs import limits
from jobs.models.job import Job


class IdempotencyKey(models.Model):
    """A POST that created something, under its caller's `Idempotency-Key`.

    A posting keeps its `job`, which is null once that is deleted. Any other keeps its `answer`.
    """

    # Null for a caller who has no account. Their `key` is a digest that tells them apart.
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+", db_index=False)
    path = models.TextField(db_default="/api/v1/jobs")
    key = models.CharField(max_length=limits.IDEMPOTENCY_KEY_LENGTH)
    fingerprint = models.CharField(max_length=64)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    answer = models.JSONField(null=True)
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "idempotency_keys"
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="idempotency_key_per_path", fields=["user", "key", "path"])
        ]

    def __str__(self) -> str:
        return self.key
