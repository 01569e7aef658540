"""A job's history: all of it for the owner, and their own part for a chosen worker."""

from datetime import datetime

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.errors import Forbidden
from aroundu.core.languages import t
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns
from aroundu.core.shapes import Page, money, page
from jobs.models import NOT_HISTORY, JobEvent, Party
from jobs.reading import jobs
from jobs.reading.answers import JobEventJson
from jobs.reading.hire_answers import PersonJson

_PEOPLE = {name: Columns(User, name, only=["name"]) for name in ("actor", "worker")}
_EVENT = Columns(JobEvent, "event", only=(), **_PEOPLE)
# As a range of rows, which only the index of a job's events can give in this order.
_PAGE = f"""
    SELECT {_EVENT.names} FROM (
        SELECT * FROM job_events
        WHERE (job_id, id) > (%(job)s::bigint, %(after)s::bigint) AND job_id <= %(job)s::bigint
          AND action NOT IN {tuple(map(str, NOT_HISTORY))} AND (%(withheld)s OR NOT is_withheld)
          AND coalesce(worker_id = %(worker)s::bigint, true)
        ORDER BY job_id, id LIMIT %(most)s::int
    ) event {_EVENT.joins}
    ORDER BY event.id
"""


def history_for(
    viewer: User, job_id: int, *, size: int, cursor: int | None, now: datetime
) -> Page[JobEventJson]:
    asked = {"job": job_id, "after": cursor or 0, "most": size + 1}
    shown: dict[str, object] = {"withheld": True, "worker": None}
    seen = jobs.readable(viewer, job_id, now=now)
    unnamed = {Party.STAFF, Party.CLIENT} if seen.is_veiled else {Party.STAFF}
    if seen.standing.party == Party.CLIENT:
        shown["withheld"] = False
    elif seen.dealings.was_chosen:
        shown["worker"] = viewer.pk
    else:
        raise Forbidden("permission_denied", t("Only the job's parties can read its history."))
    found = [_EVENT.take(iter(row)) for row in sql.prepared(_PAGE, asked | shown)]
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
