from django.db import models
from django.utils import timezone

ERROR_LENGTH = 1000


class RateCounter(models.Model):
    """One window of a durable rate limit."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.IntegerField()
    resets_at = models.DateTimeField()

    class Meta:
        db_table = "rate_counters"

    def __str__(self) -> str:
        return f"{self.used} until {self.resets_at}"


class OutboxItem(models.Model):
    """Work that is yet to be done; see `aroundu.core.outbox`."""

    kind = models.CharField(max_length=40)
    owner = models.BigIntegerField(default=0, help_text="A user's id, or 0 for the site.")
    lane = models.BigIntegerField(default=0, help_text="One thread at a time works on a lane.")
    payload = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0, db_default=0)
    last_error = models.CharField(max_length=ERROR_LENGTH, blank=True, default="", db_default="")

    class Meta:
        db_table = "outbox"
        default_permissions = ("view", "change")
        indexes = [
            models.Index(name="outbox_lanes", fields=["kind", "lane", "due_at", "id"]),
            models.Index(name="outbox_failing", fields=["id"], condition=models.Q(failures__gt=0)),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class OutboxLease(models.Model):
    """A lane of the outbox that is taken or paused, or whose server was slow."""

    pk = models.CompositePrimaryKey("kind", "lane")
    kind = models.CharField(max_length=40)
    lane = models.BigIntegerField()
    holder = models.UUIDField(null=True)
    until = models.DateTimeField(help_text="Nobody else gets the lane before then.")
    is_slow = models.BooleanField()

    class Meta:
        db_table = "outbox_leases"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Lane {self.lane} of {self.kind}"


class Heartbeat(models.Model):
    """Beat's latest report. There is one row."""

    at = models.DateTimeField()
    stopped_tasks = models.JSONField(default=dict)

    class Meta:
        db_table = "heartbeat"

    def __str__(self) -> str:
        return f"Beat at {self.at}"


class PrimaryStart(models.Model):
    """When the primary started. A replica that has this one row follows that primary."""

    started = models.CharField(max_length=40)

    class Meta:
        db_table = "primary_start"
        default_permissions = ()

    def __str__(self) -> str:
        return self.started
