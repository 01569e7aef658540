"""Looks up an operator's file of places. It needs no worker, and counts against no user."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor

from django.db import connection, transaction
from django.utils import timezone

from aroundu.core.files import Progress, Table, quoted
from enrichment.catalog.columns import place_rows
from enrichment.lookups import assignment, runner
from enrichment.matching import Place
from enrichment.models import ImportedPlace, Lookup
from enrichment.places import Described, details_of
from enrichment.providers import Provider

# No more are queued at a time, so that a user's lookup never waits for the whole file.
BATCH_SIZE = 16
THREADS = 8
POLL_SECONDS = 0.05


def read_places(*, table: Table, progress: Progress) -> list[Described]:
    places = []
    first: dict[str, tuple[int, Described]] = {}
    for row, place_id, *details in place_rows(table, progress):
        place = Described(place_id, Place(*details))
        first_row, earlier = first.setdefault(place_id, (row, place))
        if earlier == place:
            places.append(place)
        else:
            where = f"{table.problems.unit} {first_row}"
            message = f"{quoted(place_id)} is also in {where}, with other details. Keep one."
            table.problems.add(row, message, column="place_id")
    table.problems.raise_if_any()
    return places


def resolve(
    *, places: Sequence[Described], provider: Provider
) -> Iterator[tuple[Described, Lookup]]:
    """Each place with its settled lookup, in order. Call it outside any transaction."""
    with ThreadPoolExecutor(THREADS) as threads:
        for start in range(0, len(places), BATCH_SIZE):
            batch = places[start : start + BATCH_SIZE]
            wanted = {place.place_id: place for place in batch}
            settled: dict[str, Lookup] = {}
            # Once, unless a lookup is erased with its asker's account just now.
            while missing := {key: wanted[key] for key in wanted if key not in settled}:
                settled |= _settle(_queue(missing, provider), threads)
            yield from ((place, settled[place.place_id]) for place in batch)


@transaction.atomic
def _queue(places: dict[str, Described], provider: Provider) -> list[int]:
    """The answers are kept like imported places', unless an import describes the id otherwise."""
    overruled = {
        row.place_id
        for row in ImportedPlace.objects.filter(place_id__in=places)
        if Described(row.place_id, details_of(row)).key("") != places[row.place_id].key("")
    }
    lookups, _ = assignment.find_or_queue(
        provider=provider,
        places=places,
        imported=set(places) - overruled,
        asker_id=None,
        now=timezone.now(),
    )
    return [lookup.pk for lookup in lookups]


def _settle(ids: list[int], threads: Executor) -> dict[str, Lookup]:
    """Run those that no worker has taken, and wait for the others."""
    rows = Lookup.objects.filter(pk__in=ids).defer("candidates", "reason")
    while True:
        lookups = list(rows.all())
        if not (queued := [lookup.pk for lookup in lookups if lookup.queued_at]):
            return {lookup.place_id: lookup for lookup in lookups}
        connection.close()  # The threads may need the whole pool.
        if not sum(threads.map(_run, queued)):
            time.sleep(POLL_SECONDS)


def _run(lookup_id: int) -> bool:
    try:
        return runner.run_next(only=lookup_id)
    finally:
        connection.close()
