from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import Undeletable
from aroundu.core.postgres.any_case import in_any_case
from enrichment import providers
from enrichment.admin.notice import SaysIfCatalogIsEmpty
from enrichment.admin.provider_filter import ProviderFilter
from enrichment.lookups import pins
from enrichment.models import Attempt, Lookup, Pin, SearchGate


class AttemptInline(Undeletable, admin.TabularInline[Attempt, Lookup]):
    model = Attempt
    fields = ["started_at", "seconds", "outcome", "detail"]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True  # Whoever may see the lookup.


@admin.register(Lookup)
class LookupAdmin(Undeletable, SaysIfCatalogIsEmpty, QuickAdmin):
    list_display = [
        "place_id",
        "name",
        "city",
        "provider",
        "status",
        "link",
        "source",
        "work",
        "settled_at",
    ]
    list_filter = [
        ProviderFilter,
        "status",
        "source",
        ("queued_at", admin.EmptyFieldListFilter),
        "official",
    ]
    search_fields = ["place_id", *in_any_case("name"), "url"]
    actions = ["look_up_again"]
    inlines = [AttemptInline]
    fieldsets = [
        ("Answer", {"fields": ["status", "link", "source", "reason", "candidate_table", "pin"]}),
        (
            "Place",
            {
                "fields": [
                    ("place_id", "official"),
                    "name",
                    ("city", "country"),
                    "address",
                    ("latitude", "longitude"),
                ]
            },
        ),
        (
            "Work",
            {
                "fields": [
                    ("provider", "backend"),
                    ("settled_at", "expires_at"),
                    ("queued_at", "held_until"),
                    ("failures", "retry_at"),
                ]
            },
        ),
    ]

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """A job's page links here by its request."""
        also = ("interests__request", "queued_at__isempty")
        return lookup in also or super().lookup_allowed(lookup, value, request)

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """With what its cells need to offer only the links that this member of staff can use."""
        lookup: Any = super().get_object(request, *args, **kwargs)
        if lookup:
            pinned = Pin.objects.filter(provider=lookup.provider, place_id=lookup.place_id)
            lookup.its_pin = pinned.first()
            verb = "change" if lookup.its_pin else "add"
            lookup.may_pin = request.user.has_perm(f"enrichment.{verb}_pin")
        return lookup

    @admin.action(description="Look up again", permissions=["requeue"])
    def look_up_again(self, request: HttpRequest, queryset: QuerySet[Lookup]) -> None:
        selected = queryset.count()
        queued = pins.look_up_again(lookups=queryset)
        pinned = f" Pinned, so left alone: {selected - queued}." if queued < selected else ""
        self.message_user(request, f"Lookups queued: {queued}.{pinned}")

    def has_requeue_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("enrichment.change_lookup")

    def work(self, lookup: Lookup) -> str:
        return "Running" if lookup.claim else "Queued" if lookup.queued_at else "-"

    def link(self, lookup: Lookup) -> str:
        found = providers.of_url(lookup.url)
        return _link(lookup.url, (found and found[1].slug) or lookup.url) if lookup.url else "-"

    @admin.display(description="Pin")
    def pin(self, lookup: Any) -> str:
        if not lookup.may_pin:
            return "Pinned" if lookup.its_pin else "Not pinned"
        if pin := lookup.its_pin:
            return _link(reverse("admin:enrichment_pin_change", args=[pin.pk]), "Change the pin")
        return _link(_pin_form(lookup, lookup.url), "Pin the right link, or none")

    @admin.display(description="Candidates")
    def candidate_table(self, lookup: Lookup) -> str:
        if not lookup.candidates:
            return "-"
        rows = format_html_join(
            "",
            "<tr><td>{}<br>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>",
            (_candidate_cells(lookup, candidate) for candidate in lookup.candidates),
        )
        return format_html(
            "<table><tr><th>Page</th><th>Score</th><th>Verdict</th><th></th></tr>{}</table>", rows
        )


@admin.register(SearchGate)
class SearchGateAdmin(Undeletable, admin.ModelAdmin[SearchGate]):
    list_display = ["backend", "day", "searches", "failures", "opened_at", "next_probe_at"]


def _candidate_cells(lookup: Any, candidate: dict[str, Any]) -> tuple[str, ...]:
    provider = providers.known().get(lookup.provider)
    # A search can return any URL, so only a venue's becomes a link.
    venue = provider.venue_url(candidate["url"]) if provider else None
    return (
        candidate["title"],
        _link(venue, venue) if venue else candidate["url"],
        f"{candidate['score']:.2f}",
        f"{'Kept' if candidate['kept'] else 'Refused'}: {candidate['reason']}",
        _link(_pin_form(lookup, venue), "Pin") if venue and lookup.may_pin else "",
    )


def _pin_form(lookup: Lookup, url: str) -> str:
    filled_in = {"provider": lookup.provider, "place_id": lookup.place_id, "url": url}
    return f"{reverse('admin:enrichment_pin_add')}?{urlencode(filled_in)}"


def _link(url: str, text: str) -> str:
    return format_html('<a href="{}" rel="noreferrer">{}</a>', url, text)
