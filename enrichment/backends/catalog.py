from dataclasses import asdict

from django.conf import settings
from django.db import OperationalError, connection, transaction
from psycopg.errors import QueryCanceled

from enrichment import providers
from enrichment.backends import errors
from enrichment.backends.base import SearchBackend
from enrichment.backends.catalog_terms import wanted_for
from enrichment.matching import Place, SearchResult, Verdict
from enrichment.models import CatalogVenue
from enrichment.providers import Provider

# Refusing is the matcher's job, and it must see a chain's other branches.
MAX_VENUES = 20
# How many venues are read for each of `Wanted.anywhere`, so that the world's size costs little.
MAX_VENUES_ANYWHERE = 30

NO_VENUES = Verdict(None, "The catalog is empty of this site's venues, so no place can get a link.")

# The planner prices comparing two arrays like two numbers, and would read a small table whole.
_SETTINGS = """
    SELECT set_config('statement_timeout', %s, true), set_config('enable_seqscan', 'off', true)
"""
# DISTINCT would read every venue. This steps through the index from one country to the next.
_COUNTRIES = """
    WITH RECURSIVE seen (country) AS (
        SELECT min(country) FROM catalog_venues WHERE site = %(site)s
        UNION ALL
        SELECT (
            SELECT min(country) FROM catalog_venues WHERE site = %(site)s AND country > seen.country
        ) FROM seen WHERE country IS NOT NULL
    )
    SELECT country FROM seen WHERE country IS NOT NULL
"""
# Not `=`, which would tempt the planner to read a site's every venue through the countries' index.
_OF_SITE = "site IS NOT DISTINCT FROM %(site)s"
# The fewer venues nearby have a term, the more it weighs, so "pizza" crowds nothing out.
# Of venues that weigh the same, the one with the least else in its name comes first.
_VENUES = f"""
    WITH elsewhere AS (
        SELECT id FROM unnest(%(anywhere)s::text[]) AS needed, LATERAL (
            SELECT id FROM catalog_venues
            WHERE terms @> string_to_array(needed, ' ') AND {_OF_SITE}
            LIMIT %(limit_anywhere)s
        ) AS some_venues
    ), shared AS (
        SELECT id, length(name) AS length, count(*) OVER (PARTITION BY term COLLATE "C") AS venues
        FROM catalog_venues, unnest(terms) AS term
        WHERE (regions && %(regions)s::text[] AND terms && %(terms)s::text[]
               OR id = ANY(ARRAY(SELECT id FROM elsewhere)))
          AND {_OF_SITE} AND term = ANY(%(terms)s::text[] || %(hints)s::text[])
    ), best AS (
        SELECT id, length, sum(1 / sqrt(venues))::real AS weight
        FROM shared GROUP BY id, length ORDER BY weight DESC, length, id LIMIT %(limit)s
    )
    SELECT name, city, url, address, latitude, longitude
    FROM best JOIN catalog_venues USING (id) ORDER BY weight DESC, length, id
"""


class CatalogBackend(SearchBackend):
    """Searches the venues loaded with `import_venues`. It needs no key or network."""

    def search(self, place: Place, *, site: str, timeout: float) -> list[SearchResult]:
        label = next((p.label for p in providers.known().values() if p.site == site), "")
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                milliseconds = str(max(1, int(timeout * 1000)))
                cursor.execute(_SETTINGS, [milliseconds])
                cursor.execute(_COUNTRIES, {"site": site})
                wanted = wanted_for(place, [country for (country,) in cursor.fetchall()])
                limits = {"limit": MAX_VENUES, "limit_anywhere": MAX_VENUES_ANYWHERE}
                cursor.execute(_VENUES, asdict(wanted) | limits | {"site": site})
                return [_result(label, *row) for row in cursor.fetchall()]
        except OperationalError as error:
            if isinstance(error.__cause__, QueryCanceled):
                raise errors.SearchTimeout(f"No answer within {timeout:.3g} s.") from error
            raise errors.Unreachable("The database could not be reached.") from error

    def judge(self, place: Place, results: list[SearchResult], provider: Provider) -> Verdict:
        if not results and not _has_venues(provider):
            return NO_VENUES
        return super().judge(place, results, provider)


def empty_notice() -> str:
    """What to tell an operator if a site is switched on and the catalog has none of its venues."""
    used = providers.enabled().values() if settings.WOLT_SEARCH_BACKEND == "catalog" else []
    labels = " or ".join(provider.label for provider in used if not _has_venues(provider))
    return labels and (
        f"The catalog is empty for {labels}, so no place can get a link there. Load a list of "
        "venues with `aroundu import_venues FILE`, or set WOLT_SEARCH_BACKEND to a web search. "
        "See docs/wolt-links.md."
    )


def _has_venues(provider: Provider) -> bool:
    return CatalogVenue.objects.filter(site=provider.site).exists()


def _result(
    label: str, name: str, city: str, url: str, address: str, *position: float | None
) -> SearchResult:
    title = " | ".join(filter(None, [name, city, label]))
    latitude, longitude = position
    return SearchResult(title, url, address, latitude, longitude, in_directory=True, city=city)
