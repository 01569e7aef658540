"""Work that must follow a commit, kept as rows until it is done.

An item is done for an owner, and waits in a lane. One thread at a time works on a lane, and owners
take turns. A Celery message only wakes a worker, and a sweep finds what no message announced.
"""

from aroundu.core.outbox.kind import TASK, Kind, NewItem, Payload, Step, kinds, retry
from aroundu.core.outbox.leases import Lease
from aroundu.core.outbox.outside import LaneKind, OutsideKind, idempotency_key, outside_call, sweep

__all__ = [
    "TASK",
    "Kind",
    "LaneKind",
    "Lease",
    "NewItem",
    "OutsideKind",
    "Payload",
    "Step",
    "idempotency_key",
    "kinds",
    "outside_call",
    "retry",
    "sweep",
]
