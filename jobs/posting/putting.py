"""Posts a job or replaces its terms, so that sending the same thing again changes nothing."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction

from aroundu.accounts.models import User
from jobs.hiring import rules
from jobs.hiring.locking import hold_by_external_id, require
from jobs.models import Moderation, Party
from jobs.moderation import holds
from jobs.posting import external_ids, posts


class Put(NamedTuple):
    job_id: int
    is_new: bool


@transaction.atomic
def put_job(*, client: User, external_id: str, terms: posts.Terms, now: datetime) -> Put:
    """`terms` are whole: the optional ones are there too, except those that a job keeps."""
    external_ids.hold_one(client.pk, external_id)
    job = hold_by_external_id(external_id, client=client, now=now)
    if job is None:
        return Put(posts.add_job(client, terms | {"external_id": external_id}, now), is_new=True)
    if job.moderation == Moderation.HELD and job.status == rules.OPEN:
        holds.recall(job)
    else:
        require("edit", job, client)
    posts.edit(job, terms, Party.CLIENT, client, now, unless_same=True)
    return Put(job.pk, is_new=False)
