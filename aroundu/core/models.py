from django.db import models


class RateCounter(models.Model):
    """One window of a durable rate limit."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.IntegerField()
    resets_at = models.DateTimeField()

    class Meta:
        db_table = "rate_counters"

    def __str__(self) -> str:
        return f"{self.used} until {self.resets_at}"
