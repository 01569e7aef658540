"""Telling a decision's subject what was decided, why, and how to contest it."""

from django.utils import timezone
from django.utils.text import Truncator

from aroundu.accounts import suspended_links
from aroundu.core import mail, outbox
from jobs.models import Decision, DecisionKind, NotificationKind
from jobs.notifications import inbox, wording

EXCERPT_LENGTH = 200


def tell(decision: Decision, news: NotificationKind) -> None:
    """The mail goes whether or not they want notifications by mail."""
    if decision.subject.deleted_at:
        return
    job_id = decision.job_id if decision.kind == DecisionKind.JOB else None
    inbox.send([(decision.subject_id, job_id, news)])
    queue_mail(decision, news)


def queue_mail(decision: Decision, news: NotificationKind) -> None:
    MAILS.add(user_id=decision.subject_id, decision_id=decision.pk, news=news)


def _send(payload: outbox.Payload) -> None:
    only = Decision.objects.filter(pk=payload["decision_id"], subject__deleted_at=None)
    if (decision := only.select_related("subject").first()) is None:
        return
    user, link = decision.subject, mail.page_link("decisions")
    if not user.is_active:
        link += f"?token={suspended_links.token_for(user)}"
    kind = payload["news"]
    # An address that is not verified may be a stranger's, so it gets none of the user's words.
    excerpt = Truncator(decision.quote).chars(EXCERPT_LENGTH) if user.email_verified else ""
    words = {"kind": kind, "news": wording.WORDINGS[kind].title, "excerpt": excerpt}
    mail.send("decision", to=user, decision=decision, link=link, **words)
    if kind == NotificationKind.DECISION_MADE:
        only.filter(mailed_at=None).update(mailed_at=timezone.now())


MAILS = mail.MailKind("decision mail", _send)
