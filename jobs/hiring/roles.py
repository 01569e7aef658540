"""A role is kept while somebody may be waiting for its holder."""

from aroundu.accounts.models import Role, User
from aroundu.core.errors import Conflict
from aroundu.core.languages import t
from jobs.hiring import rules
from jobs.models import LIVE_BID


def require_no_work(*, user: User, role: str) -> None:
    """The caller holds the user's row, which keeps them from posting or bidding meanwhile."""
    if role == Role.CLIENT:
        posted = user.posted_jobs.filter(status__in=rules.UNFINISHED)
        for job_id in posted.values_list("pk", flat=True)[:1]:
            detail = t(
                "Your job {id} has not ended. Complete or cancel it before you stop hiring.",
                id=job_id,
            )
            raise Conflict("role_in_use", detail, "roles")
    else:
        live = user.bids.filter(status__in=LIVE_BID, job__status__in=rules.UNFINISHED)
        for job_id in live.values_list("job", flat=True)[:1]:
            detail = t(
                "You have a bid or a hire on job {id}. End it before you stop working.", id=job_id
            )
            raise Conflict("role_in_use", detail, "roles")
