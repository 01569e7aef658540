"""A decision's subject can appeal it once. An appeal that is upheld undoes the decision."""

from collections.abc import Callable
from datetime import datetime

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.accounts.services.users import account_closed
from aroundu.core.errors import Conflict, NotFound
from aroundu.core.languages import for_staff, t
from aroundu.core.postgres import sql
from jobs.models import AppealOutcome, Decision, NotificationKind
from jobs.moderation import decisions, telling

# What higher layers do in the same transaction. Each is called with `decision`.
on_appealed: list[Callable[..., None]] = []
on_rejected: list[Callable[..., None]] = []


@transaction.atomic
def appeal(*, user: User, decision_id: int, text: str, now: datetime) -> Decision:
    """The user may be suspended."""
    if User.objects.lock(user.pk).deleted_at:
        raise account_closed()
    decision = user.decisions.made().filter(pk=sql.id_or_null(decision_id) or 0).first()
    if decision is None:
        raise NotFound("not_found", t("No such decision."))
    if decision.appealed_at:
        raise Conflict("already_appealed", t("You have already appealed this decision."))
    if decision.undone_at:
        raise Conflict("wrong_state", t("This decision has been undone."))
    decision.appeal_text, decision.appealed_at = text, now
    decision.save(update_fields=["appeal_text", "appealed_at"])
    for follow in on_appealed:
        follow(decision=decision)
    return decision


@transaction.atomic
def decide(*, decision_id: int, outcome: str, answer: str, staff: User, now: datetime) -> None:
    """Rejecting it needs an `answer`."""
    decision = decisions.locked(decision_id, staff)
    if not decision.has_open_appeal:
        raise Conflict("wrong_state", for_staff("No appeal of this decision waits for staff."))
    if AppealOutcome(outcome) == AppealOutcome.UPHELD:
        decisions.undo(decision_id=decision_id, staff=staff, now=now, answer=answer.strip())
        return
    decision.answer_appeal(outcome, decisions.checked_words(answer, "answer"), staff, now)
    decision.save()
    telling.tell(decision, NotificationKind.APPEAL_REJECTED)
    for follow in on_rejected:
        follow(decision=decision)
