"""Moving a job's words and photos into its decision, and back.

The row that is left is private and says nothing, so the feed, the map, alerts, caches and any
later reader have nothing to leave out.
"""

from collections import defaultdict
from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from aroundu.core.languages import in_default
from enrichment import links
from jobs.models import (
    Decision,
    Job,
    KeptBid,
    Moderation,
    Notification,
    NotificationKind,
    Visibility,
    titles,
)
from jobs.moderation import photos
from jobs.notifications import alerts
from jobs.signals import sync_after_commit

MOVED = ("title", "description", "cancel_reason", "visibility")
_OFFERS = (NotificationKind.JOB_NEARBY, NotificationKind.JOB_INVITATION)


def lock(job_id: int) -> Job | None:
    return Job.objects.select_for_update(no_key=True).filter(pk=job_id).first()


def take_out(job: Job, decision: Decision, state: Moderation, now: datetime) -> None:
    """The caller holds the job, and saves the decision."""
    if not job.moderation:
        decision.quote = f"{job.title}\n\n{job.description}".strip()
        decision.kept["job"] = {name: getattr(job, name) for name in MOVED}
        photos.keep(decision, job.photos)
        if job.place:
            links.make_private(request_id=job.place_request_id, place=job.place)
    nothing = {"description": "", "cancel_reason": "", "photos": None}
    title = in_default(titles.MODERATED[state])
    _write(job, now, moderation=state, title=title, visibility=Visibility.PRIVATE, **nothing)
    photos.end_links(job.client_id, decision.photos)


def put_back(job: Job, decision: Decision, now: datetime) -> None:
    words = decision.kept["job"]
    # A verdict since may have given one.
    reason = {"cancel_reason": job.cancel_reason or words["cancel_reason"]}
    _write(job, now, moderation="", photos=photos.renew_links(decision.photos), **words | reason)


def take_out_titles(decision: Decision) -> None:
    """From the rows that outlive the job."""
    alerts.keep_from_copying_title(decision.target_id)
    # Read, so that nothing mails or pushes a job that cannot be opened.
    offers = _notifications(decision).filter(kind__in=_OFFERS, read=False)
    decision.kept.setdefault("unreadOffers", []).extend(offers.values_list("pk", flat=True))
    offers.update(read=True)
    for name, (rows, stand_in) in _copies(decision).items():
        ids_by_title = defaultdict(list, decision.kept.get(name, {}))
        copies = rows.exclude(job_title=stand_in)
        for pk, title in copies.values_list("pk", "job_title"):
            ids_by_title[title].append(pk)
        decision.kept[name] = ids_by_title
        copies.update(job_title=stand_in)


def put_back_titles(decision: Decision) -> None:
    _notifications(decision).filter(pk__in=decision.kept.get("unreadOffers", [])).update(read=False)
    for name, (rows, _) in _copies(decision).items():
        for title, ids in decision.kept.get(name, {}).items():
            rows.filter(pk__in=ids).update(job_title=title)


def _notifications(decision: Decision) -> QuerySet[Notification]:
    author_id = decision.subject_id
    of_job = Notification.objects.filter(title_author_id=author_id, job_id=decision.target_id)
    return of_job.exclude(user=author_id)


def _copies(decision: Decision) -> dict[str, tuple[QuerySet, str]]:
    bids = KeptBid.objects.filter(title_author_id=decision.subject_id, job_id=decision.target_id)
    return {
        "notifications": (_notifications(decision), ""),
        "keptBids": (bids, in_default(titles.MODERATED[Moderation.REMOVED])),
    }


def _write(job: Job, now: datetime, **columns: Any) -> None:
    columns["updated_at"] = now
    Job.objects.filter(pk=job.pk).update(**columns)
    for name, value in columns.items():
        setattr(job, name, value)
    sync_after_commit([job.pk])
