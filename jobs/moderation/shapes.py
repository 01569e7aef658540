"""Decisions as their subject sees them. They never name the member of staff."""

from collections.abc import Iterator
from typing import Annotated, TypedDict

from aroundu.accounts import personal_data
from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.postgres.batches import in_batches
from aroundu.core.shapes import Time, about, growing, one_of
from aroundu.photos import links
from jobs.models import AppealOutcome, Decision, DecisionKind, Ground


class AppealJson(TypedDict):
    text: Annotated[str, about(example="It is a real job.")]
    createdAt: Time
    outcome: Annotated[
        str | None,
        one_of("AppealOutcome", AppealOutcome.values),
        about("Null while it waits. UPHELD undoes the decision."),
    ]
    answer: Annotated[str | None, about("Staff's words.")]
    decidedAt: Time | None


class DecisionJson(TypedDict):
    id: Annotated[int, about(example=5)]
    kind: Annotated[str, growing(DecisionKind.values, "DecisionKind")]
    targetId: Annotated[int, about("The id of that thing.", format="int64", example=42)]
    jobId: Annotated[int | None, about("Of a job, a message or a review.", example=42)]
    ground: Annotated[str | None, growing(Ground.values, "Ground")]
    groundLabel: Annotated[str | None, about(example="A scam or fraud")]
    sentence: Annotated[str, about("Staff's words.", example="It asks for passport photos.")]
    text: Annotated[str, about("What was taken down.", example="Easy money")]
    photos: list[links.PhotoJson]
    createdAt: Time
    undoneAt: Time | None
    canAppeal: bool
    appeal: AppealJson | None


def describe(decision: Decision) -> DecisionJson:
    return {
        "id": decision.pk,
        "kind": decision.kind,
        "targetId": decision.target_id,
        "jobId": decision.job_id,
        "ground": decision.ground or None,
        "groundLabel": decision.get_ground_display() or None,
        "sentence": decision.sentence,
        "text": decision.quote,
        "photos": links.shown(decision.photos, offer=links.EVEN_IF_TAKEN_DOWN),
        "createdAt": clock.iso(decision.created_at),
        "undoneAt": clock.iso(decision.undone_at),
        "canAppeal": not (decision.appealed_at or decision.undone_at),
        "appeal": _appeal(decision),
    }


def exported(user: User) -> Iterator[personal_data.Json]:
    for batch in in_batches(user.decisions.made(), personal_data.BATCH_SIZE):
        yield from map(describe, batch.order_by("pk").defer("kept"))


def _appeal(decision: Decision) -> AppealJson | None:
    if decision.appealed_at is None:
        return None
    return {
        "text": decision.appeal_text,
        "createdAt": clock.iso(decision.appealed_at),
        "outcome": decision.appeal_outcome or None,
        "answer": decision.appeal_answer or None,
        "decidedAt": clock.iso(decision.appeal_decided_at),
    }
