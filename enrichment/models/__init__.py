from enrichment.models.catalog import CatalogVenue, ImportedPlace
from enrichment.models.catalog_change import CatalogChange
from enrichment.models.gate import SearchGate
from enrichment.models.lookup import Attempt, Lookup, Miss, Pin, Source, Status
from enrichment.models.request import Interest, LinkRequest

__all__ = [
    "Attempt",
    "CatalogChange",
    "CatalogVenue",
    "ImportedPlace",
    "Interest",
    "LinkRequest",
    "Lookup",
    "Miss",
    "Pin",
    "SearchGate",
    "Source",
    "Status",
]
