from datetime import datetime

from django.conf import settings
from django.core.validators import RegexValidator
from django.db import models
from django.db.models import Q

from aroundu.core.languages import t_lazy
from enrichment.models.catalog import PlaceDetails

# No colon, or the result key of `lock:x` would be the lock of `x`.
PLACE_ID_PATTERN = r"^[A-Za-z0-9_./-]{1,255}$"
PLACE_ID_RULE = t_lazy(
    "Use 1 to 255 ASCII letters, digits, hyphens, underscores, dots and slashes."
)
validate_place_id = RegexValidator(PLACE_ID_PATTERN.replace("$", r"\Z"), PLACE_ID_RULE)


class Status(models.TextChoices):
    PENDING = "PENDING"
    FOUND = "FOUND"
    NOT_FOUND = "NOT_FOUND"


class Source(models.TextChoices):
    SEARCH = "search", "A search"
    FAILURE = "failure", "A failed search"
    PIN = "pin", "A staff pin"
    REDIS = "redis", "A key written to Redis"


class Miss(models.TextChoices):
    """Why there is no link. Callers see it as `reason`."""

    NO_MATCH = "no_match", "No venue fits"
    AMBIGUOUS = "ambiguous", "Several venues could be the place"
    EMPTY_CATALOG = "empty_catalog", "The catalog had no venues"
    ERROR = "error", "The search failed"


class Lookup(PlaceDetails):
    """One provider's link for one description of a place: the last answer, and any work due."""

    key = models.CharField(max_length=64, unique=True, editable=False)
    provider = models.CharField(max_length=30)
    place_id = models.CharField(max_length=255, db_index=True)
    official = models.BooleanField(default=False, help_text="Its details are an operator's.")
    asker = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        editable=False,
        related_name="+",
        help_text="Who asked first, so that deleting their account can erase it.",
    )
    private = models.BooleanField(
        default=False, db_default=False, help_text="A hidden job's: only its asker shares it."
    )

    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    url = models.URLField(max_length=500, blank=True)
    source = models.CharField(max_length=10, choices=Source, blank=True)
    miss = models.CharField(
        max_length=20, choices=Miss, default=Miss.NO_MATCH, db_default=Miss.NO_MATCH.value
    )
    reason = models.TextField("verdict", blank=True)
    candidates = models.JSONField(default=list, blank=True)
    backend = models.CharField("back end", max_length=200, blank=True)
    version = models.PositiveIntegerField(default=0, help_text="How many answers it has had.")
    settled_at = models.DateTimeField(null=True, blank=True, db_index=True)
    expires_at = models.DateTimeField(null=True, blank=True, help_text="A pin never expires.")
    failures = models.PositiveIntegerField(default=0, help_text="Failed lookups in a row.")
    retry_at = models.DateTimeField(null=True, blank=True)

    queued_at = models.DateTimeField(null=True, blank=True)
    claim = models.UUIDField(null=True, blank=True, help_text="The run that may settle it.")
    held_until = models.DateTimeField(null=True, blank=True)
    starts = models.PositiveIntegerField(default=0, help_text="Runs begun since it was queued.")

    class Meta:
        db_table = "lookups"
        indexes = [
            models.Index(
                name="lookups_queue",
                fields=["queued_at", "id"],
                condition=Q(queued_at__isnull=False),
            ),
            models.Index(
                name="lookups_retries", fields=["retry_at"], condition=Q(retry_at__isnull=False)
            ),
        ]
        constraints = [
            models.CheckConstraint(
                name="lookups_have_a_url_when_found",
                condition=(Q(status="FOUND") & ~Q(url="")) | (~Q(status="FOUND") & Q(url="")),
            ),
            models.CheckConstraint(
                name="lookups_are_queued_until_settled",
                condition=Q(queued_at__isnull=False) | ~Q(status="PENDING"),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} ({self.place_id})"

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now

    @property
    def is_makeshift(self) -> bool:
        """The stub or an empty catalog answered, and another back end has been chosen since."""
        unsearched = self.backend == "stub" or self.miss == Miss.EMPTY_CATALOG
        is_replaced = self.backend != settings.WOLT_SEARCH_BACKEND
        return self.source == Source.SEARCH and unsearched and is_replaced


class Attempt(models.Model):
    """One search, kept for staff to read."""

    lookup = models.ForeignKey(Lookup, models.CASCADE, related_name="attempts")
    number = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField(db_index=True)
    seconds = models.FloatField()
    outcome = models.CharField(max_length=30)
    detail = models.TextField(blank=True)

    class Meta:
        db_table = "lookup_attempts"
        ordering = ["started_at", "id"]

    def __str__(self) -> str:
        return f"Attempt {self.number}"


class Pin(models.Model):
    """Staff's word on a place id. Write it through `enrichment.lookups.pins`."""

    provider = models.CharField(max_length=30, default="wolt")
    place_id = models.CharField(max_length=255, validators=[validate_place_id])
    url = models.URLField(
        max_length=500, blank=True, help_text="Leave empty to say that the place has no page."
    )
    pinned_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )
    pinned_at = models.DateTimeField(auto_now=True)

    class Meta:
        db_table = "link_pins"
        constraints = [
            models.UniqueConstraint(name="link_pins_one_a_place", fields=["place_id", "provider"])
        ]

    def __str__(self) -> str:
        return self.place_id
