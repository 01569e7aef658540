"""Wolt: the forms of its URLs and titles, and the matcher bound to them."""

from collections.abc import Iterable

from enrichment.matching import Place, SearchResult, Verdict
from enrichment.matching.listings import Site
from enrichment.matching.matcher import choose
from enrichment.providers.base import Provider
from enrichment.providers.wolt.titles import read_listing
from enrichment.providers.wolt.urls import parse_venue_page, venue_url

SITE = Site("wolt.com", parse_venue_page, read_listing)


def match(place: Place, results: Iterable[SearchResult]) -> Verdict:
    return choose(place, results, SITE)


WOLT = Provider(name="wolt", site=SITE.host, match=match, venue_url=venue_url)
