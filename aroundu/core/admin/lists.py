"""Admin lists that stay quick at a million rows: no full count, and no query without an index."""

from functools import cached_property
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ORDER_VAR, PAGE_VAR, ChangeList
from django.core.paginator import Paginator
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst

from aroundu.core.admin.site import is_id
from aroundu.core.postgres import sql

COUNTED = 5000
_ESTIMATE = "SELECT reltuples::bigint FROM pg_class WHERE oid = %s::regclass"


def estimated_rows(model: type[Model]) -> int:
    """From PostgreSQL's statistics, to three figures."""
    [(estimate,)] = sql.planned(_ESTIMATE, [model._meta.db_table])
    return round(estimate, 3 - len(str(estimate)))


class CappedPaginator(Paginator):
    @cached_property
    def count(self) -> int:
        # In the list's own order, so that the count walks the same index as a page does.
        return self.object_list.values("pk")[:COUNTED].count()  # type: ignore[attr-defined]


class QuickChangeList(ChangeList):
    def get_ordering(self, request: HttpRequest, queryset: Any) -> list[Any]:
        """Django would sort by any column that the address names, offered or not."""
        self.params.pop(ORDER_VAR, None)
        return super().get_ordering(request, queryset)

    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        # Or the search box would present the capped count as the number of results.
        self.full_result_count = self.result_count

    @property
    def total(self) -> str:
        if self.result_count < COUNTED:
            return f"{self.result_count:,}"
        estimate = estimated_rows(self.model)
        if self.queryset.query.where or estimate < COUNTED:
            return f"{COUNTED:,} or more"
        return f"About {estimate:,}"

    @property
    def older_url(self) -> str | None:
        """From the last numbered page, the way on."""
        is_last = self.result_count >= COUNTED and self.page_num == self.paginator.num_pages
        if not is_last or self.model_admin.ordering != ["-id"]:
            return None
        return self.get_query_string({"id__lt": list(self.result_list)[-1].pk}, [PAGE_VAR])


class QuickAdmin(admin.ModelAdmin):
    """Newest first. A subclass's filters and search must each have an index."""

    ordering = ["-id"]
    sortable_by = ()
    list_per_page = 50
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    # Beside the filters, what an address may narrow the list by. Each takes an id.
    id_lookups: tuple[str, ...] = ()

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return QuickChangeList

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = capfirst(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        if lookup in ("id__lt", *self.id_lookups):
            return is_id(value)
        return lookup in [
            f"{each}__exact" if isinstance(each, str) else getattr(each, "parameter_name", None)
            for each in self.list_filter
        ]
