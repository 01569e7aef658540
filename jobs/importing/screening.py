"""Screens imported jobs as the API does those that are posted."""

from datetime import datetime

from aroundu.core.postgres import sql
from jobs.models import Job
from jobs.moderation import screening

# What `screening.texts_of` gives, and the skills. Only a job that matches is loaded.
_TEXTS = """
    SELECT job.id, array_remove(
        ARRAY[job.title, job.description, address.address, address.city, destination.address,
              destination.city]::text[]
        || ARRAY(SELECT value FROM jsonb_each_text(job.place)
                 WHERE jsonb_typeof(job.place -> key) = 'string' AND key <> 'placeId')
        || string_to_array(changes.skills, chr(9)), NULL)
    FROM changes JOIN jobs job ON job.id = job_id
    JOIN addresses address ON address.id = job.job_location_id
    LEFT JOIN addresses destination ON destination.id = job.destination_id
    WHERE batch = %s
"""


def hold_matches(*, batch: int, now: datetime) -> int:
    """Of a batch that has been written, and not yet recorded. Gives how many it held."""
    if (version := screening.version()) is None:
        return 0
    matcher = screening.matcher_at(version)
    texts = sql.planned(_TEXTS, [batch])
    found = {job_id: matches for job_id, fields in texts if (matches := matcher.matches(*fields))}
    jobs = list(Job.objects.filter(pk__in=found).order_by("pk"))
    for job in jobs:
        screening.hold_for(job, found[job.pk], now)
    return sum(bool(job.moderation) for job in jobs)
