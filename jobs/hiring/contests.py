"""Whoever is reported absent can put that before staff. The hire stays ended in any case."""

from datetime import datetime

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict
from aroundu.core.languages import for_staff
from jobs.hiring import events, outcomes, rules
from jobs.hiring.locking import locked_job, require_revision
from jobs.hiring.outcomes import Outcome
from jobs.models import Case, Hire, Job, JobAction, Party, Verdict
from jobs.models.choices import CONFIRMED


def meant_by(actor: User, job: Job, hire_id: int | None, now: datetime) -> Outcome | None:
    """The ended hire that a dispute is about. None if it is about the job as it is now."""
    is_hired = job.status in CONFIRMED and actor.pk in (job.client_id, job.worker_id)
    if is_hired and hire_id in (None, job.hire_id):
        return None
    theirs = [it for it in outcomes.of(actor, job, hire_id) if hire_id or it.blamed == it.party]
    return min(theirs, key=lambda each: bool(each.contest_refusal(now)), default=None)


def contest(
    job: Job, outcome: Outcome, *, actor: User, reason: str, revision: int | None, now: datetime
) -> None:
    """The caller holds the job."""
    if refusal := outcome.contest_refusal(now):
        raise refusal
    require_revision(job, revision)
    hire = Hire.objects.get(pk=outcome.id)
    hire.cases.create(
        party=outcome.party, author=actor, reason=reason, raised_at=now, is_contest=True
    )
    change = events.of_job(job, JobAction.NO_SHOW_CONTESTED).about_hire(hire)
    events.record([change], party=outcome.party, actor_id=actor.pk)


def decide(*, case: Case, verdict: Verdict, staff: User, reason: str = "", now: datetime) -> None:
    """The caller checks that `staff` may settle disputes."""
    hire = case.hire
    rules.require_impartial(staff, hire.client_id, hire.worker_id)
    with locked_job(hire.job_id, actor=staff, now=now) as job:
        waiting = Case.objects.filter(pk=case.pk, is_contest=True, verdict="")
        if not waiting.update(
            verdict=verdict, verdict_reason=reason, decided_by=staff, decided_at=now
        ):
            raise Conflict("wrong_state", for_staff("This no-show no longer waits for staff."))
        if verdict != Verdict.UPHELD:
            blamed = hire.ended_by if verdict == Verdict.REVERSED else ""
            Hire.objects.filter(pk=hire.pk).update(blamed=blamed)
            hire.reviews.update(is_taken_down=True)
        change = events.of_job(job, JobAction.NO_SHOW_DECIDED).about_hire(hire)
        events.record([change], party=Party.STAFF, actor_id=staff.pk)
