from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse

from enrichment.backends import catalog


class SaysIfCatalogIsEmpty(admin.ModelAdmin[Any]):
    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        may_see = request.method == "GET" and self.has_view_permission(request)
        if may_see and catalog.is_used_and_empty():
            messages.warning(request, catalog.EMPTY_NOTICE)
        return super().changelist_view(request, *args, **kwargs)
