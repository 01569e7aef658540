from dataclasses import asdict

from django.conf import settings
from django.db import OperationalError, connection, transaction
from psycopg.errors import QueryCanceled

from enrichment.backends import errors
from enrichment.backends.base import SearchBackend
from enrichment.backends.catalog_terms import wanted_for
from enrichment.matching import Place, SearchResult, Verdict
from enrichment.models import CatalogVenue
from enrichment.providers import Provider
from enrichment.providers.wolt import WOLT

# Refusing is the matcher's job, and it must see a chain's other branches.
MAX_VENUES = 20
# How many venues are read for each of `Wanted.anywhere`, so that the world's size costs little.
MAX_VENUES_ANYWHERE = 30

NO_VENUES = Verdict(None, "The catalog is empty, so no place can get a Wolt link.")
EMPTY_NOTICE = (
    f"{NO_VENUES.reason} Load a list of venues with `aroundu import_wolt_venues FILE`, "
    "or set WOLT_SEARCH_BACKEND to a web search. See docs/wolt-links.md."
)

# The planner prices comparing two arrays like two numbers, and would read a small table whole.
_SETTINGS = """
    SELECT set_config('statement_timeout', %s, true), set_config('enable_seqscan', 'off', true)
"""
# DISTINCT would read every venue. This steps through the index from one country to the next.
_COUNTRIES = """
    WITH RECURSIVE seen (country) AS (
        SELECT min(country) FROM catalog_venues
        UNION ALL
        SELECT (SELECT min(country) FROM catalog_venues WHERE country > seen.country)
        FROM seen WHERE country IS NOT NULL
    )
    SELECT country FROM seen WHERE country IS NOT NULL
"""
# The fewer venues nearby have a term, the more it weighs, so "pizza" crowds nothing out.
# Of venues that weigh the same, the one with the least else in its name comes first.
_VENUES = """
    WITH elsewhere AS (
        SELECT id FROM unnest(%(anywhere)s::text[]) AS needed, LATERAL (
            SELECT id FROM catalog_venues WHERE terms @> string_to_array(needed, ' ')
            LIMIT %(limit_anywhere)s
        ) AS some_venues
    ), shared AS (
        SELECT id, length(name) AS length, count(*) OVER (PARTITION BY term COLLATE "C") AS venues
        FROM catalog_venues, unnest(terms) AS term
        WHERE (regions && %(regions)s::text[] AND terms && %(terms)s::text[]
               OR id = ANY(ARRAY(SELECT id FROM elsewhere)))
          AND term = ANY(%(terms)s::text[] || %(hints)s::text[])
    ), best AS (
        SELECT id, length, sum(1 / sqrt(venues))::real AS weight
        FROM shared GROUP BY id, length ORDER BY weight DESC, length, id LIMIT %(limit)s
    )
    SELECT name, city, url, address, latitude, longitude
    FROM best JOIN catalog_venues USING (id) ORDER BY weight DESC, length, id
"""


class CatalogBackend(SearchBackend):
    """Searches the venues loaded with `import_wolt_venues`. It needs no key or network."""

    def search(self, place: Place, *, site: str, timeout: float) -> list[SearchResult]:
        if site != WOLT.site:
            return []
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                milliseconds = str(max(1, int(timeout * 1000)))
                cursor.execute(_SETTINGS, [milliseconds])
                cursor.execute(_COUNTRIES)
                wanted = wanted_for(place, [country for (country,) in cursor.fetchall()])
                limits = {"limit": MAX_VENUES, "limit_anywhere": MAX_VENUES_ANYWHERE}
                cursor.execute(_VENUES, asdict(wanted) | limits)
                return [
                    SearchResult(title_of(name, city), url, address, lat, lon, in_directory=True)
                    for name, city, url, address, lat, lon in cursor.fetchall()
                ]
        except OperationalError as error:
            if isinstance(error.__cause__, QueryCanceled):
                raise errors.SearchTimeout(f"No answer within {timeout:.3g} s.") from error
            raise errors.Unreachable("The database could not be reached.") from error

    def judge(self, place: Place, results: list[SearchResult], provider: Provider) -> Verdict:
        if not results and provider.site == WOLT.site and not CatalogVenue.objects.exists():
            return NO_VENUES
        return super().judge(place, results, provider)


def title_of(name: str, city: str) -> str:
    return " | ".join(filter(None, [name, city, "Wolt"]))


def is_used_and_empty() -> bool:
    is_used = settings.ENABLE_WOLT_ENRICHMENT and settings.WOLT_SEARCH_BACKEND == "catalog"
    return is_used and not CatalogVenue.objects.exists()
