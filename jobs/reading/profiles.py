"""What anyone may know of a user. A hundred profiles take as many queries as one.

A client's profile leaves their hidden jobs out: its bidders see such a job end, and would only have
to look for the profile whose figures moved.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime

from django.db.models import Avg, Case, Count, Exists, F, OuterRef, Q, Value, When

from aroundu.accounts.models import User
from aroundu.core import clock
from jobs.hiring import rules
from jobs.models import Job, JobAction, JobEvent, JobStatus, Party, Review
from jobs.reading.shapes import Json

_ENDED = Q(status=JobStatus.COMPLETED) | Q(status=JobStatus.CANCELLED, agreed_amount__isnull=False)
_WALKED_OUT = "WALKED_OUT"


def known_user(user_id: int) -> User:
    """A suspended user is still known, or the moment that they vanished would match their jobs'."""
    if user := User.objects.filter(pk=user_id, deleted_at=None).first():
        return user
    raise rules.no_such("user")


def profile_for(user_id: int, *, now: datetime) -> Json:
    return profiles_of([known_user(user_id)], now=now)[user_id]


def profiles_of(users: Collection[User], *, now: datetime) -> dict[int, Json]:
    workers = {user.pk for user in users if user.is_worker}
    clients = {user.pk for user in users} - workers
    endings: dict[int, Counter[str]] = defaultdict(Counter)
    for user_id, ending, count in (*_workers_hires(workers), *_clients_hires(clients)):
        endings[user_id][ending] = count
    reviews = Review.objects.on_profiles(now).filter(subject__in=workers | clients)
    means = reviews.values_list("subject").annotate(Avg("rating"), Count("pk"))
    ratings = {pk: {"average": round(mean, 2), "count": count} for pk, mean, count in means}
    return {user.pk: _shape(user, endings[user.pk], ratings.get(user.pk)) for user in users}


def _workers_hires(ids: set[int]) -> Iterator[tuple[int, str, int]]:
    """A user's id, a way to end, and how many of their hires ended so."""
    ended = Job.objects.filter(_ENDED, worker__in=ids)
    yield from ended.values_list("worker", "status").annotate(Count("pk"))
    # Leaving reopens the job, so only its history remembers. Each time counts.
    left = JobEvent.objects.filter(worker__in=ids, action=JobAction.WORKER_LEFT, party=Party.WORKER)
    for worker_id, count in left.values_list("worker").annotate(Count("pk")):
        yield worker_id, _WALKED_OUT, count


def _clients_hires(ids: set[int]) -> Iterator[tuple[int, str, int]]:
    ended = Job.objects.filter(
        _ENDED, client__in=ids, agreed_amount__isnull=False, hide_exact_location=False
    )
    own_doing = JobEvent.objects.filter(
        job=OuterRef("pk"), action=JobAction.CANCELLED, party=Party.CLIENT
    )
    walked_out = Q(Exists(own_doing), status=JobStatus.CANCELLED)
    ending = Case(When(walked_out, then=Value(_WALKED_OUT)), default=F("status"))
    yield from ended.annotate(ending=ending).values_list("client", "ending").annotate(Count("pk"))


def _shape(user: User, endings: Counter[str], rating: Json | None) -> Json:
    ended = endings.total()
    return {
        "id": user.pk,
        "name": user.name,
        "role": user.role,
        "memberSince": clock.iso(user.created_at),
        "rating": rating or {"average": None, "count": 0},
        "completedJobs": endings[JobStatus.COMPLETED],
        "completionRate": round(1 - endings[_WALKED_OUT] / ended, 4) if ended else None,
    }
