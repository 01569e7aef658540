import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from enrichment.models.lookup import Lookup


def new_request_id() -> str:
    return f"req_{secrets.token_hex(12)}"


class LinkRequest(models.Model):
    """The places that one user asked about in one call."""

    id = models.CharField(primary_key=True, max_length=40, default=new_request_id)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    places = models.JSONField(help_text="`placeId` and `name` of each result, in order.")
    kept = models.BooleanField(default=False, help_text="A job shows it, so it is not pruned.")
    finished = models.BooleanField(
        default=False, db_default=False, help_text="Its job is over. Set by a trigger on jobs."
    )
    private = models.BooleanField(
        default=False, db_default=False, help_text="Its job is hidden, so its lookups are private."
    )
    deferred_place = models.JSONField(
        null=True, blank=True, help_text="Its job's place, until the sweep has asked for it."
    )
    last_answer = models.JSONField(
        null=True, blank=True, help_text="What its finished job shows, in place of lookups."
    )
    asked_of = models.TextField(
        default="wolt",
        db_default="wolt",
        help_text="The providers that were on when it was last given lookups.",
    )
    lookups_started = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "link_requests"
        indexes = [
            models.Index(name="link_requests_by_user", fields=["user", "created_at"]),
            models.Index(
                name="link_requests_to_prune", fields=["created_at"], condition=models.Q(kept=False)
            ),
            models.Index(
                name="link_requests_to_start",
                fields=["created_at"],
                condition=models.Q(deferred_place__isnull=False, kept=True, finished=False),
            ),
            models.Index(
                name="link_requests_by_providers",
                fields=["asked_of"],
                condition=models.Q(kept=True, finished=False),
            ),
            models.Index(
                name="link_requests_to_let_go",
                fields=["id"],
                condition=models.Q(finished=True, last_answer__isnull=True),
            ),
        ]

    def __str__(self) -> str:
        return self.id


class Interest(models.Model):
    """Ties a request to a lookup. It is pending until the lookup reaches `wanted_version`.

    So a lookup that is being refreshed is pending for those who found it expired, while earlier
    requests go on showing its last answer.
    """

    request = models.ForeignKey(LinkRequest, models.CASCADE, related_name="interests")
    lookup = models.ForeignKey(Lookup, models.PROTECT, related_name="interests", db_index=False)
    wanted_version = models.PositiveIntegerField()

    class Meta:
        db_table = "link_interests"
        indexes = [models.Index(name="link_interests_waiting", fields=["lookup", "wanted_version"])]

    def __str__(self) -> str:
        return f"{self.request_id} for lookup {self.lookup_id}"
