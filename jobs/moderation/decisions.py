"""Staff's decisions: taking something down, suspending someone, and undoing either.

Each locks its subject's row first, so it comes wholly before or after any action of theirs.
"""

from collections.abc import Callable
from datetime import datetime

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.errors import Conflict, Forbidden, Invalid, NotFound
from aroundu.core.languages import for_staff
from jobs import limits
from jobs.hiring import rules
from jobs.models import AppealOutcome, Decision, DecisionKind, Ground, NotificationKind
from jobs.models.decision import REWRITABLE
from jobs.moderation import bids, job_takedowns, messages, people, photo_takedowns, telling
from jobs.moderation.target import Found, Target

TARGETS: dict[str, Target] = {
    DecisionKind.JOB: job_takedowns.JOB,
    DecisionKind.BID: bids.BID,
    DecisionKind.MESSAGE: messages.MESSAGE,
    DecisionKind.REVIEW: people.REVIEW,
    DecisionKind.PHOTO: photo_takedowns.PHOTO,
    DecisionKind.PROFILE: people.PROFILE,
    DecisionKind.ACCOUNT: people.ACCOUNT,
}
PERMISSIONS = {kind: target.permission for kind, target in TARGETS.items()}

# What higher layers do in the same transaction. Each is called with `decision`, never a hold.
on_decided: list[Callable[..., None]] = []
on_undone: list[Callable[..., None]] = []


@transaction.atomic
def take_down(
    *, kind: str, target_id: int, ground: str, sentence: str, staff: User, now: datetime
) -> Decision:
    """Taking down an account suspends it, and taking down a held job refuses it."""
    if ground not in Ground.values:
        raise Invalid(
            "invalid_choice", for_staff(f"Choose one of {', '.join(Ground.values)}."), "ground"
        )
    sentence = checked_words(sentence, "sentence")
    if (found := TARGETS[kind].find(target_id)) is None:
        raise NotFound("not_found", for_staff(f"This {kind.lower()} no longer exists."))
    subject = User.objects.lock(found.subject_id)
    _require_may_decide(staff, kind, subject, found)
    decision = _hold_or_new(kind, target_id, subject)
    decision.subject, decision.job_id, decision.is_hold = subject, found.job_id, False
    decision.ground, decision.sentence = ground, sentence
    decision.decided_by, decision.created_at = staff, clock.now_in_milliseconds()
    decision.save()
    # First, as a suspended account takes no notification.
    telling.tell(decision, NotificationKind.DECISION_MADE)
    TARGETS[kind].hide(decision, now)
    decision.save()
    if subject.deleted_at:
        subject.decisions.forget_words()
    for follow in on_decided:
        follow(decision=decision)
    return decision


@transaction.atomic
def undo(*, decision_id: int, staff: User, now: datetime, answer: str = "") -> None:
    """Undoing a hold releases its job. An open appeal is upheld, with this `answer`."""
    decision = locked(decision_id, staff)
    if decision.undone_at:
        raise Conflict("no_change", for_staff("This decision is already undone."))
    decision.undone_by, decision.undone_at = staff, now
    if decision.has_open_appeal:
        decision.answer_appeal(AppealOutcome.UPHELD, answer, staff, now)
    decision.save()
    # An erased account has nothing to put back. Undoing its suspension frees its inbox.
    if not decision.subject.deleted_at:
        TARGETS[decision.kind].put_back(decision, now)
    if decision.is_hold:
        decision.delete()
        return
    decision.photos, decision.kept = None, {}
    decision.save(update_fields=["photos", "kept"])
    telling.tell(decision, NotificationKind.DECISION_UNDONE)
    for follow in on_undone:
        follow(decision=decision)


@transaction.atomic
def release(*, job_id: int, staff: User, now: datetime) -> None:
    hold = Decision.objects.open_holds().filter(target_id=job_id).first()
    if not (hold and locked(hold.pk, staff).is_hold):
        raise Conflict("wrong_state", for_staff("This job is not held."))
    undo(decision_id=hold.pk, staff=staff, now=now)


def in_force_on(kind: str, target_id: int) -> Decision:
    """Of something that is known to be down. What SQL, a verdict or an earlier release took
    down has none yet, and gets one with no ground."""
    found = TARGETS[kind].find(target_id)
    assert found
    known = {"subject_id": found.subject_id, "job_id": found.job_id}
    return Decision.objects.in_force().get_or_create(known, kind=kind, target_id=target_id)[0]


def locked(decision_id: int, staff: User) -> Decision:
    """As it is once its subject's row is held, if `staff` may decide on it."""
    only = Decision.objects.filter(pk=decision_id)
    subject_id = only.values_list("subject", flat=True).first()
    subject = User.objects.lock(subject_id) if subject_id else None
    if not (subject and (decision := only.first())):
        raise NotFound("not_found", for_staff("This decision no longer exists."))
    decision.subject = subject
    _require_may_decide(
        staff, decision.kind, subject, TARGETS[decision.kind].find(decision.target_id)
    )
    return decision


def checked_words(text: str, attr: str) -> str:
    if not 0 < len(text := text.strip()) <= limits.DECISION_LENGTH:
        raise Invalid(
            "invalid", for_staff(f"Say why, in up to {limits.DECISION_LENGTH:,} characters."), attr
        )
    return text


def _hold_or_new(kind: str, target_id: int, subject: User) -> Decision:
    earlier = Decision.objects.in_force().filter(kind=kind, target_id=target_id).first()
    if earlier and earlier.is_hold:
        return earlier
    if earlier and kind == DecisionKind.ACCOUNT and subject.is_active:  # Reinstated by SQL.
        earlier.undone_at = clock.now_in_milliseconds()
        earlier.save()
    elif earlier and kind not in REWRITABLE:
        state = "suspended" if kind == DecisionKind.ACCOUNT else "taken down"
        raise Conflict("no_change", for_staff(f"This {kind.lower()} is already {state}."))
    return Decision(kind=kind, target_id=target_id)


def _require_may_decide(staff: User, kind: str, subject: User, found: Found | None) -> None:
    if not staff.has_perm(PERMISSIONS[kind]):
        raise Forbidden(
            "permission_denied", for_staff(f"You may not decide on this {kind.lower()}.")
        )
    rules.require_impartial(staff, subject.pk, *(found.others if found else ()))
    is_colleague = subject.is_staff or subject.is_superuser
    if is_colleague and PERMISSIONS[kind] == "accounts.change_user" and not staff.is_superuser:
        raise Forbidden(
            "permission_denied", for_staff("Only a superuser can do this to a member of staff.")
        )
