"""Erasing an account ends neither a report nor a block of it. Each is kept only while needed."""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from jobs import limits
from jobs.models import Block, Report, ReportKind, Review
from jobs.moderation import suspensions


def forget_user(*, user: User, now: datetime) -> None:
    """The caller saves `user`, and has yet to erase their address and the reviews of them."""
    Block.objects.filter(blocker=user).delete()
    # Whatever address the account has now is the one that its blocks go on holding for.
    if Block.objects.filter(blocked=user, origin=None).exists():
        user.inbox_digest = email_addresses.inbox_digest(user.email)
    Block.objects.filter(blocked=user).exclude(origin=None).delete()

    Report.objects.filter(Q(reporter=user) | Q(accused=user)).update(awaits_erasure=True)
    # Anyone may have reported a review of the user, and the report holds a copy.
    of_user = Review.objects.filter(subject=user)
    Report.objects.filter(
        accused__in=of_user.values("author"),  # For the index.
        kind=ReportKind.REVIEW,
        target_id__in=of_user.values("pk"),
    ).update(awaits_erasure=True)


def prune(*, now: datetime) -> None:
    kept_since = now - timedelta(days=limits.REPORT_KEEP_DAYS)
    Report.objects.filter(awaits_erasure=True, closed_at__lt=kept_since).delete()
    erased = User.objects.filter(is_active=False, deleted_at__isnull=False).exclude(inbox_digest="")
    is_blocked = Exists(Block.objects.filter(blocked=OuterRef("pk")))
    erased.exclude(is_blocked).exclude(suspensions.bars_its_inbox(now)).update(inbox_digest="")
