"""Jobs under the ids that their clients' own systems give them."""

from datetime import datetime

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict
from aroundu.core.languages import t
from aroundu.core.postgres import locks
from jobs.models import Job, JobAction, JobEvent


def hold(client_id: int) -> None:
    """Keep others from giving out any of this client's ids. Take it before any row's lock."""
    locks.hold(_lock_of(client_id))


def hold_one(client_id: int, external_id: str) -> None:
    """The same for one id. It waits for an import, but not for the client's other ids."""
    locks.hold_within(_lock_of(client_id), f"external id {external_id} of {client_id}")


def require_unused(client: User, external_id: str) -> None:
    if job := client.posted_jobs.filter(external_id=external_id).first():
        raise Conflict(
            "external_id_taken", t("Job {id} has this externalId.", id=job.pk), "externalId"
        )


def keep_after_deletion(job: Job) -> None:
    """On its last event, so that all of its events can still name it."""
    if job.external_id:
        job.events.filter(action=JobAction.DELETED).update(external_id=job.external_id)


def forget_user(*, user: User, now: datetime) -> None:
    JobEvent.objects.filter(actor=user).exclude(external_id="").update(external_id="")


def _lock_of(client_id: int) -> str:
    return f"import jobs of {client_id}"
