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
    blocks = _between(actor, [dealing])
    if any(_shows(block, actor, dealing) for block in blocks):
        raise _blocked()
    return any(block.blocked_id == actor.pk for block in blocks)


def require_none(*, actor: User, job: Job, worker_id: int) -> None:
    """For a step that cannot be withheld. Blocking takes back a hidden job's acceptance, so its
    worker is not left to find the block by confirming.
    """
    if withholds(actor=actor, job=job, worker_id=worker_id):
        raise _blocked()


def shown_as_stopped(viewer: User, dealings: Collection[Dealing]) -> set[Dealing]:
    """For `allowedActions`, in one query."""
    blocks = _between(viewer, dealings)
    return {each for each in dealings if any(_shows(block, viewer, each) for block in blocks)}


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


def _shows(block: Block, user: User, dealing: Dealing) -> bool:
    other_id = block.blocked_id if block.blocker_id == user.pk else block.blocker_id
    covers = block.job_id == dealing.job_id if block.job_id else not dealing.is_veiled
    return covers and other_id == dealing.other_id


def _blocked() -> Forbidden:
    return Forbidden("blocked", "One of you has blocked the other.")


def _between(user: User, dealings: Collection[Dealing]) -> list[Block]:
    if not dealings:
        return []
    others = {each.other_id for each in dealings}
    either_way = Q(blocker=user, blocked__in=others) | Q(blocked=user, blocker__in=others)
    covering = Q(job=None) | Q(job__in={each.job_id for each in dealings})
    return list(Block.objects.filter(either_way, covering))
