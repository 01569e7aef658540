"""What the routes of jobs, bids and profiles answer."""

from typing import Annotated, NotRequired, TypedDict

from aroundu.accounts.shapes import Bio, LocationJson, RoleName, SkillJson
from aroundu.core.shapes import Double, MoneyJson, Time, about, growing, one_of
from aroundu.photos.links import PhotoJson
from enrichment.links import PlaceJson, ProvidersJson
from jobs.hiring import rules
from jobs.models import BidEnd, BidStatus, JobAction, Moderation, Party, PaymentMethod, Visibility
from jobs.payments import terms
from jobs.payments.shapes import PaymentJson
from jobs.reading.hire_answers import ChangeJson, ClientStandingJson, OwnHireJson, PersonJson
from jobs.reading.shapes import HourlyRate, JobId, Status, SummaryJson, TripKm

BidId = Annotated[int, about(example=9)]
Revision = Annotated[int, about("For `ifRevision`.", example=1)]


class ContactJson(PersonJson):
    phone: NotRequired[Annotated[str, about("For the owner and confirmed worker.")]]


class RatingJson(TypedDict):
    average: Annotated[Double | None, about("1 to 5. Null with no reviews.")]
    count: int


class BidderJson(TypedDict):
    id: Annotated[int, about(example=7)]
    name: Annotated[str, about(example="Sample Worker")]
    photo: PhotoJson | None
    role: RoleName
    bio: Bio
    skills: list[SkillJson]
    memberSince: Time
    rating: RatingJson
    completedJobs: int
    completionRate: Annotated[
        Double | None,
        about("0 to 1: of their confirmed jobs that have ended, those not walked out of."),
    ]


class PublicProfileJson(BidderJson):
    """The same as a bid's `worker`."""


class ListedWorkerJson(BidderJson):
    distanceKm: Annotated[
        Double, about("To the middle of a square of 1.1 km that holds their location.", example=2.4)
    ]


class InvitationJson(TypedDict):
    id: Annotated[int, about(example=4)]
    jobId: JobId
    workerId: Annotated[int, about(example=7)]
    workerName: Annotated[str, about(example="Sample Worker")]
    createdAt: Time


class OwnBidJson(TypedDict):
    id: BidId
    status: Annotated[str, one_of("BidStatus", BidStatus.values)]
    price: MoneyJson
    hourlyRate: HourlyRate
    endedBecause: Annotated[str | None, growing(BidEnd.values)]
    jobChanged: Annotated[bool, about("Since the bid was placed or last edited.")]


class PublicJobJson(SummaryJson):
    """The same for everyone who may read the job."""

    description: Annotated[str, about(example="The kitchen tap drips.")]
    visibility: Annotated[str, one_of("VisibilityEnum", Visibility.values)]
    hideExactLocation: bool
    paymentMethod: Annotated[str, one_of("PaymentMethodEnum", PaymentMethod.values)]
    revision: Revision
    updatedAt: Time
    completedAt: Time | None
    expiresAt: Annotated[Time | None, about("While it is open.")]


class HireJson(TypedDict):
    """How the hire stands. Null for all but its parties."""

    confirmBy: Annotated[Time | None, about("The handshake's deadline.")]
    acceptedPrice: Annotated[MoneyJson | None, about("For the parties, during the handshake.")]
    agreedPrice: Annotated[MoneyJson | None, about("For the parties, once confirmed.")]
    pendingChange: ChangeJson | None
    noShowFrom: Annotated[Time | None, about("When a no-show can first be reported.")]
    hoursWorked: Annotated[Double | None, about("By the worker's word.")]
    finishedAt: Annotated[Time | None, about("By the worker's word.")]
    autoCompleteAt: Time | None
    disputedAt: Time | None
    disputedBy: Annotated[str | None, about("CLIENT, WORKER, or SYSTEM for a closure or takedown.")]
    disputeReason: Annotated[str | None, about("For whoever gave it.")]
    cancelReason: Annotated[str | None, about("The client's, or staff's.")]


class LocationsJson(TypedDict):
    """One field for each of `jobs.hiring.locations.LOCATIONS`, and the way between them."""

    location: Annotated[LocationJson, about("`address` is for the owner and confirmed worker.")]
    destination: Annotated[LocationJson | None, about("Hidden as `location` is.")]
    tripKm: TripKm


class JobJson(PublicJobJson, LocationsJson, HireJson):
    client: Annotated[ContactJson | None, about("Null with no login, or while it is hidden.")]
    worker: Annotated[ContactJson | None, about("For the parties, once accepted.")]
    photos: list[PhotoJson]
    payment: Annotated[PaymentJson | None, about("For the parties of a card job.")]
    moderation: Annotated[
        str | None,
        growing(Moderation.values),
        about("For the owner: HELD for staff to review, or REMOVED by them."),
    ]
    isOutline: Annotated[
        bool, about("The caller may no longer read it: its words, price and point are stand-ins.")
    ]
    place: PlaceJson | None
    providers: ProvidersJson
    externalId: NotRequired[Annotated[str | None, about("For the owner.")]]
    requestId: NotRequired[Annotated[str, about("For the owner, with a `place`.")]]
    clientStanding: ClientStandingJson
    hires: Annotated[list[OwnHireJson], about("Your own confirmed ones, newest first.")]
    canReview: Annotated[bool, about("Whether you can review the other party now.")]
    myParty: Annotated[
        str | None,
        about("CLIENT if you posted it, and WORKER if yours is the chosen bid.", example="CLIENT"),
    ]
    isInvited: Annotated[bool, about("Whether its client has invited you.")]
    myBid: Annotated[OwnBidJson | None, about("Your latest bid.")]
    allowedActions: Annotated[
        list[
            Annotated[str, growing([*rules.JOB_ACTIONS, *terms.ACTIONS], "JobAllowedActionsEnum")]
        ],
        about(example=["edit", "delete", "cancel"]),
    ]


class BidJson(OwnBidJson):
    jobId: JobId
    jobRevision: Revision
    worker: BidderJson
    message: Annotated[str, about(example="I can come this afternoon.")]
    job: NotRequired[Annotated[JobJson, about("In a list, with `withJob`, unless it is deleted.")]]
    deletedJobTitle: Annotated[str | None, about("Null unless its job has been deleted.")]
    unreadMessages: Annotated[int, about("Those written to you.")]
    canMessage: Annotated[
        bool, about("False across a block, or to a closed account.", example=True)
    ]
    cancelReason: Annotated[str | None, about("Of whoever cancelled.")]
    createdAt: Time
    updatedAt: Time
    allowedActions: Annotated[
        list[Annotated[str, growing(rules.BID_ACTIONS, "BidAllowedActionsEnum")]],
        about(example=["edit", "withdraw"]),
    ]


class JobEventJson(TypedDict):
    id: Annotated[int, about(example=15)]
    action: Annotated[str, growing(JobAction.values, "ActionEnum")]
    by: Annotated[str, one_of("ByEnum", Party.values)]
    actor: PersonJson | None
    worker: Annotated[PersonJson | None, about("Whom it concerns.")]
    price: MoneyJson | None
    status: Annotated[Status, about("The job's, afterwards.")]
    createdAt: Time
