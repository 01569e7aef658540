from jobs.models.feed import FeedJob, FeedSkill
from jobs.models.geo import FailedGeoSync, Reconciliation, SyncState
from jobs.models.job import Job, JobStatus, Urgency

__all__ = [
    "FailedGeoSync",
    "FeedJob",
    "FeedSkill",
    "Job",
    "JobStatus",
    "Reconciliation",
    "SyncState",
    "Urgency",
]
