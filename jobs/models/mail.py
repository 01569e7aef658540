from django.db import models

from aroundu.accounts.models import User


class UnreadScan(models.Model):
    """How far notifications and messages have been searched for what to mail. There is one row."""

    through = models.DateTimeField()

    class Meta:
        db_table = "unread_scan"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Scanned through {self.through}"


class MailPace(models.Model):
    """A user who is owed a mail of what is unread, or has had one too lately for another."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    owed_since = models.DateTimeField(null=True, help_text="Set while a mail is in the outbox.")
    mailed_through = models.DateTimeField(null=True)

    class Meta:
        db_table = "mail_turns"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Mail pace of user {self.user_id}"
