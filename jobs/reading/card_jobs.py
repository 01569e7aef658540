"""What the parties of a card job see of its money, and what that lets them do."""

from datetime import datetime

from jobs.hiring import rules
from jobs.models import Party
from jobs.payments import shapes, terms
from jobs.reading.answers import JobJson
from jobs.reading.dealings import Dealings


def add_money(job: JobJson, party: Party, dealings: Dealings, now: datetime) -> None:
    # A job that has reopened shows its last hire's refund until another worker is chosen.
    payment = None if job["status"] == rules.AWAITING else dealings.payment
    if payment:
        job["payment"] = shapes.payment_json(payment, now)
    else:
        job["payment"] = shapes.before_confirmation(job["price"]["currency"], now)

    present = payment if job["agreedPrice"] else None
    can_be_paid = bool(dealings.can_be_paid)
    barred = {"confirm": terms.confirming_refusal(can_be_paid=can_be_paid), "tip": not can_be_paid}
    has_started = job["status"] == rules.WORKING
    job["allowedActions"] = [
        action
        for action in (*job["allowedActions"], *terms.ACTIONS)
        if not barred.get(action)
        and not terms.refusal(action, present, party=party, has_started=has_started, now=now)
    ]
