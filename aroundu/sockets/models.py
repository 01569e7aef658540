from django.conf import settings
from django.db import models


class Ticket(models.Model):
    """The right to open one socket. Only its hash is stored."""

    digest = models.CharField(primary_key=True, max_length=64)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token_version = models.BigIntegerField()
    login_id = models.TextField(db_default="")
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "socket_tickets"

    def __str__(self) -> str:
        return f"Ticket of user {self.user_id}"
