"""The job and bid routes' answers, for OpenAPI. A test holds the real answers to these."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema_field, inline_serializer
from rest_framework import serializers

from aroundu.accounts.api.serializers import LocationSerializer, SkillSerializer
from aroundu.core.api.fields import Latitude, Longitude, MoneySerializer
from aroundu.core.api.pagination import PageParameters
from enrichment.api.serializers import PlaceSerializer, ProvidersSerializer
from jobs.api.profile_schema import SAMPLE_PROFILE, BidderSerializer
from jobs.hiring import rules
from jobs.models import BidEnd, BidStatus, JobAction, JobStatus, Party, Urgency


def _one_of(values: Any, **kwargs: Any) -> serializers.Field:
    """Written in place, as several enumerations here would otherwise compete for one name."""
    schema = {"type": "string", "enum": list(values)}
    return extend_schema_field(schema)(type("OneOf", (serializers.CharField,), {}))(**kwargs)


class PersonSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()


class ContactSerializer(PersonSerializer):
    phone = serializers.CharField(required=False, help_text="For the owner and confirmed worker.")


class OwnBidSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    status = serializers.ChoiceField(BidStatus.choices)
    price = MoneySerializer()
    endedBecause = serializers.CharField(
        allow_null=True, help_text=f"One of {', '.join(BidEnd.values)}. More may come."
    )
    jobChanged = serializers.BooleanField(help_text="Since the bid was placed or last edited.")


# What jobs.reading.shapes gives, and so what the feed shares with a job's own page.
class JobSummarySerializer(serializers.Serializer):
    id = serializers.IntegerField()
    title = serializers.CharField()
    status = serializers.ChoiceField(JobStatus.choices)
    urgency = serializers.ChoiceField(Urgency.choices)
    price = MoneySerializer()
    skills = SkillSerializer(many=True)
    bidCount = serializers.IntegerField(help_text="Live bids.")
    createdAt = serializers.DateTimeField()
    startsAt = serializers.DateTimeField(allow_null=True)


class FeedLocationSerializer(serializers.Serializer):
    latitude = Latitude()
    longitude = Longitude()
    city = serializers.CharField()


class FeedJobSerializer(JobSummarySerializer):
    location = FeedLocationSerializer()
    distanceKm = serializers.FloatField(allow_null=True)
    popularityScore = serializers.IntegerField()


class JobSerializer(JobSummarySerializer):
    description = serializers.CharField()
    location = LocationSerializer(help_text="`address` is for the owner and confirmed worker.")
    hideExactLocation = serializers.BooleanField()
    updatedAt = serializers.DateTimeField()
    revision = serializers.IntegerField(help_text="For `ifRevision`.")
    completedAt = serializers.DateTimeField(allow_null=True)
    expiresAt = serializers.DateTimeField(allow_null=True, help_text="While it is open.")
    confirmBy = serializers.DateTimeField(allow_null=True, help_text="The handshake's deadline.")
    agreedPrice = MoneySerializer(allow_null=True, help_text="For the parties, once confirmed.")
    acceptedPrice = MoneySerializer(allow_null=True, help_text="For them, during the handshake.")
    finishedAt = serializers.DateTimeField(allow_null=True, help_text="By the worker's word.")
    autoCompleteAt = serializers.DateTimeField(allow_null=True)
    disputedAt = serializers.DateTimeField(allow_null=True)
    disputedBy = serializers.CharField(allow_null=True, help_text="CLIENT or WORKER.")
    disputeReason = serializers.CharField(allow_null=True, help_text="For whoever gave it.")
    cancelReason = serializers.CharField(allow_null=True, help_text="The client's, or staff's.")
    client = ContactSerializer(allow_null=True, help_text="Null while the location is hidden.")
    worker = ContactSerializer(allow_null=True, help_text="For the parties, once accepted.")
    place = PlaceSerializer(allow_null=True)
    providers = ProvidersSerializer()
    externalId = serializers.CharField(required=False, allow_null=True, help_text="For the owner.")
    requestId = serializers.CharField(required=False, help_text="For the owner, with a `place`.")
    canReview = serializers.BooleanField(help_text="Whether you can review the other party now.")
    myBid = OwnBidSerializer(allow_null=True, help_text="Your latest bid.")
    allowedActions = serializers.ListField(child=_one_of(rules.JOB_ACTIONS))


class BidSerializer(OwnBidSerializer):
    jobId = serializers.IntegerField()
    jobRevision = serializers.IntegerField(help_text="For `ifRevision`.")
    worker = BidderSerializer()
    message = serializers.CharField()
    job = JobSerializer(required=False, help_text="In a list, with `withJob`.")
    canMessage = serializers.BooleanField(help_text="False across a block, or to a closed account.")
    unreadMessages = serializers.IntegerField(help_text="Those written to you.")
    cancelReason = serializers.CharField(allow_null=True, help_text="Of whoever cancelled.")
    createdAt = serializers.DateTimeField()
    updatedAt = serializers.DateTimeField()
    allowedActions = serializers.ListField(child=_one_of(rules.BID_ACTIONS))


class JobEventSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    action = serializers.ChoiceField(JobAction.choices)
    by = serializers.ChoiceField(Party.choices)
    actor = PersonSerializer(allow_null=True)
    worker = PersonSerializer(allow_null=True, help_text="Whom it concerns.")
    price = MoneySerializer(allow_null=True)
    status = serializers.ChoiceField(JobStatus.choices, help_text="The job's, afterwards.")
    createdAt = serializers.DateTimeField()


def page_of(name: str, item: type[serializers.Serializer]) -> serializers.Serializer:
    fields = {"next": serializers.CharField(allow_null=True), "results": item(many=True)}
    return inline_serializer(name, fields)


JOB_PAGE = page_of("JobPage", JobSerializer)
BID_PAGE = page_of("BidPage", BidSerializer)
EVENT_PAGE = page_of("JobEventPage", JobEventSerializer)


def list_parameters(statuses: list[str]) -> list[Any]:
    return [PageParameters, OpenApiParameter("status", str, many=True, enum=statuses)]


SAMPLE_TERMS: dict[str, Any] = {
    "title": "Fix a tap",
    "description": "The kitchen tap drips.",
    "price": {"amount": "120.00", "currency": "ILS"},
    "skills": ["plumbing"],
    "location": {
        "latitude": 32.08,
        "longitude": 34.78,
        "address": "1 Sample Street",
        "city": "Tel Aviv",
    },
}
SAMPLE_PRICE = {"amount": "110.00", "currency": "ILS"}
SAMPLE_OFFER = {"price": SAMPLE_PRICE, "message": "I can come this afternoon."}
_CLIENT = {"id": 6, "name": "Sample Client"}
_WORKER = {"id": 7, "name": "Sample Worker"}
_TIME = "2026-05-14T08:30:00.000Z"
SAMPLE_JOB = {
    "id": 42,
    **SAMPLE_TERMS,
    "skills": [{"id": 3, "name": "plumbing"}],
    "status": "OPEN_FOR_BIDS",
    "urgency": "NORMAL",
    "hideExactLocation": False,
    "startsAt": None,
    "createdAt": _TIME,
    "updatedAt": _TIME,
    "revision": 1,
    "completedAt": None,
    "bidCount": 0,
    "expiresAt": "2026-06-13T08:30:00.000Z",
    "confirmBy": None,
    "agreedPrice": None,
    "acceptedPrice": None,
    "finishedAt": None,
    "autoCompleteAt": None,
    "disputedAt": None,
    "disputedBy": None,
    "disputeReason": None,
    "cancelReason": None,
    "client": {**_CLIENT, "phone": "+972 50 000 0000"},
    "worker": None,
    "place": None,
    "providers": {},
    "canReview": False,
    "myBid": None,
    "allowedActions": ["edit", "delete", "cancel"],
}
SAMPLE_FEED_JOB = {
    **{name: value for name, value in SAMPLE_JOB.items() if name in JobSummarySerializer().fields},
    "location": {"latitude": 32.08, "longitude": 34.78, "city": "Tel Aviv"},
    "distanceKm": 0.61,
    "popularityScore": 0,
}
SAMPLE_BID = {
    "id": 9,
    "jobId": 42,
    "jobRevision": 1,
    "worker": SAMPLE_PROFILE,
    **SAMPLE_OFFER,
    "canMessage": True,
    "unreadMessages": 0,
    "status": "PENDING",
    "endedBecause": None,
    "jobChanged": False,
    "cancelReason": None,
    "createdAt": _TIME,
    "updatedAt": _TIME,
    "allowedActions": ["edit", "withdraw"],
}
SAMPLE_EVENT = {
    "id": 15,
    "action": "BID_ACCEPTED",
    "by": "CLIENT",
    "actor": _CLIENT,
    "worker": _WORKER,
    "price": SAMPLE_PRICE,
    "status": "BID_SELECTED_AWAITING_HANDSHAKE",
    "createdAt": _TIME,
}
_SET_BY = {
    "finish": {"finishedAt": _TIME, "autoCompleteAt": "2026-05-17T08:30:00.000Z"},
    "dispute": {"disputedAt": _TIME, "disputedBy": "CLIENT", "disputeReason": "It drips."},
    "complete": {"completedAt": _TIME},
}


def sample_ended_bid(status: str) -> dict[str, Any]:
    return {**SAMPLE_BID, "status": status, "endedBecause": status, "allowedActions": []}


def sample_job_after(action: str) -> dict[str, Any]:
    party, step = next(iter(rules.ACTIONS[action].items()))
    status = step.target or step.sources[-1]
    job = {**SAMPLE_JOB, "status": status.value, **_SET_BY.get(action, {})}
    if status != rules.OPEN:
        job["expiresAt"] = None
    if status in (rules.READY, rules.WORKING, JobStatus.COMPLETED):
        job |= {"bidCount": 1, "agreedPrice": SAMPLE_PRICE, "worker": {**_WORKER, "phone": ""}}
    bid_status = (step.selected_bid or BidStatus.SELECTED).value
    if party == Party.WORKER:
        job["myBid"] = {
            "id": 9,
            "price": SAMPLE_PRICE,
            "jobChanged": False,
            "status": bid_status,
            "endedBecause": str(step.because) if step.selected_bid else None,
        }
    if step is rules.DECLINE:
        job |= {"client": _CLIENT, "location": {"latitude": 32.08, "longitude": 34.78, "city": ""}}
    standing = rules.Standing(
        status,
        bool(job["agreedPrice"]),
        None if step is rules.DECLINE else party,
        party == Party.WORKER,
        bid_status,
        is_disputed=step is rules.DISPUTE,
    )
    allowed = [each for each in rules.JOB_ACTIONS if not rules.job_refusal(each, standing)]
    return {**job, "allowedActions": allowed}
