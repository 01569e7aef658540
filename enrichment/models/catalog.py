"""What operators import. Write it through `enrichment.catalog`, which makes it searchable."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models


class PlaceDetails(models.Model):
    """All that the matcher is told about a place."""

    name = models.CharField(max_length=200)
    city = models.CharField(max_length=100, blank=True)
    country = models.CharField(max_length=100, blank=True)
    address = models.CharField(max_length=300, blank=True)
    latitude = models.FloatField(null=True, blank=True)
    longitude = models.FloatField(null=True, blank=True)

    class Meta:
        abstract = True


class ImportedPlace(PlaceDetails):
    """A place that `/search` finds. Its details override whatever callers say about its id."""

    place_id = models.CharField(max_length=255, unique=True)
    search_text = models.TextField(editable=False)

    class Meta:
        db_table = "imported_places"
        indexes = [
            GinIndex(
                name="imported_places_trigrams", fields=["search_text"], opclasses=["gin_trgm_ops"]
            ),
            models.Index(name="imported_places_position", fields=["latitude", "longitude"]),
        ]

    def __str__(self) -> str:
        return f"{self.name} ({self.place_id})"


class CatalogVenue(models.Model):
    """A venue page that the `catalog` back end can return."""

    key = models.CharField(max_length=800, editable=False)
    site = models.CharField(max_length=200, default="wolt.com", editable=False)
    url = models.URLField(max_length=500)
    name = models.CharField(max_length=200)
    city = models.CharField(max_length=100, blank=True)
    address = models.CharField(max_length=300, blank=True)
    latitude = models.FloatField(null=True, blank=True)
    longitude = models.FloatField(null=True, blank=True)
    # What it is found by; see `enrichment.backends.catalog_terms`.
    country = models.CharField(max_length=3, editable=False)
    regions = ArrayField(models.TextField(), default=list, editable=False)
    terms = ArrayField(models.TextField(), default=list, editable=False)

    class Meta:
        db_table = "catalog_venues"
        indexes = [
            # Without `fastupdate`, no search has to read through a list of recent imports.
            GinIndex(name="catalog_venues_terms", fields=["regions", "terms"], fastupdate=False),
            models.Index(name="catalog_venues_country", fields=["site", "country"]),
        ]
        constraints = [models.UniqueConstraint(name="catalog_venues_key", fields=["key"])]

    def __str__(self) -> str:
        return self.name
