"""A user's list of blocks. `jobs.hiring.blocking` says what they stop."""

from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services.users import lock_open_account
from aroundu.core import clock
from aroundu.core.errors import Conflict, Invalid
from aroundu.core.languages import t, tn
from aroundu.core.postgres import sql
from jobs import limits
from jobs.hiring import bids, blocking, rules
from jobs.models import Bid, BidStatus, Block, Job
from jobs.reading import jobs, people
from jobs.trust.shapes import BlockJson

_EXTEND = """
    INSERT INTO blocks (blocker_id, blocked_id, job_id, origin_id, created_at)
    SELECT blocker_id, account.id, job_id, blocks.id, %(now)s
    FROM users named
    JOIN blocks ON blocked_id = named.id AND origin_id IS NULL
    JOIN users account ON account.inbox_digest = named.inbox_digest AND account.deleted_at IS NULL
    WHERE named.inbox_digest = %(inbox)s AND account.id NOT IN (blocker_id, blocked_id)
      AND (%(blocker)s IS NULL OR blocker_id = %(blocker)s)
    ON CONFLICT DO NOTHING
"""
_LOCK_JOBS_AND_FIND = """
    SELECT FROM jobs WHERE id = ANY (ARRAY(
        SELECT job_id FROM bids WHERE client_id = %(blocker)s AND is_withheld))
    ORDER BY id FOR NO KEY UPDATE;
    SELECT id, blocked_id, (SELECT nullif(inbox_digest, '') FROM users WHERE id = blocked_id)
    FROM blocks WHERE blocker_id = %(blocker)s AND origin_id IS NULL
      AND (job_id = %(job)s OR job_id IS NULL AND blocked_id = %(user)s)
"""
# Another of their blocks may cover the same inbox, so those are extended again.
_REMOVE = f"""
    DELETE FROM blocks WHERE blocker_id = %(blocker)s AND %(block)s IN (id, origin_id);
    {_EXTEND};
    UPDATE users SET has_blocks = false
    WHERE id = %(blocker)s AND NOT EXISTS (SELECT FROM blocks WHERE blocker_id = %(blocker)s);
    UPDATE bids SET is_withheld = false WHERE client_id = %(blocker)s AND is_withheld
      AND worker_id <> ALL (ARRAY(SELECT blocked_id FROM blocks WHERE blocker_id = %(blocker)s))
"""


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
        locked = Job.objects.select_for_update(no_key=True, of=["self"]).select_related("client")
        if not (job := locked.filter(pk=job_id).first()):
            raise rules.no_such("job")
        return _add(blocker, job.client, job_id=only_on, attr="jobId")


def unblock_user(*, blocker: User, user_id: int) -> None:
    _remove(blocker, user_id=user_id)


def unblock_client_of(*, blocker: User, job_id: int) -> None:
    _remove(blocker, job_id=job_id)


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
    if user.inbox_digest:
        whose = {"inbox": user.inbox_digest, "blocker": blocker and blocker.pk}
        sql.planned(_EXTEND, {**whose, "now": timezone.now()})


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
        raise Invalid("invalid", t("You cannot block yourself."), attr)
    blocking.hold_pair(blocker.pk, blocked.pk)
    which = {"blocker": blocker, "blocked": blocked, "job_id": job_id}
    earlier = Block.objects.filter(**which).first()
    if earlier and earlier.origin_id is None:
        return earlier
    if made_by(blocker).count() >= limits.BLOCKS_PER_USER:
        detail = tn(
            "You can have up to {count} block. Lift one first.",
            "You can have up to {count} blocks. Lift one first.",
            limits.BLOCKS_PER_USER,
        )
        raise Conflict("too_many_blocks", detail)
    if earlier:
        earlier.delete()  # It held only for the inbox.
    block = Block.objects.create(**which)
    extend_to_inbox(user=blocked, blocker=blocker)
    return block


@transaction.atomic
def _remove(blocker: User, *, user_id: int | None = None, job_id: int | None = None) -> None:
    """Bids that the block withheld are delivered. Messages are not."""
    lock_open_account(blocker)
    values = {"blocker": blocker.pk, "user": user_id, "job": job_id}
    if not (found := sql.planned(_LOCK_JOBS_AND_FIND, values)):
        raise rules.no_such("block")
    [(block_id, blocked_id, inbox)] = found
    blocking.hold_pair(blocker.pk, blocked_id)
    sql.planned(_REMOVE, values | {"block": block_id, "inbox": inbox, "now": timezone.now()})
