from django.db import models


class SearchGate(models.Model):
    """A back end's rate limit, budget and breaker. Not in Redis, where a flush would reset them."""

    backend = models.CharField("back end", primary_key=True, max_length=200)
    next_slot_at = models.DateTimeField()
    day = models.DateField(help_text="The UTC day that the searches were counted on.")
    searches = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0, help_text="Failed searches in a row.")
    opened_at = models.DateTimeField(null=True, blank=True, help_text="When the breaker opened.")
    next_probe_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        db_table = "search_gates"

    def __str__(self) -> str:
        return self.backend
