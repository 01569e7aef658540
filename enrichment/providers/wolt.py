from enrichment.matching.wolt import SITE
from enrichment.providers.base import Provider

WOLT = Provider.of("wolt", SITE)
