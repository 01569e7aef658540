"""The catalog's own search, on a file of venues that is never stored."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from django.conf import settings
from django.db import connection, transaction

from aroundu.core.files import Table
from enrichment.backends.catalog import CatalogBackend
from enrichment.catalog import records
from enrichment.catalog.columns import located_rows
from enrichment.matching import Place, SearchResult
from enrichment.models import CatalogVenue


def read_venues(table: Table) -> list[CatalogVenue]:
    names = [column.name for column in table.columns]
    venues = [
        CatalogVenue(**dict(zip(names, values, strict=True))) for _, *values in located_rows(table)
    ]
    table.problems.raise_if_any()
    return venues


@contextmanager
def trial_catalog(
    venues: list[CatalogVenue], site: str
) -> Iterator[Callable[[Place], list[SearchResult]]]:
    """A temporary table of the same name hides the real one, from this transaction only."""
    name = CatalogVenue._meta.db_table
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"CREATE TEMPORARY TABLE {name} (LIKE {name} INCLUDING ALL)")
        records.write_venues(venues)
        cursor.execute(f"ANALYZE {name}")
        yield partial(CatalogBackend().search, site=site, timeout=settings.WOLT_SEARCH_TIMEOUT)
        transaction.set_rollback(True)
