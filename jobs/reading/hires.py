"""What a job's parties see of their hires on it, and of a change that waits."""

from datetime import datetime

from aroundu.core import clock
from aroundu.core.shapes import money
from jobs.hiring import rules
from jobs.hiring.outcomes import Outcome, Raised
from jobs.models import Party, Proposal
from jobs.reading.hire_answers import CaseJson, ChangeJson, OwnHireJson


def change_json(proposal: Proposal) -> ChangeJson:
    """With no `allowedActions`, which `with_actions` fills in for a viewer."""
    return {
        "id": proposal.pk,
        "jobId": proposal.hire.job_id,
        "by": proposal.party,
        "status": proposal.status,
        "price": money(proposal.amount, proposal.hire.currency),
        "startsAt": clock.iso(proposal.starts_at),
        "hours": float(proposal.hours) if proposal.hours else None,
        "reason": proposal.reason or None,
        "createdAt": clock.iso(proposal.created_at),
        "allowedActions": [],
    }


def with_actions(change: ChangeJson, party: str, *, is_disputed: bool, now: datetime) -> ChangeJson:
    starts_at = datetime.fromisoformat(change["startsAt"]) if change["startsAt"] else None
    is_author = party == change["by"]
    allowed = [
        action
        for action in rules.CHANGE_ACTIONS
        if not rules.change_refusal(
            action, is_author=is_author, is_disputed=is_disputed, starts_at=starts_at, now=now
        )
    ]
    return {**change, "allowedActions": allowed}


def hire_json(outcome: Outcome, is_veiled: bool, now: datetime) -> OwnHireJson:
    return {
        "id": outcome.id,
        "otherParty": None if is_veiled else {"id": outcome.other_id, "name": outcome.other_name},
        "ending": outcome.ending or None,
        "endedBy": outcome.ended_by or None,
        "endedAt": clock.iso(outcome.ended_at),
        "canReview": not outcome.review_refusal(now),
        "canContest": not outcome.contest_refusal(now),
        "cases": [_case_json(case, outcome.party) for case in outcome.cases],
    }


def _case_json(case: Raised, party: Party) -> CaseJson:
    return {
        "raisedBy": case.party,
        "raisedAt": clock.iso(case.raised_at),
        "reason": (case.reason or None) if case.party == party else None,
        "verdict": case.verdict or None,
        "verdictReason": case.verdict_reason or None,
        "decidedBy": Party.STAFF if case.verdict else None,
        "decidedAt": clock.iso(case.decided_at),
    }
