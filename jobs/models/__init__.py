from jobs.models.alerts import Notification, NotificationKind, SavedSearch
from jobs.models.bid import LIVE_BID, Bid, BidEnd, BidStatus
from jobs.models.choices import JobStatus, Moderation, Party, PaymentMethod, Urgency, Visibility
from jobs.models.conversation_reading import ConversationReading
from jobs.models.decision import AppealOutcome, Decision, DecisionKind, Ground
from jobs.models.feed import FeedJob, FeedSkill
from jobs.models.figures import ProfileFigure
from jobs.models.geo import FailedGeoSync, Reconciliation, SyncState
from jobs.models.hire import Case, Contest, Hire, HireEnd, Verdict
from jobs.models.history import NOT_HISTORY, JobAction, JobEvent
from jobs.models.idempotency import IdempotencyKey
from jobs.models.job import Dispute, Job
from jobs.models.kept_bid import KeptBid
from jobs.models.mail import MailPace, UnreadScan
from jobs.models.message import Message
from jobs.models.people import Invitation, Listing
from jobs.models.proposal import Answer, Proposal
from jobs.models.push import PushSubscription
from jobs.models.review import Review
from jobs.models.safety import Block, Report, ReportKind, ReportOutcome
from jobs.models.screening import HeldWords, ScreeningRule
from jobs.models.skills import PopularSkill
from jobs.models.words import FeedText, FeedWord

__all__ = [
    "LIVE_BID",
    "NOT_HISTORY",
    "Answer",
    "AppealOutcome",
    "Bid",
    "BidEnd",
    "BidStatus",
    "Block",
    "Case",
    "Contest",
    "ConversationReading",
    "Decision",
    "DecisionKind",
    "Dispute",
    "FailedGeoSync",
    "FeedJob",
    "FeedSkill",
    "FeedText",
    "FeedWord",
    "Ground",
    "HeldWords",
    "Hire",
    "HireEnd",
    "IdempotencyKey",
    "Invitation",
    "Job",
    "JobAction",
    "JobEvent",
    "JobStatus",
    "KeptBid",
    "Listing",
    "MailPace",
    "Message",
    "Moderation",
    "Notification",
    "NotificationKind",
    "Party",
    "PaymentMethod",
    "PopularSkill",
    "ProfileFigure",
    "Proposal",
    "PushSubscription",
    "Reconciliation",
    "Report",
    "ReportKind",
    "ReportOutcome",
    "Review",
    "SavedSearch",
    "ScreeningRule",
    "SyncState",
    "UnreadScan",
    "Urgency",
    "Verdict",
    "Visibility",
]
