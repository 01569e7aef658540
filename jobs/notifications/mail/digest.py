"""What a mail of what is unread says.

Of what users wrote it quotes only jobs' titles, which a hidden job shows too. Names and messages
are left to the page, which knows what the reader may see by then.
"""

from collections import defaultdict
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, Max, Q, Value

from aroundu.accounts.models import User
from aroundu.accounts.services import unsubscribing
from aroundu.core import letters, mail
from jobs.models import Message
from jobs.models import NotificationKind as Kind
from jobs.notifications import muting
from jobs.notifications.message_titles import TITLE_FOR_RECIPIENT
from jobs.notifications.wording import MESSAGE, WORDINGS, describe

MOST_JOBS = 20
MAILED = [kind for kind, wording in WORDINGS.items() if wording.is_mailed]


class News(NamedTuple):
    job_id: int
    kind: str
    times: int
    at: datetime
    title: str


def values_for(user: User, *, since: datetime, until: datetime) -> dict[str, Any] | None:
    """For the template, if anything is unread."""
    news = unread(user, since, until)
    if not news:
        return None
    by_job = defaultdict(list)
    for each in sorted(news, key=lambda each: each.at):
        by_job[each.job_id].append(each)
    # One's own dealings come before alerts, of which there may be hundreds.
    jobs = sorted(by_job.values(), key=lambda job: (job[-1].kind == Kind.JOB_NEARBY, job[0].at))
    return {
        "headline": WORDINGS[jobs[0][-1].kind].title,
        "others": sum(each.times for each in news) - 1,
        "topics": [_topic(job) for job in jobs[:MOST_JOBS]],
        "more_topics": len(jobs[MOST_JOBS:]),
        "home": mail.page_link(""),
        "unsubscribe": unsubscribing.link_for(user),
    }


def unread(user: User, since: datetime, until: datetime) -> list[News]:
    is_unread = Q(read=False, created_at__gt=since, created_at__lte=until)
    notifications = user.notifications.filter(is_unread, kind__in=MAILED)
    messages = Message.objects.filter(is_unread, recipient=user)
    totals = Count("pk"), Max("created_at")
    of_kinds = notifications.values_list("job_id", "kind").annotate(*totals, Max("job_title"))
    of_jobs = messages.values_list("bid__job", Value(MESSAGE)).annotate(
        *totals, title=Max(TITLE_FOR_RECIPIENT)
    )
    news = [News(*row) for row in (*of_kinds, *of_jobs)]
    # A block may have come since, and a message's job may have been retitled.
    muted = muting.muted_jobs(user.pk, {each.job_id for each in news})
    return [each._replace(title="") if each.job_id in muted else each for each in news]


def _topic(job: list[News]) -> dict[str, Any]:
    last = job[-1]
    return {
        "job_id": last.job_id,
        "title": letters.one_line(last.title),
        "lines": [{"title": WORDINGS[each.kind].title, "times": each.times} for each in job],
        "link": describe(last.kind, last.job_id, last.title).link,
    }
