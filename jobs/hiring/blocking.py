"""What a block stops between a job's client and a worker.

One rule keeps a block from naming a hidden job's client: nothing that the worker sees on such a job
depends on who the client is. So a blocked worker's bid or message is taken there as usual, and
withheld from the client. `jobs.notifications.muting` applies the rule to the client's text.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from aroundu.accounts.models import User
from aroundu.core.errors import Forbidden
from aroundu.core.postgres import locks
from jobs.hiring import privacy
from jobs.models import Bid, Block, Job

# Besides messages. Whatever ends a bid or a hire, or carries a confirmed one on, is never stopped.
JOB_ACTIONS = {"bid", "confirm"}
BID_ACTIONS = {"edit", "accept"}


class Dealing(NamedTuple):
    """A user's dealings with one other user, on one job."""

    job_id: int
    other_id: int
    is_veiled: bool  # The job hides the other from the user.

    @classmethod
    def of(cls, user: User, job: Job, worker_id: int) -> "Dealing":
        other_id = job.client_id if user.pk == worker_id else worker_id
        return cls(job.pk, other_id, privacy.hides_client(job, user.pk))

    def is_stopped_by(self, block_job_id: int | None) -> bool:
        """Whether the user may know that a block between the two, on that job or on all, holds."""
        return block_job_id == self.job_id if block_job_id else not self.is_veiled


def hold_pair(one_id: int, other_id: int) -> None:
    """Taken last, it puts a new block wholly before or after each thing that it would stop."""
    locks.hold(f"pair {min(one_id, other_id)} {max(one_id, other_id)}")


def withholds(*, actor: User, job: Job, worker_id: int) -> bool:
    """Whether what the actor writes must be kept from the other party, with no sign of it.

    A block that the actor may know of raises instead. Call this after every other check, or a
    request that must fail would test for a block.
    """
    dealing = Dealing.of(actor, job, worker_id)
    hold_pair(actor.pk, dealing.other_id)
    blocks = _between(actor, dealing)
    if any(dealing.is_stopped_by(block.job_id) for block in blocks):
        raise _blocked()
    return any(block.blocked_id == actor.pk for block in blocks)


def require_none(*, actor: User, job: Job, worker_id: int) -> None:
    """For a step that cannot be withheld. Blocking takes back a hidden job's acceptance, so its
    worker is not left to find the block by confirming.
    """
    if withholds(actor=actor, job=job, worker_id=worker_id):
        raise _blocked()


def bids_shown_as_stopped(bid_ids: Collection[int]) -> set[int]:
    """Those whose workers, none of whom is confirmed, may know of a block."""
    worker, client = OuterRef("worker"), OuterRef("job__client")
    blocks = Block.objects.filter(
        Q(blocker=worker, blocked=client) | Q(blocker=client, blocked=worker)
    )
    on_this_job = Q(Exists(blocks.filter(job=OuterRef("job"))))
    on_any_job = Q(Exists(blocks.filter(job=None)), job__hide_exact_location=False)
    stopped = Bid.objects.filter(on_this_job | on_any_job, pk__in=bid_ids)
    return set(stopped.values_list("pk", flat=True))


def _blocked() -> Forbidden:
    return Forbidden("blocked", "One of you has blocked the other.")


def _between(user: User, dealing: Dealing) -> list[Block]:
    other = dealing.other_id
    either_way = Q(blocker=user, blocked=other) | Q(blocker=other, blocked=user)
    return list(Block.objects.filter(either_way, Q(job=None) | Q(job=dealing.job_id)))
