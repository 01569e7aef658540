from jobs.payments.models.account import PayoutAccount
from jobs.payments.models.call import Call, CallKind
from jobs.payments.models.incident import Incident, IncidentKind
from jobs.payments.models.payment import REFERENCE_PREFIX, Entry, EntryKind, Payment

__all__ = [
    "REFERENCE_PREFIX",
    "Call",
    "CallKind",
    "Entry",
    "EntryKind",
    "Incident",
    "IncidentKind",
    "Payment",
    "PayoutAccount",
]
