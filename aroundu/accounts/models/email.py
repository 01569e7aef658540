from django.db import models

from aroundu.accounts.models.user import User


class PendingEmail(models.Model):
    """The address that a user has last asked to verify. Its token is derived, never stored."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    email = models.EmailField()
    token_version = models.BigIntegerField(help_text="The user's, when they asked.")
    asked_at = models.DateTimeField()

    class Meta:
        db_table = "pending_emails"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Pending email of user {self.user_id}"
