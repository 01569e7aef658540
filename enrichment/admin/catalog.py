from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.read_only import ReadOnly
from aroundu.core.postgres.any_case import in_any_case
from enrichment import providers
from enrichment.admin.notice import SaysIfCatalogIsEmpty
from enrichment.admin.provider_filter import ProviderFilter
from enrichment.models import CatalogVenue, ImportedPlace


@admin.register(ImportedPlace)
class ImportedPlaceAdmin(ReadOnly, SaysIfCatalogIsEmpty, QuickAdmin):
    list_display = ["place_id", "name", "city", "country", "address"]
    search_fields = ["place_id", *in_any_case("name", "city")]


class SiteFilter(ProviderFilter):
    title = parameter_name = "site"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(each.site, each.site) for each in providers.known().values()]


@admin.register(CatalogVenue)
class CatalogVenueAdmin(ReadOnly, SaysIfCatalogIsEmpty, QuickAdmin):
    list_display = ["name", "city", "address", "url"]
    list_filter = [SiteFilter]
    search_fields = [*in_any_case("name", "city"), "url"]
