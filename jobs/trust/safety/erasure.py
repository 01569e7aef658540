"""Erasing an account ends neither a report nor a block of it. Each is kept only while needed."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.core.postgres.batches import in_batches
from aroundu.photos import files
from jobs import limits
from jobs.models import Block, Report, ReportKind, ReportOutcome, Review
from jobs.moderation import suspensions
from jobs.trust.safety import outcomes, reports

_WAITING = Report.objects.filter(closed_at=None)


def forget_user(*, user: User, now: datetime) -> None:
    """The caller saves `user`, and has yet to erase their address and the reviews of them."""
    Block.objects.filter(blocker=user).delete()
    # Whatever address the account has now is the one that its blocks go on holding for, and that
    # staff can still bar when they come to a report.
    is_reported = user.email_verified and _WAITING.filter(accused=user).exists()
    if is_reported or Block.objects.filter(blocked=user, origin=None).exists():
        user.inbox_digest = email_addresses.inbox_digest(user.email)
    Block.objects.filter(blocked=user).exclude(origin=None).delete()

    reports.made_by(user).filter(reporter=None).update(name="", email="")
    Report.objects.filter(Q(reporter=user) | Q(accused=user)).update(awaits_erasure=True)
    # Anyone may have reported a review of the user, and the report holds a copy.
    of_user = Review.objects.filter(subject=user)
    Report.objects.filter(
        accused__in=of_user.values("author"),  # For the index.
        kind=ReportKind.REVIEW,
        target_id__in=of_user.values("pk"),
    ).update(awaits_erasure=True)


def keeps_photo(photo_id: int) -> bool:
    return Report.objects.filter(photo_ids__isnull=False, photo_ids__contains=[photo_id]).exists()


def prune(*, now: datetime) -> None:
    # Anyone can send these, and staff would have to dismiss each.
    waited_since = now - timedelta(days=limits.EMPTY_NOTICE_DAYS)
    for batch in in_batches(_WAITING.filter(accused=None, created_at__lt=waited_since)):
        outcomes.close(batch, outcome=ReportOutcome.DISMISSED, staff=None, now=now)

    kept_since = now - timedelta(days=limits.REPORT_KEEP_DAYS)
    old = Report.objects.filter(closed_at__lt=kept_since)
    for batch in in_batches(old.filter(photo_ids__isnull=False)):
        with transaction.atomic():
            files.remove_unless_needed({pk for each in batch for pk in each.photo_ids or ()})
            batch.update(photo_ids=None)
    for batch in in_batches(old.filter(awaits_erasure=True)):
        batch.delete()
    erased = User.objects.filter(is_active=False, deleted_at__isnull=False).exclude(inbox_digest="")
    is_blocked = Exists(Block.objects.filter(blocked=OuterRef("pk")))
    is_reported = Exists(_WAITING.filter(accused=OuterRef("pk")))
    forgotten = erased.exclude(is_blocked | is_reported).exclude(suspensions.bars_its_inbox(now))
    forgotten.update(inbox_digest="", email_verified_at=None)
