"""A user's jobs, bids and events, for the export of their data.

Jobs and bids are shaped as their own routes shape them, so they show no more than those do.
"""

from collections.abc import Callable, Iterator
from functools import partial

from django.db.models import Q, QuerySet
from django.utils import timezone

from aroundu.accounts import personal_data
from aroundu.accounts.models import Role, User
from aroundu.core.postgres.batches import in_batches
from aroundu.core.shapes import Page
from jobs.models import JobEvent, Party
from jobs.reading import bids, jobs
from jobs.reading.shapes import Json


def jobs_of(user: User) -> Iterator[Json]:
    return _both_sides(user, partial(jobs.jobs_of, user, cached=False))


def bids_of(user: User) -> Iterator[Json]:
    return _both_sides(user, partial(bids.bids_for, user))


def events_of(user: User) -> Iterator[Json]:
    """What the user did or was party to, even on deleted jobs, then the rest of their jobs'."""
    # What they did as staff is about others' jobs, and an export needs no second factor.
    own_acts = Q(actor=user) & ~Q(party=Party.STAFF)
    theirs = own_acts | Q(worker=user)
    yield from _shown(JobEvent.objects.filter(own_acts))
    yield from _shown(JobEvent.objects.filter(worker=user).exclude(own_acts))
    for posted in in_batches(user.posted_jobs.all(), personal_data.BATCH_SIZE):
        job_ids = list(posted.values_list("pk", flat=True))
        yield from _shown(
            JobEvent.objects.filter(job_id__in=job_ids, is_withheld=False).exclude(theirs)
        )


def _shown(events: QuerySet[JobEvent]) -> Iterator[Json]:
    """Only these columns: who acted may be staff, or the client of a hidden job."""
    columns = ["id", "job", "bid_id", "action", "party", "worker", "status", "created_at"]
    return personal_data.rows(
        events, only=[*columns, "price_amount", "price_currency", "external_id"]
    )


def _both_sides(user: User, read: Callable[..., Page]) -> Iterator[Json]:
    # Only someone who has changed roles can have both.
    for party in map(Party, Role.values if user.chosen_roles else user.roles):
        yield from _every_page(partial(read, party=party))


def _every_page(read: Callable[..., Page]) -> Iterator[Json]:
    cursor = None
    while True:
        page = read(statuses=[], size=personal_data.BATCH_SIZE, cursor=cursor, now=timezone.now())
        for item in page.results:
            del item["allowedActions"]
            yield item
        if not (cursor := page.next_after):
            return
