"""Which search result, if any, is a place's page on a site. Pure: no database and no network."""

from typing import TYPE_CHECKING, Any

from enrichment.matching.text import fold
from enrichment.matching.types import Candidate, Place, SearchResult, Verdict

if TYPE_CHECKING:
    from enrichment.providers.wolt import match, venue_url

__all__ = ["Candidate", "Place", "SearchResult", "Verdict", "fold", "match", "venue_url"]


def __getattr__(name: str) -> Any:
    """`match` and `venue_url` are Wolt's. They load late, as its provider imports this package."""
    if name not in ("match", "venue_url"):
        raise AttributeError(name)
    from enrichment.providers.wolt import match, venue_url

    return match if name == "match" else venue_url
