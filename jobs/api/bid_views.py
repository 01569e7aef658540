from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor, needs_verified_email
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import parameters, validated
from aroundu.core.api.pagination import page_of, page_parameters, page_response
from aroundu.core.api.shape_schema import Shape
from jobs.api.job_serializers import (
    SAMPLE_OFFER,
    SAMPLE_PRICE,
    AcceptanceSerializer,
    BidListParameters,
    OfferSerializer,
    RejectionSerializer,
    list_parameters,
    status_filter,
)
from jobs.api.revisions import conditional, seen_revision
from jobs.api.sides import SIDE, own_side
from jobs.hiring import bids
from jobs.models import BidStatus
from jobs.reading.answers import BidJson
from jobs.reading.bids import bid_for, bids_for

_listing = extend_schema(
    parameters=[*list_parameters(BidStatus.values), BidListParameters],
    responses=page_of("BidPage", BidJson),
)


def _page(request: Request, job_id: int | None = None) -> Response:
    size, cursor = page_parameters(request)
    page = bids_for(
        actor(request),
        party=own_side(request) if job_id is None else None,
        job_id=job_id,
        statuses=status_filter(request, BidStatus.values),
        size=size,
        cursor=cursor,
        now=timezone.now(),
        **parameters(BidListParameters, request),
    )
    return page_response(request, *page)


class BidsView(APIView):
    @extend_schema(
        operation_id="bids_list", summary="List your bids, or those on your jobs", parameters=[SIDE]
    )
    @_listing
    def get(self, request: Request) -> Response:
        return _page(request)


class JobBidsView(APIView):
    @extend_schema(
        operation_id="jobs_bids_list", summary="List a job's bids: all for its owner, else your own"
    )
    @_listing
    def get(self, request: Request, id: int) -> Response:
        return _page(request, id)

    @extend_schema(
        summary="Bid on an open job",
        request=OfferSerializer,
        responses={201: Shape(BidJson)},
        examples=[example_request(SAMPLE_OFFER)],
    )
    @conditional
    @needs_verified_email
    def post(self, request: Request, id: int) -> Response:
        worker, now = actor(request), timezone.now()
        offer = validated(OfferSerializer, request)
        bid_id = bids.place_bid(
            worker=worker, job_id=id, revision=seen_revision(request), now=now, **offer
        )
        return Response(bid_for(worker, bid_id, now=now), status=201)


class BidView(APIView):
    @extend_schema(
        summary="Read a bid",
        responses=Shape(BidJson),
    )
    def get(self, request: Request, id: int) -> Response:
        return Response(bid_for(actor(request), id, now=timezone.now()))

    @extend_schema(
        summary="Edit your pending bid",
        request=OfferSerializer,
        responses=Shape(BidJson),
        examples=[example_request(SAMPLE_OFFER)],
    )
    @conditional
    @needs_verified_email
    def patch(self, request: Request, id: int) -> Response:
        worker, now = actor(request), timezone.now()
        changes = validated(OfferSerializer, request, partial=True)
        bids.edit_bid(
            worker=worker, bid_id=id, revision=seen_revision(request), changes=changes, now=now
        )
        return Response(bid_for(worker, id, now=now))


class AcceptView(APIView):
    @extend_schema(
        summary="Accept a bid on your job",
        request=AcceptanceSerializer,
        responses=Shape(BidJson),
        examples=[
            example_request({"price": SAMPLE_PRICE, "confirmWithinMinutes": 60}),
            example_response(status="SELECTED", allowedActions=["unaccept"]),
        ],
    )
    @conditional
    def post(self, request: Request, id: int) -> Response:
        client, now = actor(request), timezone.now()
        acceptance = validated(AcceptanceSerializer, request)
        bids.accept_bid(
            client=client, bid_id=id, revision=seen_revision(request), now=now, **acceptance
        )
        return Response(bid_for(client, id, now=now))


class UnacceptView(APIView):
    rate_scopes = {"POST": "edits"}

    @extend_schema(
        summary="Take your acceptance back, before the worker confirms",
        request=None,
        responses=Shape(BidJson),
        examples=[example_response(allowedActions=["accept", "reject"])],
    )
    @conditional
    def post(self, request: Request, id: int) -> Response:
        client, now = actor(request), timezone.now()
        bids.unaccept_bid(client=client, bid_id=id, revision=seen_revision(request), now=now)
        return Response(bid_for(client, id, now=now))


class RejectView(APIView):
    @extend_schema(
        summary="Turn down a pending bid on your job",
        request=RejectionSerializer,
        responses=Shape(BidJson),
        examples=[
            example_request({"price": SAMPLE_PRICE}),
            example_response(status="REJECTED", endedBecause="REJECTED", allowedActions=[]),
        ],
    )
    @conditional
    def post(self, request: Request, id: int) -> Response:
        client, now = actor(request), timezone.now()
        seen = validated(RejectionSerializer, request)
        bids.reject_bid(client=client, bid_id=id, revision=seen_revision(request), now=now, **seen)
        return Response(bid_for(client, id, now=now))


class WithdrawView(APIView):
    @extend_schema(
        summary="Withdraw your bid",
        request=None,
        responses=Shape(BidJson),
        examples=[
            example_response(status="WITHDRAWN", endedBecause="WITHDRAWN", allowedActions=[])
        ],
    )
    @conditional
    def post(self, request: Request, id: int) -> Response:
        worker, now = actor(request), timezone.now()
        bids.withdraw_bid(worker=worker, bid_id=id, revision=seen_revision(request), now=now)
        return Response(bid_for(worker, id, now=now))
