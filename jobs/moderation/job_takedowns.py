"""What taking a job down does to its bids, its hire and its conversations."""

from datetime import datetime

from aroundu.accounts.models import User
from jobs.hiring import events, rules, steps, transitions
from jobs.models import (
    LIVE_BID,
    BidStatus,
    Decision,
    DecisionKind,
    Job,
    JobAction,
    JobEvent,
    JobStatus,
    KeptBid,
    Message,
    Moderation,
    NotificationKind,
    Party,
)
from jobs.moderation import job_words, messages
from jobs.moderation.target import Found, Target
from jobs.notifications import inbox

TAKEN_DOWN_DURING_WORK = "Staff took the job down while the work was under way."


def _find(job_id: int) -> Found | None:
    """Even one that its client has deleted, as its title and their messages outlive it."""
    if job := Job.objects.filter(pk=job_id).first():
        return Found(job.client_id, job_id, tuple(job.bids.values_list("worker", flat=True)))
    deletion = JobEvent.objects.filter(job=job_id, action=JobAction.DELETED).first()
    return Found(deletion.actor_id, job_id) if deletion and deletion.actor_id else None


def _hide(decision: Decision, now: datetime) -> None:
    job_id, client_id = decision.target_id, decision.subject_id
    if job := job_words.lock(job_id):
        transitions.catch_up([job], now=now)
        job_words.take_out(job, decision, Moderation.REMOVED, now)
        _record(job, JobAction.TAKEN_DOWN, decision.decided_by)
        _stop(job, decision, now)
    job_words.take_out_titles(decision)
    messages.withhold(decision, Message.objects.filter(sender=client_id, job_id=job_id))
    bids = job.bids if job else KeptBid.objects.filter(title_author_id=client_id, job_id=job_id)
    latest = dict(bids.order_by("pk").values_list("worker", "pk"))
    inbox.send([(who, job_id, NotificationKind.JOB_REMOVED, bid) for who, bid in latest.items()])


def _stop(job: Job, decision: Decision, now: datetime) -> None:
    """Cancel it, unless the worker may have earned something: that takes a verdict."""
    if job.status == rules.WORKING or job.is_before_staff:
        if not job.is_disputed:
            steps.leave_to_staff(job, TAKEN_DOWN_DURING_WORK, now)
    elif job.status in rules.UNFINISHED:
        live = job.bids.filter(status__in=LIVE_BID)
        decision.kept["endedBids"] = list(live.values_list("pk", flat=True))
        transitions.take(rules.CANCEL, [job], party=Party.STAFF, actor=decision.decided_by, now=now)


def _put_back(decision: Decision, now: datetime) -> None:
    job_words.put_back_titles(decision)
    messages.deliver_again(decision, now)
    if (job := job_words.lock(decision.target_id)) is None:
        return
    job_words.put_back(job, decision, now)
    staff = decision.undone_by
    _record(job, JobAction.RELEASED if decision.is_hold else JobAction.RESTORED, staff)
    if decision.is_hold:
        inbox.send([(job.client_id, job.pk, NotificationKind.JOB_RELEASED)])
    if not decision.subject.is_active:
        _reopen_once_reinstated(decision)
        return
    is_news = not decision.kept.get("notifications")  # Or others had heard of it before an edit.
    if "endedBids" in decision.kept and job.status == JobStatus.CANCELLED:
        _reopen(job, decision.kept["endedBids"], staff, now)
    elif decision.is_hold and is_news and job.status == rules.OPEN and not job.is_private:
        _record(job, JobAction.PUBLISHED, staff)


def _reopen_once_reinstated(decision: Decision) -> None:
    suspension = decision.subject.decisions.in_force().filter(kind=DecisionKind.ACCOUNT).first()
    if suspension and "endedBids" in decision.kept:
        waiting = suspension.kept.setdefault("jobsToReopen", [])
        waiting.append([decision.target_id, decision.kept["endedBids"]])
        suspension.save(update_fields=["kept"])


def reopen_after(suspension: Decision, now: datetime) -> None:
    """The jobs whose takedown was undone while their client was still suspended."""
    for job_id, bid_ids in sorted(suspension.kept.get("jobsToReopen", [])):
        job = job_words.lock(job_id)
        if job and job.status == JobStatus.CANCELLED and not job.moderation:
            _reopen(job, bid_ids, suspension.undone_by, now)


def _reopen(job: Job, bid_ids: list[int], staff: User | None, now: datetime) -> None:
    """A hire is not brought back, as its money has been returned. Its bid is pending again."""
    ended = job.bids.filter(pk__in=bid_ids, worker__is_active=True).select_related("worker")
    job.bids.filter(pk__in=[bid.pk for bid in ended if bid.worker.is_worker]).update(
        status=BidStatus.PENDING, ended_because="", updated_at=now
    )
    job.hire = None
    transitions.take(rules.REVIVE, [job], party=Party.STAFF, actor=staff, now=now)


def _record(job: Job, action: JobAction, staff: User | None) -> None:
    events.record(
        [events.of_job(job, action)], party=Party.STAFF, actor_id=staff.pk if staff else None
    )


JOB = Target("jobs.change_job", _find, _hide, _put_back)
