"""What a block stops between a job's client and a worker.

One rule keeps a block from naming a hidden job's client: nothing that the worker sees on such a job
depends on who the client is. So a blocked worker's bid or message is taken there as usual, and
withheld from the client. `jobs.notifications.muting` applies the rule to the client's text.
"""

from typing import NamedTuple

from aroundu.accounts.models import User
from aroundu.core.errors import Forbidden
from aroundu.core.languages import t
from aroundu.core.postgres import locks
from jobs.hiring import privacy
from jobs.models import Job

# Besides messages. Whatever ends a bid or a hire, or carries a confirmed one on, is never stopped.
JOB_ACTIONS = {"bid", "confirm"}
BID_ACTIONS = {"edit", "accept"}

# The blocks that hold between two users on a job, to be formatted with SQL for the three ids.
BETWEEN = """blocks block
    WHERE (block.blocker_id, block.blocked_id) IN (({one}, {other}), ({other}, {one}))
      AND (block.job_id IS NULL OR block.job_id = {job})"""
# `Dealing.is_stopped_by`, for the worker of a `bid`, who has not confirmed.
IS_SHOWN_AS_STOPPED = f"""EXISTS (
    SELECT FROM (SELECT client_id, hide_exact_location FROM jobs WHERE id = bid.job_id LIMIT 1) its,
        {BETWEEN.format(one="bid.worker_id", other="its.client_id", job="bid.job_id")}
        AND (block.job_id IS NOT NULL OR NOT its.hide_exact_location))"""
_BLOCKS = "SELECT job_id, blocked_id FROM " + BETWEEN.format(one="%s", other="%s", job="%s")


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
    locks.hold(_pair(one_id, other_id))


def withholds(*, actor: User, job: Job, worker_id: int) -> bool:
    """Whether what the actor writes must be kept from the other party, with no sign of it.

    A block that the actor may know of raises instead. Call this after every other check, or a
    request that must fail would test for a block.
    """
    dealing = Dealing.of(actor, job, worker_id)
    pair = actor.pk, dealing.other_id
    blocks = locks.hold_and_read(_pair(*pair), _BLOCKS, [*pair, *reversed(pair), job.pk])
    if any(dealing.is_stopped_by(job_id) for job_id, _ in blocks):
        raise _blocked()
    return any(blocked_id == actor.pk for _, blocked_id in blocks)


def require_none(*, actor: User, job: Job, worker_id: int) -> None:
    """For a step that cannot be withheld. Blocking takes back a hidden job's acceptance, so its
    worker is not left to find the block by confirming.
    """
    if withholds(actor=actor, job=job, worker_id=worker_id):
        raise _blocked()


def _blocked() -> Forbidden:
    return Forbidden("blocked", t("One of you has blocked the other."))


def _pair(one_id: int, other_id: int) -> str:
    return f"pair {min(one_id, other_id)} {max(one_id, other_id)}"
