"""What a suspended person is told at login, and why erasing the account is no way back in."""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q

from aroundu.accounts import email_addresses
from aroundu.accounts.models import User
from aroundu.accounts.services import emails
from aroundu.core import mail, rate_limits
from jobs import limits
from jobs.models import Decision, DecisionKind, NotificationKind, Review
from jobs.moderation import decisions, telling

_IS_SUSPENDED = Exists(
    Decision.objects.in_force().filter(kind=DecisionKind.ACCOUNT, target_id=OuterRef("pk"))
)


def reason_at_login(*, user: User) -> str:
    """It also mails their link again, as they may have lost it."""
    decision = decisions.in_force_on(DecisionKind.ACCOUNT, user.pk)
    is_on_its_way = telling.MAILS.waiting(user_id=user.pk, decision_id=decision.pk).exists()
    if not is_on_its_way and rate_limits.try_to_spend(
        "reset mail", f"SUSPENDED:{mail.inbox_of(user.email)}"
    ):
        telling.queue_mail(decision, NotificationKind.DECISION_MADE)
    return decision.sentence


def require_inbox_not_suspended(*, user: User) -> None:
    """Refused as a taken address is, which tells a stranger nothing new."""
    # Or anyone could bar an inbox, by misbehaving under its name.
    has_shown_it = Q(email_verified_at__isnull=False)
    same_inbox = User.objects.filter(inbox_digest=user.inbox_digest, is_active=False)
    if same_inbox.filter(has_shown_it, _IS_SUSPENDED).exists():
        raise emails.email_taken("email")


def bars_its_inbox(now: datetime) -> Q:
    """Of erased accounts."""
    return Q(_IS_SUSPENDED, deleted_at__gt=now - timedelta(days=limits.SUSPENSION_KEEP_DAYS))


def forget_user(*, user: User, now: datetime) -> None:
    """The caller saves `user`."""
    is_suspended = User.objects.filter(_IS_SUSPENDED, pk=user.pk, is_active=False).exists()
    if is_suspended and user.email_verified:
        user.inbox_digest = email_addresses.inbox_digest(user.email)
    telling.MAILS.waiting(user_id=user.pk).delete()
    user.decisions.open_holds().delete()
    user.decisions.open_appeals().update(appealed_at=None)
    user.decisions.forget_words()
    of_user = Review.objects.filter(subject=user).values("pk")
    Decision.objects.filter(kind=DecisionKind.REVIEW, target_id__in=of_user).update(quote="")
