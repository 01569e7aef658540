"""Taking a merged or removed skill off jobs and saved searches, one batch at a time."""

from aroundu.accounts.models import Skill
from aroundu.accounts.services import skills
from jobs.hiring import events
from jobs.models import Job, JobAction, Party, SavedSearch
from jobs.signals import sync_after_commit


def move_jobs(skill: Skill, staff_id: int | None) -> list[int] | None:
    if job_ids := skills.move_links(skill, Job.skills):
        edits = [events.of_job(job, JobAction.EDITED) for job in Job.objects.filter(pk__in=job_ids)]
        events.record(edits, party=Party.STAFF, actor_id=staff_id, notify=False)
        sync_after_commit(job_ids)
    return job_ids


def move_searches(skill: Skill, staff_id: int | None) -> list[int] | None:
    having = SavedSearch.objects.filter(skill_ids__contains=[skill.pk])
    searches = list(having.select_for_update(skip_locked=True)[: skills.BATCH_SIZE])
    if not searches:
        return [] if having.exists() else None
    kept = {skill.merged_into_id} if skill.merged_into_id else set()
    for search in searches:
        search.skill_ids = sorted(set(search.skill_ids) - {skill.pk} | kept)
    SavedSearch.objects.bulk_update(searches, ["skill_ids"])
    ids = [search.pk for search in searches]
    # Left with no skill, a search would match every job.
    SavedSearch.objects.filter(pk__in=ids, skill_ids=[]).delete()
    return ids
