"""Listed sample workers, and a private job that the sample worker is invited to."""

import random
from contextlib import suppress
from datetime import datetime
from decimal import Decimal

from django.db import transaction

from aroundu.accounts.models import Role, User
from aroundu.accounts.services import users
from aroundu.core.errors import Refusal
from jobs.demo import city
from jobs.demo.accounts import SampleUsers
from jobs.models import JobStatus, Visibility
from jobs.posting import posts
from jobs.trust import invitations

LABEL = "(Sample profile)"
# Nobody can log in as these.
WORKERS = {
    "Cleaner": (["cleaning", "window cleaning"], "Flats and offices. I bring my own supplies."),
    "Electrician": (["electrical"], "Sockets, lamps and fuse boxes."),
    "Mover": (["moving", "delivery"], "A van, a trolley and a strong friend."),
    "Painter": (["painting"], "Rooms in a day, with the floor covered."),
    "Plumber": (["plumbing", "tiling"], "Leaks, drains and bathrooms."),
    "Dog Walker": (["dog walking"], "Mornings and evenings, in any weather."),
}


def ensure_people(samples: SampleUsers, *, now: datetime) -> None:
    """The listings are made once, so what visitors or staff then change stands."""
    if not User.objects.filter(email=_email("Cleaner")).exists():
        _list_workers(samples.worker)
    theirs = samples.client.posted_jobs.filter(
        status=JobStatus.OPEN_FOR_BIDS, visibility=Visibility.PRIVATE
    )
    if all(job.is_overdue(now) for job in theirs):
        # Not while either is suspended, or has blocked the other.
        with suppress(Refusal), transaction.atomic():
            _invite_to_a_private_job(samples, now)


def listed_workers() -> list[User]:
    return list(User.objects.filter(email__in=map(_email, WORKERS), is_active=True).order_by("pk"))


def _email(name: str) -> str:
    return f"sample-{name.lower().replace(' ', '-')}@demo.invalid"


def _list_workers(sample_worker: User) -> None:
    chance = random.Random(1)
    for name, (skills, bio) in WORKERS.items():
        latitude, longitude = chance.choice(city.NEIGHBOURHOODS).random_point(chance)
        worker = User.objects.create_user(_email(name), name=f"Sample {name}", role=Role.WORKER)
        location = {"latitude": latitude, "longitude": longitude, "city": city.CITY}
        profile = {"listed": True, "bio": f"{bio} {LABEL}", "skills": skills, "location": location}
        users.update_profile(user=worker, changes=profile)
    if sample_worker.is_active:
        bio = f"Taps, shelves and wardrobes. {LABEL}"
        profile = {"roles": Role.values, "listed": True, "bio": bio}
        users.update_profile(user=sample_worker, changes=profile)


def _invite_to_a_private_job(samples: SampleUsers, now: datetime) -> None:
    latitude, longitude = city.CENTRE
    terms = {
        "title": "Hang two more shelves",
        "description": "As last time. The key is under the mat. This is a sample job.",
        "skills": ["handyman"],
        "price": {"amount": Decimal(120), "currency": "ILS"},
        "location": {"latitude": latitude, "longitude": longitude, "city": city.CITY},
        "visibility": Visibility.PRIVATE,
    }
    job_id = posts.post_job(client=samples.client, terms=terms, now=now)
    invitations.invite(client=samples.client, job_id=job_id, worker_id=samples.worker.pk, now=now)
