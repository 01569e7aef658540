from django.contrib import admin

from aroundu.core.admin.read_only import ReadOnly
from aroundu.core.postgres.any_case import in_any_case
from enrichment.admin.notice import SaysIfCatalogIsEmpty
from enrichment.models import CatalogVenue, ImportedPlace


@admin.register(ImportedPlace)
class ImportedPlaceAdmin(ReadOnly, SaysIfCatalogIsEmpty):
    list_display = ["place_id", "name", "city", "country", "address"]
    search_fields = ["place_id", *in_any_case("name", "city")]


@admin.register(CatalogVenue)
class CatalogVenueAdmin(ReadOnly, SaysIfCatalogIsEmpty):
    list_display = ["name", "city", "address", "url"]
    list_filter = ["site"]
    search_fields = [*in_any_case("name", "city"), "url"]
