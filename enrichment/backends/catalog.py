from django.contrib.postgres.search import TrigramSimilarity, TrigramWordSimilarity
from django.db import OperationalError, connection, transaction
from django.db.models import Q
from psycopg.errors import QueryCanceled

from enrichment.backends import errors
from enrichment.backends.base import SearchBackend
from enrichment.matching import Place, SearchResult
from enrichment.models import CatalogVenue
from enrichment.places import consonants, searchable

MAX_VENUES = 20
# Loose on purpose: refusing is the matcher's job, and it must see a chain's other branches.
LEAST_LIKENESS = 0.35


class CatalogBackend(SearchBackend):
    """Searches the venues loaded with `import_wolt_venues`. It needs no key or network."""

    def search(self, place: Place, *, site: str, timeout: float) -> list[SearchResult]:
        name, sound = searchable(place.name), consonants(place.name)
        likeness = (
            TrigramWordSimilarity(name, "search_text")
            + TrigramWordSimilarity(sound, "search_text")
            + TrigramSimilarity("search_text", f"{name} {sound}")
            + TrigramWordSimilarity(searchable(place.city), "search_text")
            + TrigramSimilarity("address", place.address)
        )
        venues = CatalogVenue.objects.filter(
            Q(search_text__trigram_word_similar=name) | Q(search_text__trigram_word_similar=sound),
            url__startswith=f"https://{site}/",
        ).order_by(likeness.desc(), "id")
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute(
                    "SELECT set_config('statement_timeout', %s, true),"
                    " set_config('pg_trgm.word_similarity_threshold', %s, true)",
                    [str(max(1, int(timeout * 1000))), str(LEAST_LIKENESS)],
                )
                return [_as_result(venue) for venue in venues[:MAX_VENUES]]
        except OperationalError as error:
            if isinstance(error.__cause__, QueryCanceled):
                raise errors.SearchTimeout(f"No answer within {timeout:.3g} s.") from error
            raise errors.Unreachable("The database could not be reached.") from error


def _as_result(venue: CatalogVenue) -> SearchResult:
    title = " | ".join(filter(None, [venue.name, venue.city, "Wolt"]))
    return SearchResult(title=title, url=venue.url, snippet=venue.address)
