"""Work that must follow a commit, kept as rows until it is done.

A Celery message only wakes a worker, and a sweep finds what no message announced. Each kind is
done by one worker at a time, so a slow mail server ties up one thread and no other kind.
"""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any

import structlog
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from aroundu.core.background import after_commit, enqueue
from aroundu.core.models import ERROR_LENGTH, OutboxItem
from aroundu.core.postgres import locks

log = structlog.get_logger(__name__)

TASK = "outbox.deliver"
# After this long a task makes way for the others in its queue.
TURN_SECONDS = 2
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 300

Payload = dict[str, Any]

kinds: dict[str, "Queue"] = {}


class Queue(ABC):
    """The items of one kind, and a way to work through them."""

    def __init__(self, name: str) -> None:
        self.name = name
        kinds[name] = self

    def wake(self) -> None:
        enqueue(TASK, self.name)

    @abstractmethod
    def has_due(self) -> bool: ...

    @abstractmethod
    def deliver(self) -> None: ...


class Kind(Queue):
    """One sort of work.

    `step` does a bounded part of an item, and returns the payload of what is left, or None. What it
    writes commits together with that progress. If it raises, the item alone waits and is retried.
    """

    def __init__(self, name: str, step: Callable[[Payload], Payload | None]) -> None:
        super().__init__(name)
        self.step = step

    def add(self, **payload: Any) -> None:
        """Call it in the transaction that makes the work necessary."""
        OutboxItem.objects.create(kind=self.name, payload=payload)
        after_commit(self.wake)

    def schedule(self, items: Iterable[tuple[datetime, Payload]]) -> None:
        """As `add`, for many items, each with the time at which it is due. The sweep finds them."""
        OutboxItem.objects.bulk_create(
            OutboxItem(kind=self.name, due_at=due_at, payload=payload) for due_at, payload in items
        )

    def waiting(self, **payload: Any) -> QuerySet[OutboxItem]:
        return OutboxItem.objects.filter(kind=self.name, lane=None, payload__contains=payload)

    def due(self) -> QuerySet[OutboxItem]:
        return OutboxItem.objects.filter(kind=self.name, lane=None, due_at__lte=timezone.now())

    def has_due(self) -> bool:
        return self.due().exists()

    def deliver(self) -> None:
        """Work through the items that are due, for one turn."""
        turn_ends = time.monotonic() + TURN_SECONDS
        while self._take_a_step():
            if time.monotonic() > turn_ends:
                self.wake()
                return

    def _take_a_step(self) -> bool:
        item = None
        try:
            with transaction.atomic(durable=True):
                if not locks.try_to_hold(f"outbox {self.name}"):
                    return False
                if not (item := self.due().order_by("due_at").first()):
                    return False
                row = OutboxItem.objects.filter(pk=item.pk)
                if (rest := self.step(item.payload)) is None:
                    row.delete()
                else:
                    # To the back of the line, so that a long item holds up no short one.
                    row.update(payload=rest, failures=0, last_error="", due_at=timezone.now())
        except Exception as error:
            if item is None:
                raise
            _postpone(item, error)
        return True


def sweep() -> None:
    for kind in kinds.values():
        if kind.has_due():
            kind.wake()


def retry(item: OutboxItem) -> None:
    OutboxItem.objects.filter(pk=item.pk).update(due_at=timezone.now())
    after_commit(enqueue, TASK, item.kind)


def _postpone(item: OutboxItem, error: Exception) -> None:
    # Only the type: the text of a mail server's refusal quotes the address.
    log.warning("outbox_item_failed", kind=item.kind, item=item.pk, error=type(error).__name__)
    wait = min(FIRST_WAIT_SECONDS * 2**item.failures, LONGEST_WAIT_SECONDS)
    OutboxItem.objects.filter(pk=item.pk).update(
        failures=item.failures + 1,
        last_error=repr(error)[:ERROR_LENGTH],
        due_at=timezone.now() + timedelta(seconds=wait),
    )
