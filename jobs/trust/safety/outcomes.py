"""Closing reports, and the two mails that whoever made one gets: a receipt and the outcome.

Anyone can type a stranger's address. So these mails hold nothing that the sender chose, and an
address that nobody confirmed gets them for only a few reports.
"""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from aroundu.accounts.models import User
from aroundu.core import mail, outbox, rate_limits
from aroundu.core.errors import TooManyRequests
from jobs.models import NotificationKind, Report, ReportOutcome
from jobs.notifications import inbox


def send_receipt(report: Report) -> None:
    MAILS.add_all([_item("report_receipt", report.pk, report.reporter_id)])


@transaction.atomic
def close(
    reports: QuerySet[Report], *, outcome: ReportOutcome, staff: User | None, now: datetime
) -> None:
    """Those that are still open. The caller checks that staff have the permission."""
    still_open = reports.filter(closed_at=None).order_by("pk").select_for_update()
    reporters = dict(still_open.values_list("pk", "reporter"))
    Report.objects.filter(pk__in=reporters).update(outcome=outcome, closed_by=staff, closed_at=now)
    MAILS.add_all(_item("report_outcome", *each) for each in reporters.items())
    users = sorted(set(filter(None, reporters.values())))
    inbox.send([(pk, None, NotificationKind.REPORT_DECIDED) for pk in users])


def _item(template: str, report_id: int, reporter_id: int | None) -> outbox.NewItem:
    owner = reporter_id or 0
    return outbox.NewItem({"template": template, "report_id": report_id, "user_id": owner}, owner)


def _send(payload: outbox.Payload) -> None:
    report = Report.objects.select_related("reporter").filter(pk=payload["report_id"]).first()
    if report and (reader := _reader_of(report)):
        mail.send(
            payload["template"],
            to=reader,
            number=str(report.pk),
            has_acted=report.outcome == ReportOutcome.ACTED,
        )


def _reader_of(report: Report) -> User | mail.Reader | None:
    if user := report.reporter:
        may_mail = user.is_active and (user.email_verified or _allow_mail(report, user.email))
        return user if may_mail else None
    may_mail = bool(report.email) and _allow_mail(report, report.email)
    return mail.Reader(report.email, report.language) if may_mail else None


def _allow_mail(report: Report, address: str) -> bool:
    """A report counts once, for both mails. If its receipt was refused, its outcome asks again."""
    if not report.is_mail_allowed:
        try:
            with transaction.atomic():
                rate_limits.spend("receipts to an inbox", mail.inbox_of(address))
                rate_limits.spend("receipts", "the site")
                Report.objects.filter(pk=report.pk).update(is_mail_allowed=True)
        except TooManyRequests:
            return False
    return True


MAILS = mail.MailKind("report mail", _send)
