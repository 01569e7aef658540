"""Loads the samples, and replaces sample jobs once most of them have closed."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal

from django.db import transaction

from aroundu.accounts.models import Address, Skill, User
from aroundu.core.postgres import locks
from enrichment import links
from jobs.demo import accounts, city, past_hires, people, pictures, places, texts
from jobs.demo.chores import CHORES, URGENCY_WEIGHTS, Chore
from jobs.hiring import events
from jobs.models import Job, JobAction, JobStatus, Party
from jobs.signals import sync_after_commit

OPEN_JOBS = 320
OLDEST = timedelta(days=6)
ID_PREFIX = "sample-"
LABEL = "This is a sample job."

Draft = tuple[Job, Sequence[str]]


@dataclass(frozen=True)
class Demo:
    users: accounts.SampleUsers
    new_job_ids: list[int]
    open_jobs: int

    @property
    def added_jobs(self) -> int:
        return len(self.new_job_ids)


def load_demo(*, now: datetime) -> Demo:
    demo = _load_rows(now)
    pictures.ensure_pictures(demo.users, new_job_ids=demo.new_job_ids, now=now)
    return demo


@transaction.atomic
def _load_rows(now: datetime) -> Demo:
    locks.hold("load_demo")
    users = accounts.ensure_users()
    texts.ensure_texts(users, now=now)
    places.ensure_places()
    past_hires.ensure_past_hires(client=users.client, worker=users.worker, now=now)
    people.ensure_people(users, now=now)
    samples = Job.objects.filter(client=users.client, external_id__startswith=ID_PREFIX)
    # After a long pause, jobs that look open are about to be expired by the first sweep.
    still_open = sum(
        not job.is_overdue(now) for job in samples.filter(status=JobStatus.OPEN_FOR_BIDS)
    )
    if still_open >= OPEN_JOBS / 2 or not users.client.is_active:
        return Demo(users, new_job_ids=[], open_jobs=still_open)

    # Seeded by the jobs so far: every first load is the same, and each top-up is new.
    rng = random.Random(samples.count())
    drafts = [_at_an_eatery(each, users.client, rng) for each in places.EATERIES[::2]]
    drafts += [_somewhere(rng) for _ in range(OPEN_JOBS - still_open - len(drafts))]
    _post(drafts, users.client, rng, now)
    return Demo(users, new_job_ids=[job.pk for job, _ in drafts], open_jobs=OPEN_JOBS)


def _somewhere(rng: random.Random) -> Draft:
    location = _any_address(rng)
    return _draft(rng.choice(CHORES), location, rng)


def _any_address(rng: random.Random) -> Address:
    [area] = rng.choices(city.NEIGHBOURHOODS, [each.weight for each in city.NEIGHBOURHOODS])
    latitude, longitude = area.random_point(rng)
    return Address(
        latitude=latitude, longitude=longitude, address=area.random_address(rng), city=city.CITY
    )


def _at_an_eatery(eatery: places.Eatery, client: User, rng: random.Random) -> Draft:
    chore = Chore(
        f"Collect an order from {eatery.name}",
        ("delivery",),
        30,
        70,
        "It is paid for.",
        is_trip=True,
    )
    location = Address(
        latitude=eatery.latitude, longitude=eatery.longitude, address=eatery.address, city=city.CITY
    )
    job, skills = _draft(chore, location, rng)
    job.place = eatery.as_place()
    job.place_request_id = links.request_link(user_id=client.pk, place=job.place)
    return job, skills


def _draft(chore: Chore, location: Address, rng: random.Random) -> Draft:
    [urgency] = rng.choices(list(URGENCY_WEIGHTS), list(URGENCY_WEIGHTS.values()))
    job = Job(
        title=chore.title,
        description=f"{chore.description}\n\n{LABEL}",
        urgency=urgency,
        price_amount=Decimal(rng.randrange(chore.low, chore.high + 1, 10)),
        price_currency="ILS",
        location=location,
        hours=chore.hours,
    )
    if chore.is_trip:
        job.destination = _any_address(random.Random(location.latitude))
    if chore.is_open_to_offers:
        job.price_amount = Decimal(0)
    return job, chore.skills


def _post(drafts: list[Draft], client: User, rng: random.Random, now: datetime) -> None:
    for job, _ in drafts:
        job.client = client
        # Squared, because recent jobs are the likeliest to be open still.
        age = OLDEST.total_seconds() * rng.random() ** 2
        job.created_at = now - timedelta(seconds=round(age))
    drafts.sort(key=lambda draft: draft[0].created_at)

    addresses = Address.objects.bulk_create(job.location for job, _ in drafts)
    for (job, _), address in zip(drafts, addresses, strict=True):
        job.external_id = f"{ID_PREFIX}{address.pk}"
    Address.objects.bulk_create(job.destination for job, _ in drafts if job.destination)
    jobs = Job.objects.bulk_create(job for job, _ in drafts)

    names = {name for _, wanted in drafts for name in wanted}
    skills = {skill.name: skill for skill in Skill.objects.named(names)}
    link = Job.skills.through
    link.objects.bulk_create(
        link(job=job, skill=skills[name]) for job, wanted in drafts for name in wanted
    )
    posted = [events.of_job(job, JobAction.POSTED)._replace(at=job.created_at) for job in jobs]
    events.record(posted, party=Party.CLIENT, actor_id=client.pk, alert=None)
    sync_after_commit(job.pk for job in jobs)
