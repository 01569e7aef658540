from django.db import models

from aroundu.accounts.models import User
from aroundu.core import clock
from jobs import limits


class PushSubscription(models.Model):
    """A browser that is told of one user's news. It ends with the login that made it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="push_subscriptions")
    login_id = models.TextField()
    token_version = models.BigIntegerField(help_text="It counts while the user's is the same.")
    endpoint = models.CharField(max_length=limits.PUSH_ENDPOINT_LENGTH, unique=True)
    public_key = models.BinaryField()
    auth_secret = models.BinaryField()
    subscribed_at = models.DateTimeField(default=clock.now_in_milliseconds)

    class Meta:
        db_table = "push_subscriptions"

    def __str__(self) -> str:
        return f"Push subscription {self.pk}"
