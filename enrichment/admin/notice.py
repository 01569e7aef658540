from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse

from enrichment.backends import catalog


class SaysIfCatalogIsEmpty(admin.ModelAdmin[Any]):
    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        may_see = request.method == "GET" and self.has_view_permission(request)
        if may_see and (notice := catalog.empty_notice()):
            messages.warning(request, notice)
        return super().changelist_view(request, *args, **kwargs)
