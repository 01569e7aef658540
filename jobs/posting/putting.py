"""Posts a job or replaces its terms, so that sending the same thing again changes nothing."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction

from aroundu.accounts.models import Skill, User
from aroundu.accounts.services.users import hold_account_open
from jobs.hiring import locations
from jobs.hiring.locking import locked_job, require
from jobs.models import Job
from jobs.posting import external_ids, posts


class Put(NamedTuple):
    job_id: int
    is_new: bool


@transaction.atomic
def put_job(*, client: User, external_id: str, terms: posts.Terms, now: datetime) -> Put:
    """`terms` are whole: the optional ones are there too, except `hide_exact_location`."""
    external_ids.hold_one(client.pk, external_id)
    hold_account_open(client)
    # Locked as it is found, so that it cannot be deleted in between.
    named = client.posted_jobs.filter(external_id=external_id).select_for_update(no_key=True)
    job_id = named.values_list("pk", flat=True).first()
    if job_id is None:
        posted_id = posts.post_job(client=client, terms=terms, external_id=external_id, now=now)
        return Put(posted_id, is_new=True)
    with locked_job(job_id, actor=client, now=now) as job:
        require("edit", job, client)
        posts.edit_job(client=client, job_id=job_id, changes=_changes(job, terms), now=now)
    return Put(job_id, is_new=False)


def _changes(job: Job, terms: posts.Terms) -> posts.Terms:
    blank = {"address": "", "city": ""}
    wanted = terms | {name: blank | terms[name] for name in locations.NAMES if terms.get(name)}
    stored = {
        "price": {"amount": job.price_amount, "currency": job.price_currency},
        **locations.shown(job, exact=True),
    }
    stored |= {name: getattr(job, name) for name in terms.keys() - {*stored, "skills"}}
    if set(Skill.objects.named(terms["skills"])) == set(job.skills.all()):
        del wanted["skills"]
    return {name: value for name, value in wanted.items() if value != stored.get(name)}
