"""Following the feed. A page costs the same however many events there are."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain, islice

from django.conf import settings
from django.db.models import QuerySet

from aroundu.core.errors import Gone
from jobs.integrations.events import positions, publishing, shapes
from jobs.integrations.models import EventBatch


@dataclass(frozen=True, kw_only=True)
class Feed:
    client_id: int | None = None  # None is everyone's events.
    actions: Collection[str] = ()  # Empty is every kind.

    def page(
        self, *, after: int | None, size: int, now: datetime
    ) -> tuple[list[shapes.EventJson], bool]:
        """The events, and whether more follow."""
        publishing.publish(now=now)
        start = positions.oldest_kept(now) if after is None else after
        events = list(islice(self.events(after=start, at_a_time=size + 1), size + 1))
        # Last, so that it also notices what was pruned while we read.
        if after is not None:
            self._require_no_gap(after, now)
            self._require_known(after, now)
        return events[:size], len(events) > size

    def events(self, *, after: int, at_a_time: int) -> Iterator[shapes.EventJson]:
        while True:
            batches = self._batches(after, at_a_time)
            entries = chain.from_iterable(map(shapes.entries_of, batches))
            unseen = (entry for entry in entries if entry.position > after)
            while some := list(islice(unseen, at_a_time)):
                yield from (event for _, event in shapes.with_events(some))
            if len(batches) < at_a_time:
                return
            after = batches[-1].position or after

    def _require_no_gap(self, after: int, now: datetime) -> None:
        """An old `after` is good for as long as nothing that followed it has expired."""
        for batch in self._batches(after, 1):
            if not batch.row_ids or (batch.position or 0) < positions.expired(now):
                detail = (
                    f"Events are kept for {settings.EVENT_KEEP_DAYS:g} days, and some after this "
                    "one are gone. Read your jobs afresh, and follow again with no `after`."
                )
                raise Gone("events_expired", detail, "after")

    def _require_known(self, after: int, now: datetime) -> None:
        """Every id that was given out lies in a batch, unless that has been pruned or lost."""
        batch = EventBatch.objects.filter(position__gte=after).order_by("position").first()
        if batch and (not batch.row_ids or (batch.position or 0) - len(batch.row_ids) < after):
            return
        if not batch and after > positions.at(now + timedelta(days=1)):
            raise positions.not_an_id()
        if after >= positions.oldest_kept(now):
            detail = (
                "This event was undone when the site was restored from a backup. Read your jobs "
                "afresh, and follow again with no `after`."
            )
            raise Gone("events_lost", detail, "after")

    def _batches(self, after: int, limit: int) -> list[EventBatch]:
        first, *others = (each[:limit] for each in self._in_order(after))
        return list(
            first.union(*others, all=True).order_by("position")[:limit] if others else first
        )

    def _in_order(self, after: int) -> list[QuerySet[EventBatch]]:
        """A range of one value, which is also sorted by, holds the planner to that value's index.

        With `=` it may walk everyone's events, in the hope of meeting enough that match.
        """
        batches, client = EventBatch.objects.filter(position__gt=after), self.client_id
        if self.actions:
            theirs = batches if client is None else batches.filter(client_id=client)
            return [
                theirs.filter(action__range=(action, action)).order_by("action", "position")
                for action in self.actions
            ]
        if client is None:
            return [batches.order_by("position")]
        return [batches.filter(client_id__range=(client, client)).order_by("client_id", "position")]
