"""What staff do from the queue. Each step is whole or not at all, and only on what they saw."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict, Forbidden
from aroundu.core.languages import for_staff
from aroundu.core.postgres import locks
from jobs.hiring import rules
from jobs.models import AppealOutcome, Decision, DecisionKind, ReportKind, ReportOutcome
from jobs.moderation import appeals, decisions, people
from jobs.trust.queue.things import DECISION_KINDS, Thing
from jobs.trust.safety import outcomes

CLOSE_PERMISSION = "jobs.change_report"


@dataclass(kw_only=True)
class Order:
    staff: User
    now: datetime
    decided: str  # `Thing.decided`, as their page had it.
    newest_report: int  # The newest that their page showed.
    decision: int = 0
    ground: str = ""
    sentence: str = ""


@transaction.atomic
def take(step: str, kind: str, target_id: int, order: Order) -> None:
    locks.hold(f"queue {kind} {target_id}")
    thing = Thing(kind, target_id)
    if thing.decided != order.decided:
        detail = for_staff(
            "Nothing was done: someone else decided on this meanwhile. Here it is as it is now."
        )
        raise Conflict("decided_meanwhile", detail)
    if step not in offered(thing, order.staff, order.decision):
        raise Forbidden(
            "not_offered", for_staff("Nothing was done: you cannot do that to this now.")
        )
    _STEPS[step](thing, order)


def offered(thing: Thing, staff: User, decision_id: int = 0) -> list[str]:
    """The steps that suit the thing, or one of its decisions, and that these staff may take."""

    def may(kind: str) -> bool:
        return staff.has_perm(decisions.PERMISSIONS[kind])

    if decision_id:
        made = next((each for each in thing.decisions if each.pk == decision_id), None)
        if not made or made.is_hold or not may(made.kind):
            return []
        if made.has_open_appeal:
            return ["uphold", "reject"]
        return [] if made.undone_at else ["undo"]

    author, removal = thing.author, thing.removal
    is_down = bool(removal and not removal.is_hold)
    kind = DECISION_KINDS[thing.kind][0]
    # A deleted job can still be taken down, as its title and messages outlive it.
    found = decisions.TARGETS[kind].find(thing.target_id) if may(kind) and not is_down else None
    takes_down = bool(found and found.has_content)
    suspends = bool(author and people.may_suspend(author)) and may(DecisionKind.ACCOUNT)
    closes = bool(thing.open_reports) and staff.has_perm(CLOSE_PERMISSION)
    is_decided = any(not (each.is_hold or each.undone_at) for each in thing.decisions)
    steps = {
        "take_down": takes_down,
        "take_down_and_suspend": takes_down and suspends,
        "suspend": suspends and (thing.kind == ReportKind.USER or not takes_down),
        "release": bool(thing.hold) and takes_down,
        "dealt_with": closes and bool(author and (is_decided or not author.is_active)),
        "dismiss": closes and not is_down,
    }
    return [step for step, suits in steps.items() if suits]


def close_reports_of(*, decision: Decision) -> None:
    """Wherever in the admin a thing is taken down, those who reported it hear.

    Not so a suspension, whose moment would tie a person to their hidden job that went with it.
    """
    if decision.kind != DecisionKind.ACCOUNT and decision.decided_by:
        outcomes.close(
            Thing.of(decision).reports,
            outcome=ReportOutcome.ACTED,
            staff=decision.decided_by,
            now=timezone.now(),
        )


def _decide(kind: str, target_id: int, order: Order) -> None:
    decisions.take_down(
        kind=kind,
        target_id=target_id,
        ground=order.ground,
        sentence=order.sentence,
        staff=order.staff,
        now=order.now,
    )


def _take_down(thing: Thing, order: Order) -> None:
    _decide(DECISION_KINDS[thing.kind][0], thing.target_id, order)


def _suspend(thing: Thing, order: Order) -> None:
    assert thing.author
    _decide(DecisionKind.ACCOUNT, thing.author.pk, order)
    outcomes.close(thing.reports, outcome=ReportOutcome.ACTED, staff=order.staff, now=order.now)


def _take_down_and_suspend(thing: Thing, order: Order) -> None:
    _take_down(thing, order)
    _suspend(thing, order)


def _closing(outcome: ReportOutcome) -> Callable[[Thing, Order], None]:
    def close(thing: Thing, order: Order) -> None:
        if thing.author:
            rules.require_impartial(order.staff, thing.author.pk)
        seen = thing.reports.filter(pk__lte=order.newest_report)
        outcomes.close(seen, outcome=outcome, staff=order.staff, now=order.now)

    return close


def _release(thing: Thing, order: Order) -> None:
    decisions.release(job_id=thing.target_id, staff=order.staff, now=order.now)


def _undo(thing: Thing, order: Order) -> None:
    decisions.undo(decision_id=order.decision, staff=order.staff, now=order.now)


def _answering(outcome: AppealOutcome) -> Callable[[Thing, Order], None]:
    def answer(thing: Thing, order: Order) -> None:
        appeals.decide(
            decision_id=order.decision,
            outcome=outcome,
            answer=order.sentence,
            staff=order.staff,
            now=order.now,
        )

    return answer


_STEPS: dict[str, Callable[[Thing, Order], None]] = {
    "take_down": _take_down,
    "take_down_and_suspend": _take_down_and_suspend,
    "suspend": _suspend,
    "release": _release,
    "dealt_with": _closing(ReportOutcome.ACTED),
    "dismiss": _closing(ReportOutcome.DISMISSED),
    "uphold": _answering(AppealOutcome.UPHELD),
    "reject": _answering(AppealOutcome.REJECTED),
    "undo": _undo,
}
