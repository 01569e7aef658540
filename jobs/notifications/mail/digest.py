"""The words of a mail of what is unread.

Of what users wrote it quotes only jobs' titles, which a hidden job shows too. Names and messages
are left to the page, which knows what the reader may see by then.
"""

import re
from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Max, Q, Value

from aroundu.accounts.models import User
from aroundu.accounts.services import unsubscribing
from aroundu.core import mail
from jobs.models import Message
from jobs.models import NotificationKind as Kind
from jobs.notifications import muting

MOST_JOBS = 20
MESSAGE = "MESSAGE"
WORDS = {
    MESSAGE: "You have a new message",
    Kind.JOB_NEARBY: "A new job matches your search",
    Kind.JOB_INVITATION: "You are invited to bid",
    Kind.BID_PLACED: "You have a new bid",
    Kind.BID_UPDATED: "A bid was changed",
    Kind.BID_WITHDRAWN: "A bid was withdrawn",
    Kind.BID_ACCEPTED: "Your bid was accepted, and you were asked to confirm",
    Kind.BID_REJECTED: "Your bid was not chosen",
    Kind.JOB_CONFIRMED: "The worker confirmed",
    Kind.JOB_DECLINED: "The worker declined",
    Kind.HANDSHAKE_TIMED_OUT: "The time to confirm ran out",
    Kind.JOB_STARTED: "Work has started",
    Kind.JOB_COMPLETED: "The job is complete",
    Kind.JOB_CANCELLED: "The job was cancelled",
    Kind.JOB_REMOVED: "Staff took down a job that you bid on",
    Kind.JOB_REOPENED: "The job is open again",
    Kind.PAYMENT_DUE: "A payment is due",
    Kind.JOB_PAID: "The payment has come in",
    Kind.TIP_RECEIVED: "You have a tip",
    Kind.PAYMENT_REFUNDED: "Money is on its way back to your card",
    Kind.PAID_OUT: "Your pay is on its way",
    Kind.PAYOUT_FAILED: "Your pay cannot reach you, so check your payout details",
    Kind.JOB_EXPIRED: "The job expired",
    Kind.BID_UNACCEPTED: "The client took back their acceptance",
    Kind.JOB_CHANGED: "The job has changed since your bid",
    Kind.JOB_FINISHED: "The worker says that the job is done",
    Kind.JOB_DISPUTED: "The job is disputed, and staff will settle it",
    Kind.JOB_REMINDER: "The job is waiting for its next step",
    Kind.JOB_STALLED: "Nothing has happened for long, and staff will look at the job",
    Kind.JOB_RESUMED: "Staff let the job go on",
    Kind.WORKER_LEFT: "The worker left the job, so it is open again",
    Kind.CHANGE_PROPOSED: "A new price or start waits for your answer",
    Kind.CHANGE_ACCEPTED: "Your change was accepted",
    Kind.CHANGE_DECLINED: "Your change was declined",
    Kind.CHANGE_WITHDRAWN: "A change was withdrawn",
    Kind.NO_SHOW_REPORTED: "You were reported as a no-show, which you can contest",
    Kind.NO_SHOW_CONTESTED: "The no-show that you reported is contested",
    Kind.NO_SHOW_DECIDED: "Staff have decided on the no-show",
    Kind.REVIEW_RECEIVED: "You have a new review",
}

# Line breaks would let a title pass for our own lines, and direction marks would reorder them.
_NOT_TEXT = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


class Letter(NamedTuple):
    subject: str
    text: str


class News(NamedTuple):
    job_id: int
    kind: str
    times: int
    at: datetime
    title: str


def write(user: User, *, since: datetime, until: datetime) -> Letter | None:
    news = unread(user, since, until)
    if not news:
        return None
    by_job = defaultdict(list)
    for each in sorted(news, key=lambda each: each.at):
        by_job[each.job_id].append(each)
    # One's own dealings come before alerts, of which there may be hundreds.
    jobs = sorted(by_job.values(), key=lambda job: (job[-1].kind == Kind.JOB_NEARBY, job[0].at))
    paragraphs = [_paragraph(job) for job in jobs[:MOST_JOBS]]
    if len(jobs) > MOST_JOBS:
        paragraphs.append(f"And {len(jobs) - MOST_JOBS:,} more:\n{mail.page_link('')}")
    paragraphs.append(f"To stop these mails:\n{unsubscribing.link_for(user)}\n")
    others = sum(each.times for each in news) - 1
    subject = f"AroundU: {WORDS[jobs[0][-1].kind]}" + (f" (and {others:,} more)" if others else "")
    return Letter(subject, "\n\n".join(paragraphs))


def unread(user: User, since: datetime, until: datetime) -> list[News]:
    is_unread = Q(read=False, created_at__gt=since, created_at__lte=until)
    notifications = user.notifications.filter(is_unread, kind__in=WORDS)
    messages = Message.objects.filter(is_unread, recipient=user)
    totals = Count("pk"), Max("created_at")
    of_kinds = notifications.values_list("job_id", "kind").annotate(*totals, Max("job_title"))
    of_jobs = messages.values_list("bid__job", Value(MESSAGE)).annotate(
        *totals, Max("bid__job__title")
    )
    news = [News(*row) for row in (*of_kinds, *of_jobs)]
    # A block may have come since, and a message's job may have been retitled.
    muted = muting.muted_jobs(user.pk, {each.job_id for each in news})
    return [each._replace(title="") if each.job_id in muted else each for each in news]


def _paragraph(job: list[News]) -> str:
    title = _NOT_TEXT.sub(" ", job[-1].title).strip()
    return "\n".join(
        [
            f'Job: "{title}"' if title else f"Job {job[0].job_id}",
            *(f"- {WORDS[n.kind]}" + (f" ({n.times:,} times)" if n.times > 1 else "") for n in job),
            mail.page_link(f"jobs/{job[0].job_id}"),
        ]
    )
