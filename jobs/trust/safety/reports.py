"""Reports to staff. A user can report only what they can see, and learns nothing by doing so."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.accounts.services.users import hold_account_open
from aroundu.core import clock
from aroundu.core.errors import Conflict, Invalid
from jobs.hiring import rules
from jobs.models import Message, Report, ReportKind, Review
from jobs.reading import jobs, people
from jobs.trust.shapes import ReportJson


class Reported(NamedTuple):
    accused_id: int
    job_id: int | None
    quote: str


def report(*, reporter: User, kind: str, target_id: int, reason: str, now: datetime) -> Report:
    found = _FINDERS[kind](reporter, target_id, now)
    if found.accused_id == reporter.pk:
        raise Invalid("invalid", "You cannot report yourself, or what you wrote.", f"{kind}Id")
    with transaction.atomic():
        hold_account_open(reporter)
        return Report.objects.create(
            reporter=reporter, kind=kind, target_id=target_id, reason=reason, **found._asdict()
        )


def close(*, report_id: int, now: datetime) -> None:
    """The caller checks that staff have the permission."""
    if not Report.objects.filter(pk=report_id, closed_at=None).update(closed_at=now):
        raise Conflict("wrong_state", "It is already resolved.")


def describe(report: Report) -> ReportJson:
    """For its reporter: what they sent, and nothing of whom it accuses."""
    target: Any = {f"{report.kind}Id": report.target_id}
    return {
        "id": report.pk,
        **target,
        "reason": report.reason,
        "createdAt": clock.iso(report.created_at),
    }


def _job(reporter: User, job_id: int, now: datetime) -> Reported:
    record = jobs.readable(reporter, job_id, now=now).record
    text = "{title}\n\n{description}".format_map(record["public"])
    return Reported(record["clientId"], job_id, text.strip())


def _user(reporter: User, user_id: int, now: datetime) -> Reported:
    user = people.known_user(reporter, user_id)
    return Reported(user_id, None, f"{user.name}\n\n{user.bio}".strip())


def _message(reporter: User, message_id: int, now: datetime) -> Reported:
    theirs = Message.objects.known_to(reporter).filter(pk=message_id)
    if found := theirs.values_list("sender", "job_id", "text").first():
        return Reported(*found)
    raise rules.no_such("message")


def _review(reporter: User, review_id: int, now: datetime) -> Reported:
    seen = Review.objects.on_profiles(now) | Review.objects.published(now).filter(subject=reporter)
    if review := seen.filter(pk=review_id).first():
        text = f"{review.rating} of 5. {review.text}"
        return Reported(review.author_id, review.job_id, text.strip())
    raise rules.no_such("review")


_FINDERS: dict[str, Callable[[User, int, datetime], Reported]] = {
    ReportKind.JOB: _job,
    ReportKind.USER: _user,
    ReportKind.MESSAGE: _message,
    ReportKind.REVIEW: _review,
}
