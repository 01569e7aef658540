"""Rows that staff selected for an action may have left the list before they confirm it."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst


class NamesMissingRows(admin.ModelAdmin):
    """The site puts this under every model's admin. Django would skip those rows in silence."""

    def response_action(
        self, request: HttpRequest, queryset: QuerySet, *args: Any, **kwargs: Any
    ) -> Any:
        if request.POST.get("select_across") != "1":
            selected = request.POST.getlist("_selected_action")
            listed = queryset.filter(pk__in=selected).values_list("pk", flat=True)
            name_missing(request, self.model, sorted({*selected} - {*map(str, listed)}))
        return super().response_action(request, queryset, *args, **kwargs)


def name_missing(request: HttpRequest, model: type[Model], ids: list[str]) -> None:
    existing = {*map(str, model._base_manager.filter(pk__in=ids).values_list("pk", flat=True))}
    kind = capfirst(model._meta.verbose_name)
    for pk in ids:
        fate = "has left this list" if pk in existing else "has been deleted"
        messages.warning(request, f"{kind} #{pk} {fate}, so nothing was done to it.")
