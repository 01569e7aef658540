"""What the layers below call back."""

from collections.abc import Iterator

from aroundu.accounts import personal_data
from aroundu.accounts.models import User
from jobs.hiring import transitions
from jobs.payments import following, shapes
from jobs.payments.models import Entry, Payment, PayoutAccount


def _payments_of(user: User) -> Iterator[personal_data.Json]:
    """Without the client, whom a hidden job may not name."""
    theirs = shapes.payments_of(user)
    for payment in personal_data.rows(theirs, without=["client", "check_at"]):
        entries = Entry.objects.filter(payment=payment["id"])
        lines = personal_data.rows(entries, only=["kind", "amount", "is_tip", "created_at"])
        yield {**payment, "entries": list(lines)}


transitions.before_card_step += [following.before_step]
transitions.after_card_step += [following.after_step]
personal_data.add_part("payments", _payments_of, holds=[Payment])
personal_data.add_part(
    "payoutAccounts",
    lambda user: personal_data.rows(
        PayoutAccount.objects.filter(worker=user), without=["key", "check_at"]
    ),
    holds=[PayoutAccount],
)
