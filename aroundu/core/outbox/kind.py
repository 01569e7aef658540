"""A sort of work: adding its items, finding those that are due, and taking a step of one."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import structlog
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from psycopg.sql import quote

from aroundu.core import time_slice
from aroundu.core.background import after_commit, enqueue
from aroundu.core.backoff import backoff
from aroundu.core.models import ERROR_LENGTH, OutboxItem
from aroundu.core.postgres import locks, sql

log = structlog.get_logger(__name__)

TASK = "outbox.deliver"
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 300

Payload = dict[str, Any]
Step = Callable[[Payload], Payload | None]

kinds: dict[str, "Queue"] = {}

# It reads only the first item of each lane, however long the lanes are.
_DUE_LANES = """
    WITH RECURSIVE head (lane, owner, due_at) AS (
        SELECT -1::bigint, 0::bigint, NULL::timestamptz
        UNION ALL
        SELECT next.* FROM head, LATERAL (
            SELECT lane, owner, due_at FROM outbox WHERE kind = %(kind)s AND lane > head.lane
            ORDER BY lane, due_at LIMIT 1) next
    )
    SELECT head.lane, owner, coalesce(is_slow, false)
    FROM head LEFT JOIN outbox_leases lease ON kind = %(kind)s AND lease.lane = head.lane
    WHERE due_at <= %(now)s AND coalesce(until <= %(now)s, true)
    ORDER BY due_at
"""


class NewItem(NamedTuple):
    payload: Payload
    owner: int = 0
    lane: int | None = None  # None is the owner's own.
    due_at: datetime | None = None  # None is now.


class Lane(NamedTuple):
    number: int
    owner: int
    is_slow: bool


class Queue(ABC):
    """The items of one kind. `owned_by` is the payload's key for the id of the item's owner."""

    def __init__(self, name: str, *, owned_by: str = "") -> None:
        self.name, self.owned_by = name, owned_by
        self._served_at: dict[int, float] = {}
        kinds[name] = self

    def add(self, **payload: Any) -> None:
        """Call it in the transaction that makes the work necessary."""
        self.add_all([NewItem(payload, payload[self.owned_by] if self.owned_by else 0)])

    def add_all(self, items: Iterable[NewItem]) -> None:
        now = timezone.now()
        if OutboxItem.objects.bulk_create(
            OutboxItem(
                kind=self.name,
                owner=item.owner,
                lane=item.owner if item.lane is None else item.lane,
                payload=item.payload,
                due_at=item.due_at or now,
            )
            for item in items
        ):
            after_commit(self.wake)

    def insert_sql(self, select: str) -> str:
        """For adding items within a larger statement, which has the parameter `now`.

        `select` gives each item's owner, lane and payload. Follow it with `after_commit(wake)`.
        """
        return f"""
            INSERT INTO outbox (kind, created_at, due_at, owner, lane, payload)
            SELECT {quote(self.name)}, %(now)s, %(now)s, * FROM ({select}) item
        """

    def waiting(self, **payload: Any) -> QuerySet[OutboxItem]:
        items = OutboxItem.objects.filter(kind=self.name, payload__contains=payload)
        return items.filter(lane=payload[self.owned_by]) if self.owned_by in payload else items

    def in_lane(self, lane: int) -> QuerySet[OutboxItem]:
        return OutboxItem.objects.filter(kind=self.name, lane=lane)

    def due_in(self, lane: int) -> QuerySet[OutboxItem]:
        return self.in_lane(lane).filter(due_at__lte=timezone.now()).order_by("due_at", "pk")

    def due_lanes(self) -> list[Lane]:
        rows = sql.planned(_DUE_LANES, {"kind": self.name, "now": timezone.now()})
        return [Lane(*row) for row in rows]

    def wake(self) -> None:
        enqueue(TASK, self.name)

    def start(self) -> None:
        """What a worker does when it is woken."""
        self.deliver()

    def deliver(self) -> None:
        """Work through the items that are due, in this thread, for one time slice."""
        turns = self._take_turns()
        if time_slice.repeat(lambda: next(turns, False)):
            self.wake()

    @abstractmethod
    def take_turn(self, lane: int) -> bool:
        """False if there was nothing to do, or another thread has the lane."""

    def _take_turns(self) -> Iterator[bool]:
        """In rounds. The owner who was served longest ago goes first, whatever their backlog."""
        did_work = True
        while did_work:
            did_work, lanes = False, self.due_lanes()
            served_at = {lane.owner: self._served_at.get(lane.owner, 0) for lane in lanes}
            self._served_at = served_at
            for lane in sorted(lanes, key=lambda lane: served_at[lane.owner]):
                if self.take_turn(lane.number):
                    did_work, self._served_at[lane.owner] = True, time.monotonic()
                    yield True


class Kind(Queue):
    """Work in the database.

    `step` does a bounded part of an item, and returns the payload of what is left, or None. What it
    writes commits together with that progress. If it raises, the item alone waits and is retried.
    """

    def __init__(self, name: str, step: Step, *, owned_by: str = "") -> None:
        super().__init__(name, owned_by=owned_by)
        self.step = step

    def take_turn(self, lane: int) -> bool:
        item = None
        try:
            with transaction.atomic(durable=True):
                # This lock is the lane's lease. It ends with the transaction, even in a crash.
                if not locks.try_to_hold(f"outbox {self.name} {lane}"):
                    return False
                if not (item := self.due_in(lane).first()):
                    return False
                note_progress(item, self.step(item.payload))
        except Exception as error:
            if item is None:
                raise
            postpone(item, error)
        return True


def note_progress(item: OutboxItem, rest: Payload | None) -> None:
    row = OutboxItem.objects.filter(pk=item.pk)
    if rest is None:
        row.delete()
    else:
        # To the back of its lane, so that a long item holds up no short one.
        row.update(payload=rest, failures=0, last_error="", due_at=timezone.now())


def postpone(item: OutboxItem, error: Exception) -> None:
    # Only the type: the text of a mail server's refusal quotes the address.
    log.warning("outbox_item_failed", kind=item.kind, item=item.pk, error=type(error).__name__)
    wait = backoff(item.failures, first=FIRST_WAIT_SECONDS, longest=LONGEST_WAIT_SECONDS)
    OutboxItem.objects.filter(pk=item.pk).update(
        failures=item.failures + 1,
        last_error=repr(error)[:ERROR_LENGTH],
        due_at=timezone.now() + timedelta(seconds=wait),
    )


def retry(item: OutboxItem) -> None:
    OutboxItem.objects.filter(pk=item.pk).update(due_at=timezone.now())
    after_commit(enqueue, TASK, item.kind)
