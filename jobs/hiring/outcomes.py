"""How a user's confirmed hires on a job turned out, and what they can still do about each."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import msgspec

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict, Refusal
from aroundu.core.languages import t, tn
from aroundu.core.postgres import sql
from jobs import limits
from jobs.hiring import rules
from jobs.models import HireEnd, Job, Party

# Newest first, for `parse`. To be formatted with SQL for the two ids.
OF_USER = f"""(
    SELECT json_agg(hire ORDER BY id DESC) FROM (
        SELECT id, ending, ended_by, blamed, side.*, other.*,
               CASE ending WHEN 'COMPLETED' THEN (SELECT completed_at FROM jobs WHERE id = job_id)
                   ELSE ended_at END AS ended_at,
               (SELECT count(*) > 0 FROM reviews
                WHERE hire_id = hire.id AND by_client = (side.party = 'CLIENT')) AS has_reviewed,
               ARRAY(SELECT to_json(its) FROM hire_cases its WHERE hire_id = hire.id ORDER BY id)
                   AS cases
        FROM (SELECT * FROM hires WHERE job_id = {{job}} OFFSET 0) hire, LATERAL (
            SELECT CASE client_id WHEN {{user}} THEN 'CLIENT' ELSE 'WORKER' END AS party,
                   CASE client_id WHEN {{user}} THEN worker_id ELSE client_id END AS other_id
        ) side, LATERAL (
            SELECT name AS other_name, deleted_at IS NOT NULL AS other_is_deleted
            FROM users WHERE id = other_id LIMIT 1
        ) other
        WHERE {{user}} IN (client_id, worker_id) AND confirmed_at IS NOT NULL
        ORDER BY id DESC LIMIT {limits.HIRES_SHOWN}
    ) hire
)"""
_READ = "SELECT " + OF_USER.format(job="%(job)s::bigint", user="%(user)s::bigint")


@dataclass(frozen=True)
class Raised:
    """A row of `Case`."""

    party: Party
    is_contest: bool
    reason: str
    raised_at: datetime
    verdict: str
    verdict_reason: str
    decided_at: datetime | None


@dataclass(frozen=True)
class Outcome:
    """A hire as one of its parties knows it. It may still be under way."""

    id: int
    party: Party
    other_id: int
    other_name: str
    other_is_deleted: bool
    ending: str
    ended_by: str
    ended_at: datetime | None
    blamed: str
    has_reviewed: bool
    cases: list[Raised]

    @property
    def is_completed(self) -> bool:
        return self.ending == HireEnd.COMPLETED

    @property
    def was_let_down(self) -> bool:
        """The other party left, or did not come."""
        has_left = self.ending in (HireEnd.WORKER_LEFT, HireEnd.CANCELLED)
        at_fault = self.ended_by if has_left else self.blamed
        return at_fault in (Party.CLIENT, Party.WORKER) and at_fault != self.party

    @property
    def earns_a_review(self) -> bool:
        return self.is_completed or self.was_let_down

    @property
    def review_by(self) -> datetime | None:
        return self.ended_at + timedelta(days=limits.REVIEW_DAYS) if self.ended_at else None

    def review_refusal(self, now: datetime) -> Refusal | None:
        if not self.earns_a_review:
            return nothing_to_review()
        if self.has_reviewed:
            return Conflict("already_reviewed", t("You have already reviewed this job."))
        if self.review_by is None or self.review_by <= now:
            return too_late_to_review()
        if self.other_is_deleted:
            return Conflict("account_closed", t("The other party's account is closed."))
        return None

    def contest_refusal(self, now: datetime) -> Refusal | None:
        if self.blamed != self.party or not self.ended_at:
            return Conflict("wrong_state", t("No no-show on this hire counts against you."))
        if any(case.is_contest for case in self.cases):
            return Conflict("already_contested", t("This no-show has already been contested."))
        if self.ended_at + timedelta(days=limits.CONTEST_DAYS) <= now:
            return Conflict(
                "too_late",
                tn(
                    "A no-show can be contested for {count} day.",
                    "A no-show can be contested for {count} days.",
                    limits.CONTEST_DAYS,
                ),
            )
        return None


def parse(rows: Any) -> list[Outcome]:
    return msgspec.convert(rows, list[Outcome]) if rows else []


def of(user: User, job: Job, hire_id: int | None = None) -> list[Outcome]:
    """On a locked job: all of the user's, or the one that they name."""
    found = parse(sql.prepared(_READ, {"job": job.pk, "user": user.pk})[0][0])
    if hire_id and not (found := [each for each in found if each.id == hire_id]):
        raise rules.no_such("hire")
    return found


def too_late_to_review() -> Conflict:
    return Conflict(
        "too_late",
        tn(
            "A hire can be reviewed for {count} day after it ends.",
            "A hire can be reviewed for {count} days after it ends.",
            limits.REVIEW_DAYS,
        ),
    )


def nothing_to_review() -> Conflict:
    detail = t("You can review a completed job, or someone who left you or did not come.")
    return Conflict("wrong_state", detail)
