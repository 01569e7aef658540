from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from aroundu.core import outbox
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import RetryOnly
from aroundu.core.models import OutboxItem


class StuckFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("stuck", "Stuck")]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        return queryset.filter(failures__gt=0) if self.value() else queryset


@admin.register(OutboxItem)
class OutboxAdmin(RetryOnly, ServiceAdmin, QuickAdmin):
    menu_name = "Outbox"
    list_display = ["id", "kind", "added", "due", "failures", "last_error"]
    list_filter = [StuckFilter]
    fields = ["kind", "owner", "payload", "added", "due", "failures", "last_error"]
    actions = ["retry_now"]

    def buttons_for(self, request: HttpRequest, obj: OutboxItem) -> dict[str, str]:
        return {"retry_now": "Retry now"}

    @admin.action(description="Retry now", permissions=["change"])
    def retry_now(self, request: HttpRequest, queryset: QuerySet) -> None:
        self.do_each(request, self.chosen(request, queryset), outbox.retry, done="Queued")

    def added(self, item: OutboxItem) -> str | None:
        return when(item.created_at)

    def due(self, item: OutboxItem) -> str | None:
        return when(item.due_at)
