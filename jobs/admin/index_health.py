"""The index health page: the present state above the record of reconciles."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST

from aroundu.core import beat_health
from aroundu.core.admin.actions import queue_task
from aroundu.core.admin.cells import badge, span_of, when
from aroundu.core.admin.lists import QuickAdmin, estimated_rows
from aroundu.core.admin.read_only import Undeletable
from aroundu.core.errors import Conflict
from aroundu.core.redis import RedisRefused, RedisUnavailable
from jobs.geo import health, index, reconcile
from jobs.models import FeedJob, Reconciliation, SyncState

# A sweep runs every few seconds, so a row that nobody has tried by now has no worker.
UNATTENDED_SECONDS = 60
ESTIMATED_FROM = 50_000
EXACT = "The feed stays exact meanwhile."
TROUBLE = {
    index.State.MISSING: "The index is missing, or from an earlier run of Redis.",
    index.State.BUILDING: "The index is being built.",
    index.State.EDITED: "Something else has added or removed members of the index.",
}


@admin.register(Reconciliation)
class IndexHealthAdmin(Undeletable, QuickAdmin):
    menu_name = "Index health"
    change_list_template = "admin/jobs/reconciliation/change_list.html"
    list_display = [
        "started",
        "reason",
        "outcome",
        "took",
        "open_jobs",
        "missing",
        "stale",
        "moved",
    ]
    list_per_page = 20
    actions = None

    def may_repair(self, request: HttpRequest) -> bool:
        """A repair adds a reconciliation, so that is the permission it needs."""
        return request.user.has_perm("jobs.add_reconciliation")

    def get_urls(self) -> list[URLPattern]:
        repair = self.admin_site.admin_view(self.repair_view)
        return [path("repair/", repair, name="jobs_reconciliation_repair"), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        # The list would take it for a filter.
        request.GET = query = request.GET.copy()  # type: ignore[assignment]
        report = _report(must_count=bool(query.pop("count", None)))
        context = {"title": self.menu_name, "may_repair": self.may_repair(request), **report}
        return super().changelist_view(request, context)

    @method_decorator(require_POST)
    def repair_view(self, request: HttpRequest) -> HttpResponse:
        if not self.may_repair(request):
            raise PermissionDenied
        try:
            reason = reconcile.asked_for_by(request.user)
            queue_task("jobs.reconcile_geo_index", [reason], what="The repair")
        except Conflict as refusal:
            messages.error(request, refusal.detail)
        else:
            messages.success(
                request, "The repair is queued. Reload to see it once a worker starts."
            )
        return redirect("admin:jobs_reconciliation_changelist")

    def started(self, record: Reconciliation) -> str | None:
        return when(record.started_at)

    def took(self, record: Reconciliation) -> str | None:
        if record.finished_at is None:
            return None
        return f"{(record.finished_at - record.started_at).total_seconds():,.1f} s"

    @staticmethod
    def outcome(record: Reconciliation) -> str:
        if record.finished_at is None:
            return badge("Not finished", "busy")
        if record.error:
            return badge("Failed", "bad")
        mended = record.missing + record.stale + record.moved
        return badge(f"Mended {mended:,}", "warning") if mended else badge("No drift", "good")


def _report(*, must_count: bool) -> dict[str, Any]:
    estimate, backlog = estimated_rows(FeedJob), health.backlog()
    open_jobs = health.open_jobs() if must_count or estimate < ESTIMATED_FROM else None
    age = backlog.age_seconds(timezone.now())
    beat, refused = beat_health.status(), False
    try:
        status = index.status()
        verdict = _verdict(status, open_jobs, backlog, age)
    except RedisUnavailable as error:
        status, verdict = None, ("bad", f"The index cannot be read. {EXACT} {error}")
        refused = isinstance(error, RedisRefused)
    if trouble := _beat_trouble(beat):
        verdict = "bad", trouble if verdict[0] == "good" else f"{trouble} {verdict[1]}"
    last = next(iter(health.recent_reconciles(1)), None)
    return {
        "tone": verdict[0],
        "verdict": verdict[1],
        "open_jobs": open_jobs,
        "estimate": estimate,
        "status": status,
        "refused": refused,
        "beat": beat,
        "beat_when": when(beat.heard_at),
        "backlog": backlog,
        "waiting": [(state, count) for state, count in backlog.by_state.items() if count],
        "backlog_age": span_of(age),
        "last": last,
        "last_when": last and when(last.started_at),
        "last_outcome": last and IndexHealthAdmin.outcome(last),
    }


def _beat_trouble(beat: beat_health.Status) -> str:
    if beat.is_silent:
        return "Beat is silent, so no scheduled work is started. Check that it is running."
    return " ".join(f"“{name}” cannot be scheduled: {why}" for name, why in beat.stopped.items())


def _verdict(
    status: index.Status, open_jobs: int | None, backlog: health.Backlog, age: float
) -> tuple[str, str]:
    if status.state in TROUBLE:
        return "warning", f"{TROUBLE[status.state]} The feed uses PostgreSQL until it is complete."
    if backlog.size > backlog.by_state[SyncState.IN_FLIGHT]:
        return "warning", f"Some changes have failed to reach Redis. {EXACT}"
    if age > UNATTENDED_SECONDS:
        return "warning", f"Changes are waiting: check that a worker is running. {EXACT}"
    if open_jobs is None:
        return "good", "The index is complete, and no change is held up."
    if abs(status.size - open_jobs) > backlog.size:
        return "warning", "The two counts differ. If they still do on reloading, repair the index."
    return "good", "The index is complete and in step with PostgreSQL."
