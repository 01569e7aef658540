from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import Truncator

from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import badge, link, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from aroundu.core.admin.site import is_id
from jobs.geo import sync
from jobs.models import FailedGeoSync, Job, SyncState
from jobs.models.geo import max_retries

RETRY_WAIT_SECONDS = 1
RETRY_BUTTON = '{}<button class="button" name="to_list" formaction="{}">Retry now</button>'
TONES = {
    SyncState.IN_FLIGHT: "plain",
    SyncState.PENDING: "busy",
    SyncState.RETRYING: "warning",
    SyncState.ABANDONED: "bad",
    SyncState.RESOLVED: "good",
}


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("unresolved", "Unresolved failures"), *SyncState.choices[1:], SyncState.choices[0]]

    def choices(self, changelist: Any) -> Iterator[Any]:
        everything, *states = super().choices(changelist)
        yield {**everything, "display": "All failures"}
        yield from states

    def queryset(self, request: HttpRequest, queryset: Any) -> QuerySet:
        if self.value() in SyncState.values:
            return queryset.in_state(self.value())
        # Every write has a row for a moment, and that is no failure.
        failures = queryset.exclude(resolved=False, retry_count=0, last_error="")
        return failures.unresolved() if self.value() == "unresolved" else failures


@admin.register(FailedGeoSync)
class FailedGeoSyncAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    list_filter = [StateFilter, "operation"]
    search_fields = ["job_id"]
    search_help_text = "A job's id."
    actions = ["retry_now"]
    # With no row editable, Django shows them all read-only.
    fields = [
        *("status", "job", "operation", "latitude", "longitude"),
        *("retries", "next_attempt", "last_error", "created_at", "resolved_at"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        title = Job.objects.filter(pk=OuterRef("job_id")).values("title")
        return super().get_queryset(request).annotate(job_title=Subquery(title))

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        @admin.display(description="state")
        def state_and_button(row: FailedGeoSync) -> str:
            if row.resolved or not self.has_change_permission(request):
                return self.status(row)
            url = f"{self.url_of('act', row.pk, 'retry_now')}?{self.get_preserved_filters(request)}"
            return format_html(RETRY_BUTTON, self.status(row), url)

        return ["change", state_and_button, "job", "attempts", "error"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        term = search_term.strip().removeprefix("#")
        if term:
            queryset = queryset.filter(job_id=term) if is_id(term) else queryset.none()
        return queryset, False

    def buttons_for(self, request: HttpRequest, obj: FailedGeoSync) -> dict[str, str]:
        return {} if obj.resolved else {"retry_now": "Retry now"}

    @admin.action(description="Retry now", permissions=["change"])
    def retry_now(self, request: HttpRequest, queryset: QuerySet) -> None:
        rows = self.chosen(request, queryset)
        job_ids = {row.job_id for row in rows if not row.resolved}
        if not job_ids:
            if rows:
                messages.info(request, "Nothing to retry: that is already resolved.")
            return
        try:
            sync.sync_batch(job_ids, forced=True, wait=RETRY_WAIT_SECONDS)
        except sync.SyncFailed as failure:
            messages.error(request, f"The retry failed, and nothing is lost. {failure}")
        else:
            messages.success(request, f"Synced {len(job_ids)} job{pluralize(len(job_ids))}.")

    @admin.display(description="state")
    def status(self, row: FailedGeoSync) -> str:
        return badge(row.state.label, TONES[row.state])

    def job(self, row: Any) -> str:
        if row.job_title is None:
            return f"#{row.job_id} (deleted)"
        title = Truncator(row.job_title).chars(40)
        return link("jobs_job_change", row.job_id, f"#{row.job_id} {title}")

    def retries(self, row: FailedGeoSync) -> str:
        return f"{row.retry_count} of {max(row.retry_count, max_retries())}"

    def next_attempt(self, row: FailedGeoSync) -> str | None:
        if row.resolved:
            return self.get_empty_value_display()
        if row.state is SyncState.ABANDONED:
            return "Next reconcile"
        return when(row.next_attempt_at) if row.next_attempt_at > timezone.now() else "Due now"

    def error(self, row: FailedGeoSync) -> str:
        short = Truncator(row.last_error).chars(90)
        return format_html('<span title="{}">{}</span>', row.last_error, short)

    def change(self, row: FailedGeoSync) -> str:
        return format_html("{}<small>{}</small>", row.get_operation_display(), when(row.created_at))

    @admin.display(description="next attempt")
    def attempts(self, row: FailedGeoSync) -> str:
        return format_html("{}<small>{} retries</small>", self.next_attempt(row), self.retries(row))
