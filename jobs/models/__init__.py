from jobs.models.alerts import Notification, NotificationKind, SavedSearch
from jobs.models.bid import LIVE_BID, Bid, BidStatus
from jobs.models.feed import FeedJob, FeedSkill
from jobs.models.geo import FailedGeoSync, Reconciliation, SyncState
from jobs.models.history import JobAction, JobEvent, Party
from jobs.models.idempotency import IdempotencyKey
from jobs.models.job import Job, JobStatus, Urgency

__all__ = [
    "LIVE_BID",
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
    "Notification",
    "NotificationKind",
    "Party",
    "Reconciliation",
    "SavedSearch",
    "SyncState",
    "Urgency",
]
