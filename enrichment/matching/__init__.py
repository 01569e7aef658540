"""Which search result, if any, is a place's page on a site. Pure: no database and no network."""

from enrichment.matching.matcher import match
from enrichment.matching.text import fold
from enrichment.matching.types import Candidate, Place, SearchResult, Verdict
from enrichment.matching.wolt import venue_url

__all__ = ["Candidate", "Place", "SearchResult", "Verdict", "fold", "match", "venue_url"]
