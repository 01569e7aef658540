"""A user's list of blocks. `jobs.hiring.blocking` says what they stop."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from aroundu.accounts.models import User
from aroundu.accounts.services.users import lock_open_account
from aroundu.core import clock
from aroundu.core.errors import Conflict, Invalid
from jobs import limits
from jobs.hiring import blocking, rules
from jobs.hiring.locking import locked_job
from jobs.models import Block
from jobs.reading import jobs, profiles
from jobs.reading.shapes import Json


@transaction.atomic
def block_user(*, blocker: User, user_id: int) -> Block:
    lock_open_account(blocker)
    return _add(blocker, profiles.known_user(user_id).pk, job_id=None, attr="userId")


def block_client_of(*, blocker: User, job_id: int, now: datetime) -> Block:
    """A client whom the job hides is blocked on that job alone, or their others would show who."""
    seen = jobs.readable(blocker, job_id, now=now)
    only_on = job_id if seen.is_veiled else None
    with transaction.atomic():
        lock_open_account(blocker)
        with locked_job(job_id, actor=blocker, now=now) as job:
            return _add(blocker, job.client_id, job_id=only_on, attr="jobId")


def unblock_user(*, blocker: User, user_id: int) -> None:
    _remove(blocker, blocked=user_id, job=None)


def unblock_client_of(*, blocker: User, job_id: int) -> None:
    _remove(blocker, job=job_id)


def made_by(blocker: User) -> QuerySet[Block]:
    return Block.objects.filter(blocker=blocker).select_related("blocked")


def describe(block: Block) -> Json:
    is_named = block.job_id is None
    return {
        "userId": block.blocked_id if is_named else None,
        "name": block.blocked.name if is_named else None,
        "jobId": block.job_id,
        "createdAt": clock.iso(block.created_at),
    }


def _add(blocker: User, user_id: int, *, job_id: int | None, attr: str) -> Block:
    """Blocking twice is blocking once. The blocker's row lock makes the count hold."""
    if user_id == blocker.pk:
        raise Invalid("invalid", "You cannot block yourself.", attr)
    blocking.hold_pair(blocker.pk, user_id)
    theirs = Block.objects.filter(blocker=blocker)
    if block := theirs.filter(blocked=user_id, job=job_id).first():
        return block
    if theirs.count() >= limits.BLOCKS_PER_USER:
        detail = f"You can have up to {limits.BLOCKS_PER_USER:,} blocks. Lift one first."
        raise Conflict("too_many_blocks", detail)
    return Block.objects.create(blocker=blocker, blocked_id=user_id, job_id=job_id)


def _remove(blocker: User, **which: int | None) -> None:
    if not Block.objects.filter(blocker=blocker, **which).delete()[0]:
        raise rules.no_such("block")
