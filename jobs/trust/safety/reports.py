"""Reports to staff. A user can report only what they can see, and learns nothing by doing so."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from aroundu.accounts.models import User
from aroundu.accounts.services.users import hold_account_open
from aroundu.core import clock
from aroundu.core.errors import Invalid
from aroundu.core.languages import t
from jobs.hiring import rules
from jobs.models import Bid, Message, Report, ReportKind, Review
from jobs.reading import jobs, people
from jobs.trust.safety import content, outcomes
from jobs.trust.shapes import ReportJson


def report(*, reporter: User, kind: str, target_id: int, reason: str, now: datetime) -> Report:
    found = _can_see(reporter, kind, target_id, now) and content.of(kind, target_id)
    if not found:
        raise rules.no_such(kind)
    if found.accused_id == reporter.pk:
        raise Invalid("invalid", t("You cannot report yourself, or what you wrote."), f"{kind}Id")
    with transaction.atomic():
        hold_account_open(reporter)
        made = Report.objects.create(
            reporter=reporter, kind=kind, target_id=target_id, reason=reason, **found._asdict()
        )
        outcomes.send_receipt(made)
    return made


def made_by(user: User) -> QuerySet[Report]:
    """With the notices that gave their address, if they have shown that it is theirs."""
    notices = Q(email=user.email) if user.email_verified else Q()
    return Report.objects.filter(Q(reporter=user) | notices)


def describe(report: Report) -> ReportJson:
    """For its reporter: what they sent, and nothing of whom it accuses."""
    target: Any = {f"{report.kind}Id": report.target_id}
    return {
        "id": report.pk,
        **target,
        "reason": report.reason,
        "outcome": report.outcome or None,
        "createdAt": clock.iso(report.created_at),
    }


def _can_see(user: User, kind: str, pk: int, now: datetime) -> bool:
    match kind:
        case ReportKind.JOB:
            return bool(jobs.readable(user, pk, now=now))
        case ReportKind.USER:
            return bool(people.known_user(user, pk))
        case ReportKind.BID:
            return Bid.objects.known_to(user).filter(pk=pk).exists()
        case ReportKind.MESSAGE:
            return Message.objects.known_to(user).filter(pk=pk).exists()
        case ReportKind.REVIEW:
            of_them = Review.objects.published(now).filter(subject=user)
            return (Review.objects.on_profiles(now) | of_them).filter(pk=pk).exists()
    return True  # A photo's id cannot be guessed, so whoever has it was shown the photo.
