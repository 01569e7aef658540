from jobs.models.alerts import Notification, NotificationKind, SavedSearch
from jobs.models.bid import LIVE_BID, Bid, BidStatus
from jobs.models.feed import FeedJob, FeedSkill
from jobs.models.geo import FailedGeoSync, Reconciliation, SyncState
from jobs.models.history import NOT_HISTORY, JobAction, JobEvent, Party
from jobs.models.idempotency import IdempotencyKey
from jobs.models.job import Job, JobStatus, Urgency
from jobs.models.message import Message

__all__ = [
    "LIVE_BID",
    "NOT_HISTORY",
    "Bid",
    "BidStatus",
    "FailedGeoSync",
    "FeedJob",
    "FeedSkill",
    "IdempotencyKey",
    "Job",
    "JobAction",
    "JobEvent",
    "JobStatus",
    "Message",
    "Notification",
    "NotificationKind",
    "Party",
    "Reconciliation",
    "SavedSearch",
    "SyncState",
    "Urgency",
]
