from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import badge, link, users_text, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from aroundu.photos.cells import thumbnails
from jobs.models import Message, Report, ReportKind
from jobs.trust.safety import reports

MESSAGES_SHOWN = 10
PAGES: dict[str, str] = {
    ReportKind.JOB: "jobs_job_change",
    ReportKind.USER: "accounts_user_change",
    ReportKind.REVIEW: "jobs_review_change",
}


class QueueFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("all", "All")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        unchosen, *others = super().choices(changelist)
        yield from [{**unchosen, "display": "Open"}, *others]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        return queryset if self.value() else queryset.filter(closed_at=None)


@admin.register(Report)
class ReportAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    list_display = ["id", "state", "of", "against", "excerpt", "by", "sent"]
    list_select_related = ()
    list_filter = [QueueFilter]
    id_lookups = ("accused",)
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("reporter", "accused")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        context = {
            ReportKind.MESSAGE: ["photos", "of_job", "before"],
            ReportKind.REVIEW: ["of_job"],
        }
        what = ["of", "said", *context.get(obj and obj.kind, [])]
        return ["state", "sent", "by", "why", *what, "against", "others"]

    def buttons_for(self, request: HttpRequest, obj: Report) -> dict[str, str]:
        # Not "Close", which is Django's own button for leaving the page.
        return {} if obj.closed_at else {"close": "Resolve"}

    @admin.action(description="Resolve selected reports", permissions=["change"])
    def close(self, request: HttpRequest, queryset: QuerySet) -> None:
        def close_one(report: Report) -> None:
            reports.close(report_id=report.pk, now=timezone.now())

        self.do_each(request, self.chosen(request, queryset), close_one, done="Resolved")

    def state(self, report: Report) -> str:
        return badge("Resolved") if report.closed_at else badge("Open", "warning")

    @admin.display(description="reported")
    def of(self, report: Report) -> str:
        name = f"{report.get_kind_display()} {report.target_id}"
        return link(PAGES[report.kind], report.target_id, name) if report.kind in PAGES else name

    @admin.display(description="it read")
    def said(self, report: Report) -> str:
        return users_text(report.quote)

    def photos(self, report: Report) -> str:
        refs = Message.objects.filter(pk=report.target_id).values_list("photos", flat=True).first()
        return thumbnails(refs) or self.get_empty_value_display()

    @admin.display(description="job")
    def of_job(self, report: Report) -> str:
        return link("jobs_job_change", report.job_id, report.job_id)

    @admin.display(description="messages before it")
    def before(self, report: Report) -> str:
        bid = Message.objects.filter(pk=report.target_id).values("bid")
        earlier = Message.objects.filter(bid__in=bid, pk__lt=report.target_id).order_by("-pk")
        shown = list(earlier.select_related("sender")[:MESSAGES_SHOWN])
        lines = [
            (each.sender, when(each.created_at), users_text(each.text), thumbnails(each.photos))
            for each in shown
        ]
        listed = format_html_join("", "<p><b>{}</b>, {}</p>{}{}", reversed(lines))
        return listed or self.get_empty_value_display()

    def against(self, report: Report) -> str:
        return link("accounts_user_change", report.accused_id, report.accused)

    @admin.display(description="reports against them")
    def others(self, report: Report) -> str:
        url = f"{self.url_of('changelist')}?state=all&accused={report.accused_id}"
        count = Report.objects.filter(accused=report.accused_id).count()
        return format_html('<a href="{}">{} in all</a>', url, count)

    @admin.display(description="reason")
    def excerpt(self, report: Report) -> str:
        return users_text(report.reason, most=60)

    @admin.display(description="reason")
    def why(self, report: Report) -> str:
        return users_text(report.reason)

    def by(self, report: Report) -> str:
        return link("accounts_user_change", report.reporter_id, report.reporter)

    def sent(self, report: Report) -> str | None:
        return when(report.created_at)
