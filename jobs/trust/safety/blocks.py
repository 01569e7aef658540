"""A user's list of blocks. `jobs.hiring.blocking` says what they stop."""

from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet

from aroundu.accounts.models import User
from aroundu.accounts.services.users import lock_open_account
from aroundu.core import clock
from aroundu.core.errors import Conflict, Invalid
from jobs import limits
from jobs.hiring import bids, blocking, rules
from jobs.hiring.locking import locked_job
from jobs.models import Bid, BidStatus, Block, Job
from jobs.reading import jobs, people
from jobs.trust.shapes import BlockJson


@transaction.atomic
def block_user(*, blocker: User, user_id: int, now: datetime) -> Block:
    lock_open_account(blocker)
    blocked = people.known_user(blocker, user_id)
    _take_back_acceptances(blocker, blocked, now)
    return _add(blocker, blocked, job_id=None, attr="userId")


def block_client_of(*, blocker: User, job_id: int, now: datetime) -> Block:
    """A client whom the job hides is blocked on that job alone, or their others would show who."""
    seen = jobs.readable(blocker, job_id, now=now)
    only_on = job_id if seen.is_veiled else None
    with transaction.atomic():
        lock_open_account(blocker)
        with locked_job(job_id, actor=blocker, now=now) as job:
            return _add(blocker, job.client, job_id=only_on, attr="jobId")


def unblock_user(*, blocker: User, user_id: int) -> None:
    _remove(blocker, blocked=user_id, job=None)


def unblock_client_of(*, blocker: User, job_id: int) -> None:
    _remove(blocker, job=job_id)


def made_by(blocker: User) -> QuerySet[Block]:
    """Not their extensions to other accounts, which would tell the blocker who shares an inbox."""
    return Block.objects.filter(blocker=blocker, origin=None).select_related("blocked")


def describe(block: Block) -> BlockJson:
    is_named = block.job_id is None
    return {
        "userId": block.blocked_id if is_named else None,
        "name": block.blocked.name if is_named else None,
        "jobId": block.job_id,
        "createdAt": clock.iso(block.created_at),
    }


def extend_to_inbox(*, user: User, blocker: User | None = None) -> None:
    """Make the blocks of any account with this user's inbox hold for all that have it."""
    if not user.inbox_digest:
        return
    made = Block.objects.filter(blocked__inbox_digest=user.inbox_digest, origin=None)
    accounts = User.objects.filter(inbox_digest=user.inbox_digest, deleted_at=None).only("pk")
    copies = [
        Block(blocker_id=block.blocker_id, blocked=account, job_id=block.job_id, origin=block)
        for block in (made.filter(blocker=blocker) if blocker else made)
        for account in accounts
        if account.pk not in (block.blocker_id, block.blocked_id)
    ]
    Block.objects.bulk_create(copies, ignore_conflicts=True)


def _take_back_acceptances(client: User, worker: User, now: datetime) -> None:
    """On hidden jobs, where refusing the worker's confirmation would tell them whose job it is."""
    accepted = Bid.objects.filter(
        Q(worker=worker) | Q(worker__inbox_digest=worker.inbox_digest or None),
        status=BidStatus.SELECTED,
        client=client,
        job__status=rules.AWAITING,
        job__hide_exact_location=True,
    )
    for bid_id in accepted.order_by("job").values_list("pk", flat=True):
        with suppress(Conflict):  # The worker has just answered, or their time ran out.
            bids.unaccept_bid(client=client, bid_id=bid_id, now=now)


def _add(blocker: User, blocked: User, *, job_id: int | None, attr: str) -> Block:
    """Blocking twice is blocking once. The blocker's row lock makes the count hold."""
    if blocked == blocker:
        raise Invalid("invalid", "You cannot block yourself.", attr)
    blocking.hold_pair(blocker.pk, blocked.pk)
    if block := made_by(blocker).filter(blocked=blocked, job=job_id).first():
        return block
    if made_by(blocker).count() >= limits.BLOCKS_PER_USER:
        detail = f"You can have up to {limits.BLOCKS_PER_USER:,} blocks. Lift one first."
        raise Conflict("too_many_blocks", detail)
    which = {"blocker": blocker, "blocked": blocked, "job_id": job_id}
    Block.objects.filter(**which).delete()  # One that held only for the inbox.
    block = Block.objects.create(**which)
    extend_to_inbox(user=blocked, blocker=blocker)
    return block


@transaction.atomic
def _remove(blocker: User, **which: int | None) -> None:
    """Bids that the block withheld are delivered. Messages are not."""
    lock_open_account(blocker)
    if not (block := made_by(blocker).filter(**which).first()):
        raise rules.no_such("block")
    withheld = Bid.objects.filter(client=blocker, is_withheld=True)
    jobs_to_lock = Job.objects.filter(pk__in=withheld.values("job")).order_by("pk")
    list(jobs_to_lock.select_for_update(no_key=True).values("pk"))
    blocking.hold_pair(blocker.pk, block.blocked_id)
    block.delete()
    extend_to_inbox(user=block.blocked, blocker=blocker)
    freed = withheld.exclude(worker__in=Block.objects.filter(blocker=blocker).values("blocked"))
    freed.update(is_withheld=False)
