from django.db import models
from django.utils import timezone

from aroundu.accounts.models import User

NAME_LENGTH = 100


class ApiKey(models.Model):
    """Lets a program act for a client or, with no client, read every event."""

    name = models.CharField(max_length=NAME_LENGTH, help_text="The system that uses it.")
    client = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="api_keys")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    prefix = models.CharField("starts with", max_length=12, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    last_used_at = models.DateTimeField(null=True, editable=False)
    revoked_at = models.DateTimeField(null=True, editable=False)
    # Of the admin's form that made it, which a reload sends again.
    form_id = models.UUIDField(null=True, unique=True, editable=False)

    class Meta:
        db_table = "api_keys"
        verbose_name = "API key"
        default_permissions = ("view", "add", "change")

    def __str__(self) -> str:
        # Not its name, which the admin's log would keep after the account has gone.
        return f"{self.prefix}…"

    @property
    def counted_as(self) -> str:
        """Its name in the rate limits."""
        return f"key {self.pk}"
