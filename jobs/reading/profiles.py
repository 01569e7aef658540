"""What others may know of a user. A hundred profiles take as many queries as one.

A client's profile leaves their hidden jobs out: its bidders see such a job end, and would only have
to look for the profile whose figures moved.
"""

from collections.abc import Collection
from datetime import datetime
from operator import add
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet, Sum, Value

from aroundu.accounts.models import User
from aroundu.core import clock
from jobs.models import Hire, HireEnd, Party, Review
from jobs.reading.answers import BidderJson, PublicProfileJson
from jobs.reading.people import known_user

# The hires that count in a profile. For a client, a worker's leaving is not the end of the job.
_CLOSED = Q(ending__in=[HireEnd.COMPLETED, HireEnd.CANCELLED], confirmed_at__isnull=False)
_WORKER_WALKED_OUT = Q(ending=HireEnd.WORKER_LEFT, ended_by=Party.WORKER)
_CLIENT_WALKED_OUT = Q(ending=HireEnd.CANCELLED, ended_by=Party.CLIENT)
_COMPLETED = Q(ending=HireEnd.COMPLETED)


class Figures(NamedTuple):
    """How a user's hires have ended, and how they were rated."""

    ended: int = 0
    completed: int = 0
    walked_out: int = 0
    ratings: int = 0
    stars: int = 0


def profile_for(viewer: User, user_id: int, *, now: datetime) -> PublicProfileJson:
    user = known_user(viewer, user_id)
    return profiles_of([user], Party(user.role), now=now)[user_id]


def profiles_of(users: Collection[User], party: Party, *, now: datetime) -> dict[int, BidderJson]:
    """As clients, or as workers."""
    user_ids = {user.pk for user in users}
    reviews = Review.objects.on_profiles(now).filter(
        subject__in=user_ids, by_client=party == Party.WORKER
    )
    rated = _figures(reviews, "subject", ratings=Count("pk"), stars=Sum("rating"))
    totals = dict.fromkeys(user_ids, Figures())
    for user_id, *figures in rated.union(_hires(user_ids, party), all=True):
        totals[user_id] = Figures(*map(add, totals[user_id], figures))
    return {user.pk: _shape(user, totals[user.pk]) for user in users}


def _figures(rows: QuerySet[Any], user: str, **totals: Any) -> QuerySet[Any, Any]:
    """A row for each user: their id, then every field of `Figures`, so that one union reads all."""
    return rows.values_list(user).annotate(**(dict.fromkeys(Figures._fields, Value(0)) | totals))


def _hires(user_ids: set[int], party: Party) -> QuerySet[Any, Any]:
    if party == Party.WORKER:
        hires = Hire.objects.filter(_CLOSED | _COMPLETED | _WORKER_WALKED_OUT, worker__in=user_ids)
        user, walked_out = "worker", _WORKER_WALKED_OUT
    else:
        hires = Hire.objects.filter(_CLOSED, client__in=user_ids, job__hide_exact_location=False)
        user, walked_out = "client", _CLIENT_WALKED_OUT
    return _figures(
        hires,
        user,
        ended=Count("pk"),
        completed=Count("pk", filter=_COMPLETED),
        walked_out=Count("pk", filter=walked_out),
    )


def _shape(user: User, figures: Figures) -> BidderJson:
    ended, completed, walked_out, ratings, stars = figures
    return {
        "id": user.pk,
        "name": user.name,
        "role": user.role,
        "memberSince": clock.iso(user.created_at),
        "rating": {"average": round(stars / ratings, 2) if ratings else None, "count": ratings},
        "completedJobs": completed,
        "completionRate": round(1 - walked_out / ended, 4) if ended else None,
    }
