"""The queue of contested no-shows, and the record of all that staff have decided."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.awaiting import Awaiting
from aroundu.core.admin.cells import link, users_text, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from jobs.admin.disputes import evidence, verdict_action
from jobs.hiring import contests
from jobs.models import Case, Contest, Verdict

# By action: its verdict, its verb and the verb's past tense, and what it does.
FINDINGS = {
    "uphold": (Verdict.UPHELD, "Uphold", "Upheld", "It goes on counting against the absent party."),
    "excuse": (
        Verdict.EXCUSED,
        "Excuse",
        "Excused",
        "It counts against nobody, and its review is taken down.",
    ),
    "reverse": (
        Verdict.REVERSED,
        "Reverse",
        "Reversed",
        "It counts against whoever reported it, and their review is taken down.",
    ),
}


def _action(name: str) -> Any:
    verdict, verb, done, effect = FINDINGS[name]

    def decide(case: Case, staff: User, reason: str) -> None:
        contests.decide(case=case, verdict=verdict, staff=staff, reason=reason, now=timezone.now())

    return verdict_action(name, decide, verb=verb, done=done, effect=effect, rows="no-shows")


class _CasePage(RetryOnly, ServiceAdmin, QuickAdmin):
    """For those who may see or settle disputes."""

    change_form_template = "admin/jobs/dispute/change_form.html"
    list_select_related = []

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("jobs.view_dispute") or self.has_change_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None and request.user.has_perm("jobs.change_dispute")

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("hire__job", "decided_by")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= evidence(request, kwargs["obj"].hire)
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description="what happened")
    def cause(self, case: Case) -> str:
        if case.is_contest:
            return f"The {case.party.lower()} was reported absent, and contested it"
        return f"Disputed by the {case.party.lower()}" if case.author_id else "Stalled"

    def job(self, case: Case) -> str:
        return link("jobs_job_change", case.hire.job_id, case.hire.job)

    def raised(self, case: Case) -> str | None:
        return when(case.raised_at)

    @admin.display(description="reason")
    def complaint(self, case: Case) -> str:
        return users_text(case.reason)

    def client(self, case: Case) -> str:
        return link("accounts_user_change", case.hire.client_id, case.hire.client)

    def worker(self, case: Case) -> str:
        return link("accounts_user_change", case.hire.worker_id, case.hire.worker)


@admin.register(Contest)
class ContestAdmin(_CasePage):
    ordering = ["id"]
    list_display = ["id", "cause", "job", "raised"]
    list_display_links = ["id", "cause"]
    fields = ["cause", "complaint", "raised", "job", "start", "reported", "client", "worker"]
    actions = [_action(name) for name in FINDINGS]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).filter(is_contest=True, verdict="")

    def awaiting(self, request: HttpRequest) -> list[Awaiting]:
        return [Awaiting.among("Contested no-shows", self.get_queryset(request))]

    def buttons_for(self, request: HttpRequest, obj: Case) -> dict[str, str]:
        return {name: f"{verb} no-show" for name, (_, verb, *_) in FINDINGS.items()}

    @admin.display(description="agreed start")
    def start(self, case: Case) -> str:
        return when(case.hire.starts_at) or self.get_empty_value_display()

    def reported(self, case: Case) -> str | None:
        return when(case.hire.ended_at)


@admin.register(Case)
class VerdictAdmin(_CasePage):
    menu_name = "Verdicts"
    list_display = ["id", "cause", "job", "verdict", "decider", "decided"]
    list_display_links = ["id", "cause"]
    fields = [
        *("verdict", "why", "decider", "decided"),
        *("cause", "complaint", "raised", "job", "client", "worker"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).exclude(verdict="")

    @admin.display(description="staff's reason")
    def why(self, case: Case) -> str:
        return users_text(case.verdict_reason)

    @admin.display(description="decided by")
    def decider(self, case: Case) -> str:
        return case.decided_by.email if case.decided_by else "Staff"

    def decided(self, case: Case) -> str | None:
        return when(case.decided_at)
