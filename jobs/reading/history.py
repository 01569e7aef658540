"""A job's history: all of it for the owner and staff, and their own part for a chosen worker."""

from datetime import datetime

from django.db.models import Q

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.errors import Forbidden
from aroundu.core.shapes import Page, money, page
from jobs.models import NOT_HISTORY, JobEvent, Party
from jobs.reading import jobs, records
from jobs.reading.answers import JobEventJson, PersonJson


def history_for(
    viewer: User, job_id: int, *, size: int, cursor: int | None, now: datetime
) -> Page[JobEventJson]:
    events = JobEvent.objects.filter(job_id=job_id).exclude(action__in=NOT_HISTORY)
    unnamed = set()
    if viewer.is_staff:
        records.one(job_id, now=now, cached=False)
    else:
        seen = jobs.readable(viewer, job_id, now=now)
        unnamed = {Party.STAFF, Party.CLIENT} if seen.is_veiled else {Party.STAFF}
        if seen.standing.party == Party.CLIENT:
            events = events.filter(is_withheld=False)
        else:
            if not seen.dealings.was_chosen:
                raise Forbidden("permission_denied", "Only the job's parties can read its history.")
            events = events.filter(Q(worker=viewer) | Q(worker=None))
    later = events.filter(pk__gt=cursor or 0).select_related("actor", "worker").order_by("pk")
    found = list(later[: size + 1])
    return page(found, size, lambda event: _shape(event, names_actor=event.party not in unnamed))


def _shape(event: JobEvent, *, names_actor: bool) -> JobEventJson:
    return {
        "id": event.pk,
        "action": event.action,
        "by": event.party,
        "actor": _person(event.actor) if names_actor else None,
        "worker": _person(event.worker),
        "price": money(event.price_amount, event.price_currency),
        "status": event.status,
        "createdAt": clock.iso(event.created_at),
    }


def _person(user: User | None) -> PersonJson | None:
    return {"id": user.pk, "name": user.name} if user else None
