from typing import Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.db.models import QuerySet
from django.http import HttpRequest

from aroundu.core.admin.cells import link
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import Undeletable
from aroundu.core.admin.site import is_id
from aroundu.site import texts
from aroundu.site.models import Acceptance


class VersionFilter(admin.SimpleListFilter):
    title = parameter_name = "version"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(each), str(each)) for each in range(texts.terms_version() or 0, 0, -1)]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        version = self.value() or ""
        return queryset.filter(version=version) if is_id(version) else queryset


@admin.register(Acceptance)
class AcceptanceAdmin(Undeletable, QuickAdmin):
    menu_name = "Accepted terms"
    list_display = ["who", "version", "accepted_at"]
    fields = ["who", "version", "accepted_at"]
    list_display_links = None
    list_select_related = ()
    list_filter = [VersionFilter]
    search_fields = ["id"]
    search_help_text = "A user's id or email address."

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("user")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if not (term := get_user_model().objects.normalize_email(search_term)):
            return queryset, False
        return queryset.filter(**{"user" if is_id(term) else "user__email": term}), False

    def who(self, acceptance: Acceptance) -> str:
        return link("accounts_user_change", acceptance.user_id, acceptance.user)
