"""What a block stops between a job's client and a worker, without naming a hidden job's client.

A worker who could see a block take effect on a hidden job would learn whose job it is. So there
their own block of a user stops only that user, and the client's block is shown nowhere in advance.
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


def hold_pair(one_id: int, other_id: int) -> None:
    """Taken last, it puts a new block wholly before or after each thing that it would stop."""
    locks.hold(f"pair {min(one_id, other_id)} {max(one_id, other_id)}")


def require_none(*, actor: User, job: Job, worker_id: int) -> None:
    """Call it after every other check, or a request that must fail would test for a block."""
    dealing = Dealing.of(actor, job, worker_id)
    hold_pair(actor.pk, dealing.other_id)
    for block in _between(actor, [dealing]):
        if not (dealing.is_veiled and block.blocker_id == actor.pk and block.job_id is None):
            raise Forbidden("blocked", "One of you has blocked the other.")


def shown_as_stopped(viewer: User, dealings: Collection[Dealing]) -> set[Dealing]:
    """For `allowedActions`, in one query."""
    blocks = {
        (block.blocked_id if block.blocker_id == viewer.pk else block.blocker_id, block.job_id)
        for block in _between(viewer, dealings)
    }
    return {
        each
        for each in dealings
        if (each.other_id, each.job_id) in blocks
        or ((each.other_id, None) in blocks and not each.is_veiled)
    }


def bids_shown_as_stopped(bid_ids: Collection[int]) -> set[int]:
    """The same for the workers of these bids, none of whom is confirmed."""
    worker, client = OuterRef("worker"), OuterRef("job__client")
    blocks = Block.objects.filter(
        Q(blocker=worker, blocked=client) | Q(blocker=client, blocked=worker)
    )
    on_this_job = Q(Exists(blocks.filter(job=OuterRef("job"))))
    on_any_job = Q(Exists(blocks.filter(job=None)), job__hide_exact_location=False)
    stopped = Bid.objects.filter(on_this_job | on_any_job, pk__in=bid_ids)
    return set(stopped.values_list("pk", flat=True))


def _between(user: User, dealings: Collection[Dealing]) -> list[Block]:
    if not dealings:
        return []
    others = {each.other_id for each in dealings}
    either_way = Q(blocker=user, blocked__in=others) | Q(blocked=user, blocker__in=others)
    covering = Q(job=None) | Q(job__in={each.job_id for each in dealings})
    return list(Block.objects.filter(either_way, covering))
