"""An open public job as a visitor sees it: as a worker who is new here would, less its people."""

from datetime import datetime

from aroundu.accounts.models import Role, User
from jobs.reading import jobs
from jobs.reading.answers import JobJson

# No row has this id, so nobody has hired, invited or blocked them.
NOBODY = User(pk=0, role=Role.WORKER)


def job_for_visitor(job_id: int, *, now: datetime) -> JobJson:
    return {**jobs.job_for(NOBODY, job_id, now=now), "client": None, "allowedActions": []}
