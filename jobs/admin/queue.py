"""The moderation queue, and the list of every report behind it."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, re_path

from aroundu.core.admin.awaiting import Awaiting
from aroundu.core.admin.cells import badge, link, users_text, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from jobs.admin import queue_page
from jobs.models import Report, ReportKind
from jobs.trust.queue import listing
from jobs.trust.queue.things import Thing

TABS = {"": "Everything", "reported": "Reported", "held": "Held jobs", "appealed": "Appeals"}


class StateFilter(admin.SimpleListFilter):
    """Its presence in the address asks for reports one by one, in place of the queue."""

    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("all", "Every report"), ("open", "Open reports")]

    def choices(self, changelist: Any) -> Any:
        return list(super().choices(changelist))[1:]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        return queryset.filter(closed_at=None) if self.value() == "open" else queryset


@admin.register(Report)
class QueueAdmin(RetryOnly, QuickAdmin):
    menu_name = "Moderation queue"
    list_display = ["id", "state", "of", "against", "excerpt", "by", "sent"]
    list_select_related = ()
    list_filter = [StateFilter]
    id_lookups = ("accused",)
    actions = None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def awaiting(self, request: HttpRequest) -> list[Awaiting]:
        counts = listing.counts()._asdict()
        return [Awaiting(TABS[sort], counts[sort], f"show={sort}") for sort in listing.SORTS]

    def get_urls(self) -> list[URLPattern]:
        thing = rf"^(?P<kind>{'|'.join(ReportKind.values)})/(?P<target_id>[0-9]{{1,18}})/$"
        guarded = self.admin_site.admin_view
        return [
            re_path(thing, guarded(self.thing_view), name="queue_thing"),
            path("copy/<str:signed>/", guarded(self.photo_view), name="queue_photo"),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if StateFilter.parameter_name in request.GET:
            return super().changelist_view(request, extra_context)
        self._require_view(request)
        sort = request.GET["show"] if request.GET.get("show") in TABS else ""
        counts = dict(zip(TABS, listing.counts(), strict=True))
        page = Paginator(range(counts[sort]), listing.PAGE_SIZE).get_page(request.GET.get("p"))
        context = {
            **self.admin_site.each_context(request),
            "title": self.menu_name,
            "tabs": [(name, label, counts[name]) for name, label in TABS.items()],
            "sort": sort,
            "page": page,
            "entries": listing.page(page.number, sort=sort),
        }
        return TemplateResponse(request, "admin/jobs/report/queue.html", context)

    def thing_view(self, request: HttpRequest, kind: str, target_id: str) -> HttpResponse:
        self._require_view(request)
        return queue_page.respond(request, Thing(kind, int(target_id)))

    def photo_view(self, request: HttpRequest, signed: str) -> HttpResponse:
        self._require_view(request)
        return queue_page.photo(request, signed)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        report = kwargs["obj"]
        return queue_page.show(request, Thing(report.kind, report.target_id), report=report)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["reason"]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("reporter", "accused")

    def _require_view(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied

    def state(self, report: Report) -> str:
        if report.closed_at:
            return badge(report.get_outcome_display())
        return badge("Open", "warning")

    @admin.display(description="reported")
    def of(self, report: Report) -> str:
        return link("jobs_report_change", report.pk, Thing(report.kind, report.target_id))

    def against(self, report: Report) -> str | None:
        accused = report.accused
        return link("accounts_user_change", accused.pk, accused) if accused else None

    @admin.display(description="reason")
    def excerpt(self, report: Report) -> str:
        return users_text(report.reason, most=60)

    def by(self, report: Report) -> str:
        if report.reporter:
            return link("accounts_user_change", report.reporter_id, report.reporter)
        return users_text(f"Notice: {report.email}")

    def sent(self, report: Report) -> str | None:
        return when(report.created_at)
