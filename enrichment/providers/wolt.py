from enrichment.matching import match, venue_url
from enrichment.providers.base import Provider

WOLT = Provider(name="wolt", site="wolt.com", match=match, venue_url=venue_url)
