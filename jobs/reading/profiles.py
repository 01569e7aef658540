"""What others may know of a user. A hundred profiles take as many queries as one.

A client's profile leaves their hidden jobs out: its bidders see such a job end, and would only have
to look for the profile whose figures moved.
"""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from django.db.models import Avg, Count, Q

from aroundu.accounts.models import User
from aroundu.core import clock
from jobs.models import Hire, HireEnd, Party, Review
from jobs.reading.answers import BidderJson, PublicProfileJson, RatingJson
from jobs.reading.people import known_user

# The hires that count in a profile. For a client, a worker's leaving is not the end of the job.
_CLOSED = Q(ending__in=[HireEnd.COMPLETED, HireEnd.CANCELLED], confirmed_at__isnull=False)
_WORKER_WALKED_OUT = Q(ending=HireEnd.WORKER_LEFT, ended_by=Party.WORKER)
_CLIENT_WALKED_OUT = Q(ending=HireEnd.CANCELLED, ended_by=Party.CLIENT)
_COMPLETED = Q(ending=HireEnd.COMPLETED)


class Record(NamedTuple):
    """How many of a user's hires have ended, and how."""

    ended: int = 0
    completed: int = 0
    walked_out: int = 0


def profile_for(viewer: User, user_id: int, *, now: datetime) -> PublicProfileJson:
    user = known_user(viewer, user_id)
    return profiles_of([user], Party(user.role), now=now)[user_id]


def profiles_of(users: Collection[User], party: Party, *, now: datetime) -> dict[int, BidderJson]:
    """As clients, or as workers."""
    user_ids = {user.pk for user in users}
    records = _records(user_ids, party)
    reviews = Review.objects.on_profiles(now).filter(
        subject__in=user_ids, by_client=party == Party.WORKER
    )
    means = reviews.values_list("subject").annotate(Avg("rating"), Count("pk"))
    ratings = {pk: RatingJson(average=round(mean, 2), count=count) for pk, mean, count in means}
    return {
        user.pk: _shape(user, records.get(user.pk, Record()), ratings.get(user.pk))
        for user in users
    }


def _records(user_ids: set[int], party: Party) -> dict[int, Record]:
    if party == Party.WORKER:
        hires = Hire.objects.filter(_CLOSED | _COMPLETED | _WORKER_WALKED_OUT, worker__in=user_ids)
        users, walked_out = hires.values_list("worker"), _WORKER_WALKED_OUT
    else:
        hires = Hire.objects.filter(_CLOSED, client__in=user_ids, job__hide_exact_location=False)
        users, walked_out = hires.values_list("client"), _CLIENT_WALKED_OUT
    counts = users.annotate(
        ended=Count("pk"),
        completed=Count("pk", filter=_COMPLETED),
        walked_out=Count("pk", filter=walked_out),
    )
    return {user_id: Record(*figures) for user_id, *figures in counts}


def _shape(user: User, record: Record, rating: RatingJson | None) -> BidderJson:
    return {
        "id": user.pk,
        "name": user.name,
        "role": user.role,
        "memberSince": clock.iso(user.created_at),
        "rating": rating or {"average": None, "count": 0},
        "completedJobs": record.completed,
        "completionRate": round(1 - record.walked_out / record.ended, 4) if record.ended else None,
    }
