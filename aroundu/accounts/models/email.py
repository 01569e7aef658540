from datetime import datetime, timedelta
from typing import Self

from django.db import models

from aroundu.accounts.models.user import User

LINK_LIFE = timedelta(days=1)


class PendingEmailQuerySet(models.QuerySet["PendingEmail"]):
    def open_at(self, now: datetime) -> Self:
        """Whatever ends a user's logins, such as a new password, ends their link too."""
        return self.filter(
            asked_at__gt=now - LINK_LIFE,
            token_version=models.F("user__token_version"),
            user__is_active=True,
        )


class PendingEmail(models.Model):
    """The address that a user has last asked to verify. Its token is derived, never stored."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    email = models.EmailField()
    token_version = models.BigIntegerField(help_text="The user's, when they asked.")
    asked_at = models.DateTimeField()

    objects = PendingEmailQuerySet.as_manager()

    class Meta:
        db_table = "pending_emails"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Pending email of user {self.user_id}"
