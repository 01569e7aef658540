"""The queue of confirmed jobs that wait for staff: those disputed, and those that have stalled."""

from collections.abc import Callable
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.template.defaultfilters import linebreaksbr
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import Truncator

from aroundu.accounts.models import User
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.awaiting import Awaiting
from aroundu.core.admin.cells import badge, link, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from jobs import limits
from jobs.admin.conversations import conversation
from jobs.admin.job_form import Lines
from jobs.admin.jobs import BADGES, ROWS_SHOWN, hires_shown
from jobs.hiring import rules, steps
from jobs.models import NOT_HISTORY, Dispute, Hire
from jobs.models.hire import BEFORE_STAFF
from jobs.payments.models import Payment

# By action: its step, its verb and the verb's past tense, and what it does.
VERDICTS = {
    "complete": (
        rules.COMPLETE,
        "Complete",
        "Completed",
        "The job counts as done, at the agreed price. This cannot be undone.",
    ),
    "cancel": (
        rules.CANCEL,
        "Cancel",
        "Cancelled",
        "The job ends without counting as done. This cannot be undone.",
    ),
    "reopen": (
        rules.REOPEN,
        "Reopen",
        "Reopened",
        "The worker is taken off the job, which is open for bids again.",
    ),
    "resume": (
        rules.RESUME,
        "Resume",
        "Resumed",
        "The job goes on with the same worker, and its clocks start afresh.",
    ),
}


class ReasonForm(forms.Form):
    reason = Lines(
        label="Reason, which both parties see",
        max_length=limits.REASON_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 3, "dir": "auto", "class": "vLargeTextField"}),
    )


def _hire(job: Dispute) -> Hire:
    assert job.hire, "Only a hire brings a job into this queue."
    return job.hire


def _reason(job: Dispute) -> str:
    dispute = _hire(job).dispute
    return dispute.reason if dispute else ""


def verdict_action(
    name: str,
    decide: Callable[[Any, User, str], None],
    *,
    verb: str,
    done: str,
    effect: str,
    rows: str,
) -> Any:
    """An action that asks first. `decide` takes a row, the member of staff, and their reason."""

    def ask(page: ServiceAdmin, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        form = ReasonForm(request.POST if "confirmed" in request.POST else None)
        chosen, staff = page.chosen(request, queryset), cast(User, request.user)
        warning = f"{effect} Both parties are notified."
        asking = page.confirmation(
            request, chosen, action=name, verb=verb, warning=warning, form=form
        )
        if asking is None:
            page.do_each(
                request,
                chosen,
                lambda row: decide(row, staff, form.cleaned_data["reason"]),
                done=done,
            )
        return asking

    ask.__name__ = name
    return admin.action(description=f"{verb} selected {rows}", permissions=["change"])(ask)


def _action(name: str) -> Any:
    step, verb, done, effect = VERDICTS[name]

    def settle(job: Dispute, staff: User, reason: str) -> None:
        steps.settle(step=step, job_id=job.pk, staff=staff, reason=reason, now=timezone.now())

    return verdict_action(name, settle, verb=verb, done=done, effect=effect, rows="jobs")


def evidence(request: HttpRequest, hire: Hire) -> dict[str, Any]:
    """For `dispute/change_form.html`."""
    job = hire.job
    history = job.events.exclude(action__in=NOT_HISTORY)
    return {
        "title": f"Job {job.pk}",
        "rows_shown": ROWS_SHOWN,
        **hires_shown(request, job),
        "events": history.select_related("actor", "worker").order_by("-id")[:ROWS_SHOWN],
        # Not those with other bidders, who are no part of this.
        **conversation(request, job, hire.worker_id),
    }


class CauseFilter(admin.SimpleListFilter):
    title = parameter_name = "cause"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("disputed", "Disputed"), ("stalled", "Stalled")]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        cause = self.value()
        return queryset.filter(hire__dispute__isnull=cause == "stalled") if cause else queryset


@admin.register(Dispute)
class DisputeAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    menu_name = "Disputes"
    change_form_template = "admin/jobs/dispute/change_form.html"
    ordering = ["id"]
    list_display = ["id", "title", "cause", "since", "complaint", "agreed"]
    list_display_links = ["id", "title"]
    list_select_related = []
    list_filter = [CauseFilter]
    actions = [_action(name) for name in VERDICTS]
    readonly_fields = [
        "cause",
        "since",
        "reason",
        "job",
        "state",
        "poster",
        "hired",
        "agreed",
        "card_payment",
    ]
    fieldsets = [
        (None, {"fields": ["cause", "since", "reason"]}),
        (
            "The hire",
            {
                "fields": [
                    "job",
                    "description",
                    "state",
                    "poster",
                    "hired",
                    "agreed",
                    "card_payment",
                ]
            },
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        waiting = Hire.objects.filter(BEFORE_STAFF).values("job")
        jobs = super().get_queryset(request).filter(pk__in=waiting)
        return jobs.prefetch_related("hire__dispute")

    def awaiting(self, request: HttpRequest) -> list[Awaiting]:
        hires = Hire.objects.filter(BEFORE_STAFF)
        return [
            Awaiting.among("Disputes", hires.exclude(dispute=None), "cause=disputed"),
            Awaiting.among("Stalled jobs", hires.filter(dispute=None), "cause=stalled"),
        ]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        gone = self._gone(request, object_id)
        return gone or super().change_view(request, object_id, *args, **kwargs)

    def act_view(self, request: HttpRequest, pk: int, action: str) -> HttpResponseBase:
        return self._gone(request, str(pk)) or super().act_view(request, pk, action)

    def _gone(self, request: HttpRequest, job_id: str) -> HttpResponse | None:
        """The parties, or a colleague, may have dealt with it since the page was opened."""
        if not self.has_view_permission(request) or self.get_object(request, job_id):
            return None
        messages.warning(request, f"Job {job_id} no longer waits for staff.")
        return HttpResponseRedirect(self.url_of("changelist"))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context |= evidence(request, _hire(kwargs["obj"]))
        return super().render_change_form(request, context, *args, **kwargs)

    def buttons_for(self, request: HttpRequest, obj: Dispute) -> dict[str, str]:
        return {name: f"{verb} job" for name, (_, verb, *_) in VERDICTS.items()}

    @admin.display(description="why it is here")
    def cause(self, job: Dispute) -> str:
        if dispute := _hire(job).dispute:
            return badge(f"Disputed by the {dispute.party.lower()}", "bad")
        return badge("Stalled after a reminder", "warning")

    def since(self, job: Dispute) -> str | None:
        hire = _hire(job)
        return when(hire.dispute.raised_at if hire.dispute else hire.stalled_at)

    @admin.display(description="reason")
    def complaint(self, job: Dispute) -> str:
        return format_html("<bdi>{}</bdi>", Truncator(_reason(job)).chars(80))

    def reason(self, job: Dispute) -> str:
        text = linebreaksbr(_reason(job) or self.get_empty_value_display())
        return format_html('<div class="prose" dir="auto">{}</div>', text)

    def job(self, job: Dispute) -> str:
        return link("jobs_job_change", job.pk, job)

    @admin.display(description="status")
    def state(self, job: Dispute) -> str:
        status = badge(*BADGES[job.status])
        if finished_at := _hire(job).finished_at:
            return format_html("{} The worker finished {}", status, when(finished_at))
        return status

    @admin.display(description="agreed price")
    def agreed(self, job: Dispute) -> str:
        return _hire(job).price_label

    def card_payment(self, job: Dispute) -> str | None:
        if payment := Payment.objects.filter(hire=job.hire).first():
            text = f"{payment.label(payment.held)} is held. Open it to split it"
            return link("payments_payment_change", payment.pk, text)
        return None

    @admin.display(description="client")
    def poster(self, job: Dispute) -> str:
        return link("accounts_user_change", job.client_id, job.client)

    @admin.display(description="worker")
    def hired(self, job: Dispute) -> str:
        return link("accounts_user_change", job.worker_id, _hire(job).worker)
