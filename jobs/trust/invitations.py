"""Inviting workers to a job, and finding one's invitations again."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet

from aroundu.accounts import personal_data
from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.errors import Conflict, Forbidden, Invalid
from aroundu.core.languages import t, tn
from aroundu.core.postgres import sql
from aroundu.core.shapes import Page
from jobs import limits
from jobs.hiring import blocking, events, rules
from jobs.hiring.locking import locked_job, require
from jobs.models import Block, Invitation, Job, JobAction, Party
from jobs.reading import jobs, people, records
from jobs.reading.answers import InvitationJson, JobJson


def invite(*, client: User, job_id: int, worker_id: int, now: datetime) -> Invitation:
    """Inviting twice is inviting once. The job's row lock makes the count hold."""
    with locked_job(job_id, actor=client, now=now) as job:
        require(rules.INVITE, job, client)
        worker = people.known_user(client, worker_id)
        if worker == client:
            raise Invalid("invalid", t("You cannot invite yourself."), "workerId")
        # One answer for both, as whether a client also works is theirs to tell.
        if not (worker.is_worker and worker.is_active):
            raise Invalid("not_a_worker", t("This person is not taking work."), "workerId")
        blocking.require_none(actor=client, job=job, worker_id=worker.pk)
        earlier = {each.worker_id: each for each in job.invitations.select_related("worker")}
        if worker.pk in earlier:
            return earlier[worker.pk]
        if len(earlier) >= limits.INVITATIONS_PER_JOB:
            detail = tn(
                "A job has up to {count} invitation. Take one back.",
                "A job has up to {count} invitations. Take one back.",
                limits.INVITATIONS_PER_JOB,
            )
            raise Conflict("too_many_invitations", detail)
        invitation = Invitation.objects.create(job=job, client=client, worker=worker)
        _record(job, JobAction.INVITED, worker.pk)
    return invitation


def take_back(*, client: User, job_id: int, worker_id: int, now: datetime) -> None:
    """A bid that the worker has made stands, and with it their sight of the job."""
    with locked_job(job_id, actor=client, now=now) as job:
        require(rules.INVITE, job, client)
        if not job.invitations.filter(worker=sql.id_or_null(worker_id) or 0).delete()[0]:
            raise rules.no_such("invitation")
        _record(job, JobAction.UNINVITED, worker_id)


def of_job(viewer: User, job_id: int, *, now: datetime) -> QuerySet[Invitation]:
    if jobs.readable(viewer, job_id, now=now).standing.party != Party.CLIENT:
        raise Forbidden("permission_denied", t("Only the job's owner can list its invitations."))
    return Invitation.objects.filter(job=job_id).select_related("worker")


def open_to(worker: User, *, size: int, cursor: int | None, now: datetime) -> Page[JobJson]:
    """Without those stopped by a block that the worker may know of; see `blocking.Dealing`."""
    client = OuterRef("client")
    between = Block.objects.filter(
        Q(blocker=worker, blocked=client) | Q(blocker=client, blocked=worker)
    )
    still_open = (
        Job.objects.filter(pk=OuterRef("job"), status=rules.OPEN, moderation="")
        .exclude(Exists(between.filter(job=OuterRef("pk"))))
        .exclude(Exists(between.filter(job=None)), hide_exact_location=False)
    )
    invited = Invitation.objects.filter(job=still_open.values("pk")[:1])
    page = records.page_through(invited, worker=worker, size=size, cursor=cursor, now=now)
    return Page(jobs.shown_to(worker, page.results, now=now), page.next_after)


def describe(invitation: Invitation) -> InvitationJson:
    return {
        "id": invitation.pk,
        "jobId": invitation.job_id,
        "workerId": invitation.worker_id,
        "workerName": invitation.worker.name,
        "createdAt": clock.iso(invitation.created_at),
    }


def exported(user: User) -> Iterator[personal_data.Json]:
    """Without the client, whom a hidden job may not name."""
    return personal_data.rows(_sent_or_received(user), without=["client"])


def forget_user(*, user: User, now: datetime) -> None:
    _sent_or_received(user).delete()


def _sent_or_received(user: User) -> QuerySet[Invitation]:
    return Invitation.objects.filter(Q(client=user) | Q(worker=user))


def _record(job: Job, action: JobAction, worker_id: int) -> None:
    change = events.of_job(job, action)._replace(worker_id=worker_id)
    events.record([change], party=Party.CLIENT, actor_id=job.client_id)
