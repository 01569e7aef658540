"""Holding a job out of sight until staff have looked at it."""

from datetime import datetime

from jobs import limits
from jobs.hiring import events
from jobs.models import Decision, DecisionKind, Job, JobAction, Moderation, Party
from jobs.moderation import job_words


def hold(job: Job, matched: str, now: datetime) -> None:
    """The caller holds the job, has saved it, and has yet to record its posting or edit."""
    decision = Decision.objects.create(
        kind=DecisionKind.JOB,
        target_id=job.pk,
        job_id=job.pk,
        subject_id=job.client_id,
        is_hold=True,
        sentence=matched[: limits.DECISION_LENGTH],
    )
    job_words.take_out(job, decision, Moderation.HELD, now)
    # A new job has no copies.
    if job.events.exists():
        job_words.take_out_titles(decision)
    decision.save()
    events.record([events.of_job(job, JobAction.HELD)], party=Party.SYSTEM, actor_id=None)


def recall(job: Job) -> None:
    """Give a held job its own words and photos, to compare an edit with. It must not be saved."""
    decision = Decision.objects.open_holds().get(target_id=job.pk)
    for name, value in (decision.kept["job"] | {"photos": decision.photos}).items():
        setattr(job, name, value)


def forget(job: Job) -> None:
    """Its client is deleting it."""
    if job.moderation:
        Decision.objects.open_holds().filter(target_id=job.pk).delete()
