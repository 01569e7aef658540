"""Changes to a confirmed hire's price and start, which one party proposes and the other answers."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from aroundu.accounts.models import User
from aroundu.core import money
from aroundu.core.errors import Conflict, Invalid
from aroundu.core.languages import t, tn
from jobs import limits
from jobs.hiring import blocking, rules, transitions
from jobs.hiring.bids import Money, require_currency
from jobs.hiring.locking import locked_job, locked_job_of_change, require, require_revision
from jobs.models import Answer, Hire, Job, Party, Proposal
from jobs.models import hours as hourly

_ANSWERS = {"accept": Answer.ACCEPTED, "decline": Answer.DECLINED, "withdraw": Answer.WITHDRAWN}


def propose(
    *,
    actor: User,
    job_id: int,
    price: Money | None = None,
    starts_at: datetime | None = None,
    reason: str = "",
    revision: int | None = None,
    now: datetime,
) -> Proposal:
    with locked_job(job_id, actor=actor, now=now) as job:
        party, hire = require("change", job, actor, revision), job.hire
        assert party
        assert hire
        proposal = Proposal(hire=hire, party=party, author=actor, reason=reason, created_at=now)
        if price:
            require_currency(job, price)
            proposal.amount = price["amount"] if price["amount"] != hire.amount else None
        if starts_at and starts_at != job.starts_at:
            rules.require_future_start(starts_at, now)
            proposal.starts_at = starts_at
        if not (proposal.amount or proposal.starts_at):
            detail = t("Give a price or a start that differs from the agreed one.")
            raise Invalid("no_change", detail, "price")
        if hire.proposals.filter(party=party).count() >= limits.CHANGES_PER_PARTY:
            detail = tn(
                "You can propose {count} change to one hire.",
                "You can propose {count} changes to one hire.",
                limits.CHANGES_PER_PARTY,
            )
            raise Conflict("too_many_changes", detail)
        if reason:
            blocking.require_none(actor=actor, job=job, worker_id=hire.worker_id)
        _put_forward(proposal)
        transitions.take(rules.PROPOSE, [job], party=party, actor=actor, now=now, proposal=proposal)
    return proposal


def for_hours(job: Job, hours: Decimal, *, worker: User, now: datetime) -> Proposal | None:
    """The price of the hours that the worker gives with their finish, unless it is as agreed."""
    hire = job.hire
    assert hire
    if not job.hours:
        raise Invalid("not_hourly", t("This job is not paid by the hour."), "hours")
    amount = hourly.price(hire.amount, hire.currency, job.hours, hours)
    if amount >= 10**money.WHOLE_DIGITS:
        raise Invalid("max_value", t("The price for so many hours is too high."), "hours")
    if amount == hire.amount:
        return None
    if hire.proposal_id:
        raise rules.change_pending()
    proposal = Proposal(
        hire=hire, party=Party.WORKER, author=worker, amount=amount, hours=hours, created_at=now
    )
    _put_forward(proposal)
    return proposal


def answer(
    *, actor: User, change_id: int, action: str, revision: int | None = None, now: datetime
) -> Proposal:
    """`action` is a key of `rules.CHANGE_ACTIONS`."""
    with locked_job_of_change(change_id, actor=actor, now=now) as job:
        hire, proposal = job.hire, job.pending_change
        if not (hire and proposal and proposal.pk == change_id):
            raise Conflict("wrong_state", t("This change no longer waits for an answer."))
        party = Party.CLIENT if actor.pk == job.client_id else Party.WORKER
        if refusal := rules.change_refusal(
            action,
            is_author=party == proposal.party,
            is_disputed=job.is_disputed,
            starts_at=proposal.starts_at,
            now=now,
        ):
            raise refusal
        require_revision(job, revision)
        proposal.hire, proposal.answer, proposal.answered_at = hire, _ANSWERS[action], now
        proposal.save(update_fields=["answer", "answered_at"])
        terms = _new_terms(hire, proposal, now) if action == "accept" else {}
        on_job: dict[str, Any] = {"starts_at": terms["starts_at"]} if "starts_at" in terms else {}
        transitions.take(
            rules.CHANGE_ACTIONS[action],
            [job],
            party=party,
            actor=actor,
            now=now,
            proposal=proposal,
            on_hire=terms,
            **on_job,
        )
    return proposal


def _put_forward(proposal: Proposal) -> None:
    proposal.save()
    proposal.hire.proposal = proposal


def _new_terms(hire: Hire, proposal: Proposal, now: datetime) -> dict[str, Any]:
    terms: dict[str, Any] = {"amount": proposal.amount or hire.amount}
    if proposal.starts_at:
        terms["starts_at"] = proposal.starts_at
        if hire.finished_at:
            terms["auto_complete_at"] = transitions.completion_time(proposal.starts_at, now)
    return terms
