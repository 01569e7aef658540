from django.db import transaction

from aroundu.accounts.models import Address, Skill
from aroundu.core.geometry import Point, destination
from jobs.geo.reconcile import reconcile
from jobs.models import Job
from tests.support.api import ok
from tests.support.factories import TEL_AVIV, ClientFactory


def away(km, bearing=0, start=TEL_AVIV):
    return tuple(destination(Point(*start), bearing, km))


def a_line_of_jobs(count, **spec):
    return [{"at": away(0.005 * (n + 1), bearing=n), **spec} for n in range(count)]


def plant(*specs):
    """Many jobs at once, indexed. Each spec has `at`, and may have `skills` and Job's fields."""
    client = ClientFactory()
    defaults = {"title": "Sample job", "price_amount": 100, "price_currency": "EUR"}
    with transaction.atomic():
        names = {name for spec in specs for name in spec.get("skills", ())}
        skills = {skill.name: skill for skill in Skill.objects.named(names)}
        addresses = Address.objects.bulk_create(
            Address(latitude=spec["at"][0], longitude=spec["at"][1]) for spec in specs
        )
        jobs = Job.objects.bulk_create(
            Job(
                client=client,
                location=address,
                **defaults | {k: v for k, v in spec.items() if k not in ("at", "skills")},
            )
            for spec, address in zip(specs, addresses, strict=True)
        )
        Job.skills.through.objects.bulk_create(
            Job.skills.through(job=job, skill=skills[name])
            for spec, job in zip(specs, jobs, strict=True)
            for name in spec.get("skills", ())
        )
    assert reconcile(reason="test").error == ""
    return [job.pk for job in jobs]


def skill_id(name):
    return Skill.objects.get(name=name).pk


def ask(caller, at=None, **parameters):
    if at:
        parameters |= {"latitude": at[0], "longitude": at[1]}
    return caller.get("/worker/feed", parameters)


def bbox(*edges):
    return ",".join(map(str, edges))


def random_box(chance, points):
    """Of any size, round or ending on some of these points, and perhaps across the antimeridian."""
    kind = chance.random()
    if kind < 0.1:
        return bbox(-180, -90, 180, 90)
    if kind < 0.35:
        (south, west), (north, east) = chance.choice(points), chance.choice(points)
        return bbox(west, min(south, north), east, max(south, north))
    latitude, longitude = chance.choice(points)
    reach = chance.choice([0, 1e-5, 0.01, 0.1, 1, 8, 60, 179.9])
    west, east = (longitude + side * reach * chance.uniform(0.5, 1) for side in (-1, 1))
    south, north = (latitude + side * reach * chance.random() for side in (-1, 1))
    return bbox(
        west + 360 * (west < -180), max(south, -90), east - 360 * (east > 180), min(north, 90)
    )


def ids(page):
    return [job["id"] for job in page["results"]]


def pages(caller, at=None, **parameters):
    found = [ok(ask(caller, at, **parameters))]
    while found[-1]["next"]:
        found.append(ok(caller.get(found[-1]["next"])))
    return found


def all_ids(caller, at=None, **parameters):
    return [job_id for page in pages(caller, at, **parameters) for job_id in ids(page)]
