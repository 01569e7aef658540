"""Whom a user may look up by id. To them, anyone else does not exist."""

from django.db.models import Exists, OuterRef, Q

from aroundu.accounts.models import User
from jobs.hiring import rules
from jobs.models import Bid, Block, Hire, Job, Message


def known_user(viewer: User, user_id: int) -> User:
    """A suspended user is still known, or the moment that they vanished would match their jobs'."""
    users = User.objects.filter(pk=user_id, deleted_at=None)
    if user_id != viewer.pk:
        is_staff = Exists(User.objects.filter(pk=viewer.pk, is_staff=True))
        users = users.filter(is_staff | _has_met(viewer) | _shows_themselves())
    if user := users.first():
        return user
    raise rules.no_such("user")


def _has_met(viewer: User) -> Q:
    them = OuterRef("pk")
    bid_for_viewer = Bid.objects.filter(worker=them, client=viewer, is_withheld=False)
    named_client = Bid.objects.filter(worker=viewer, client=them, job__hide_exact_location=False)
    # Confirming names a hidden job's client, however the hire then ends.
    confirmed = Hire.objects.filter(worker=viewer, client=them, confirmed_at__isnull=False)
    blocked = Block.objects.filter(blocker=viewer, blocked=them, job=None, origin=None)
    # A message outlives its bid.
    wrote = Message.objects.filter(
        recipient=viewer, sender=them, sender_was_hidden=False, is_withheld=False
    )
    ways = (bid_for_viewer, named_client, confirmed, blocked, wrote)
    return Q(*map(Exists, ways), _connector=Q.OR)


def _shows_themselves() -> Exists:
    return Exists(
        Job.objects.filter(client=OuterRef("pk"), status=rules.OPEN, hide_exact_location=False)
    )
