from django.contrib import admin

from enrichment.admin.base import ReadOnly
from enrichment.models import CatalogVenue, ImportedPlace


@admin.register(ImportedPlace)
class ImportedPlaceAdmin(ReadOnly, admin.ModelAdmin[ImportedPlace]):
    list_display = ["place_id", "name", "city", "country", "address"]
    search_fields = ["place_id", "name", "city"]


@admin.register(CatalogVenue)
class CatalogVenueAdmin(ReadOnly, admin.ModelAdmin[CatalogVenue]):
    list_display = ["name", "city", "address", "url"]
    search_fields = ["name", "city", "url"]
