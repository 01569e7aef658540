"""Following the feed. A page costs the same however many events there are."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain, islice

from django.db.models import QuerySet

from aroundu.core.errors import Gone
from aroundu.core.languages import t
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
        if after is None:
            found = self.events(after=positions.oldest_kept(now), at_a_time=size + 1)
        else:
            found = self.events(after=after, at_a_time=size + 1, checked_at=now)
        events = list(islice(found, size + 1))
        return events[:size], len(events) > size

    def events(
        self, *, after: int, at_a_time: int, checked_at: datetime | None = None
    ) -> Iterator[shapes.EventJson]:
        """With `checked_at`, `after` must be an event's id, and nothing since may have expired."""
        while True:
            # With the batch of `after` itself, which usually shows at no cost that it is known.
            batches = self._batches_from(after, at_a_time + 1)
            if checked_at:
                _require_no_gap(batches, after, checked_at)
                if not (batches and _holds(batches[0], after)):
                    self._require_known(after, checked_at)
            entries = chain.from_iterable(map(shapes.entries_of, batches))
            unseen = (entry for entry in entries if entry.position > after)
            while some := list(islice(unseen, at_a_time)):
                yield from (event for _, event in shapes.with_events(some))
            if len(batches) <= at_a_time:
                return
            after = batches[-1].position or after

    def _require_known(self, after: int, now: datetime) -> None:
        """Every id that was given out lies in a batch, unless that has been pruned or lost."""
        batch = EventBatch.objects.filter(position__gte=after).order_by("position").first()
        if batch and (not batch.row_ids or _holds(batch, after)):
            return
        if not batch and after > positions.at(now + timedelta(days=1)):
            raise positions.not_an_id()
        if after >= positions.oldest_kept(now):
            detail = t(
                "This event was undone when the site was restored from a backup. Read your jobs "
                "afresh, and follow again with no `after`."
            )
            raise Gone("events_lost", detail, "after")

    def _batches_from(self, position: int, limit: int) -> list[EventBatch]:
        first, *others = (each[:limit] for each in self._in_order(position))
        return list(
            first.union(*others, all=True).order_by("position")[:limit] if others else first
        )

    def _in_order(self, position: int) -> list[QuerySet[EventBatch]]:
        """A range of one value, which is also sorted by, holds the planner to that value's index.

        With `=` it may walk everyone's events, in the hope of meeting enough that match.
        """
        batches, client = EventBatch.objects.filter(position__gte=position), self.client_id
        if self.actions:
            theirs = batches if client is None else batches.filter(client_id=client)
            return [
                theirs.filter(action__range=(action, action)).order_by("action", "position")
                for action in self.actions
            ]
        if client is None:
            return [batches.order_by("position")]
        return [batches.filter(client_id__range=(client, client)).order_by("client_id", "position")]


def _holds(batch: EventBatch, position: int) -> bool:
    return 0 <= (batch.position or 0) - position < len(batch.row_ids)


def _require_no_gap(batches: list[EventBatch], after: int, now: datetime) -> None:
    """An old `after` is good for as long as nothing that followed it has expired."""
    following = next((batch for batch in batches if batch.position != after), None)
    if following and (not following.row_ids or (following.position or 0) < positions.expired(now)):
        detail = t(
            "Some events after this one are no longer kept. "
            "Read your jobs afresh, and follow again with no `after`."
        )
        raise Gone("events_expired", detail, "after")
