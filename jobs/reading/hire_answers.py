"""The parts of a job's answer that tell of its hires."""

from typing import Annotated, TypedDict

from aroundu.core.shapes import Double, MoneyJson, Time, about, growing, one_of
from jobs.hiring import rules
from jobs.models import Answer, HireEnd, Verdict
from jobs.reading.shapes import JobId


class PersonJson(TypedDict):
    id: Annotated[int, about(example=6)]
    name: Annotated[str, about(example="Sample Client")]


class ChangeJson(TypedDict):
    id: Annotated[int, about(example=4)]
    jobId: JobId
    by: Annotated[str, about("CLIENT or WORKER.", example="WORKER")]
    status: Annotated[str, one_of("ChangeStatus", ["PENDING", *Answer.values])]
    price: Annotated[MoneyJson | None, about("Null if it stays as agreed.")]
    startsAt: Annotated[Time | None, about("Null if it stays as agreed.")]
    hours: Annotated[Double | None, about("Those that the price is for, given with a finish.")]
    reason: str | None
    createdAt: Time
    allowedActions: list[Annotated[str, growing(rules.CHANGE_ACTIONS, "ChangeAllowedActionsEnum")]]


class CaseJson(TypedDict):
    """A dispute, a stall that staff settled, or a contested no-show."""

    raisedBy: Annotated[str, about("CLIENT, WORKER or SYSTEM.", example="CLIENT")]
    raisedAt: Time
    reason: Annotated[str | None, about("For whoever gave it.")]
    verdict: Annotated[str | None, growing(Verdict.values)]
    verdictReason: str | None
    decidedBy: Annotated[str | None, about("STAFF, once there is a verdict.")]
    decidedAt: Time | None


class OwnHireJson(TypedDict):
    id: Annotated[int, about(example=11)]
    otherParty: Annotated[PersonJson | None, about("Null for a client whom the job hides.")]
    ending: Annotated[str | None, growing(HireEnd.values)]
    endedBy: Annotated[str | None, about("CLIENT, WORKER, STAFF or SYSTEM.")]
    endedAt: Time | None
    canReview: bool
    canContest: Annotated[bool, about("Whether you can dispute its no-show.")]
    cases: Annotated[list[CaseJson], about("Oldest first.")]


class ClientStandingJson(TypedDict):
    """Over all of the client's jobs. It is coarse, so that many clients share each value."""

    rating: Annotated[Double | None, about("To half a star. Null with no reviews.", example=4.5)]
    hires: Annotated[str, one_of("StandingHires", ["none", "few", "many"])]
