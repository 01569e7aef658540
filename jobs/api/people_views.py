"""Finding workers, and inviting them."""

from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts import profiles
from aroundu.accounts.api.authentication import IsWorker, actor, needs_verified_email
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import Id, Latitude, Longitude, Number, parameters, validated
from aroundu.core.api.pagination import (
    PageParameters,
    page_of,
    page_parameters,
    page_response,
    paged,
)
from aroundu.core.api.shape_schema import Shape
from aroundu.core.errors import Invalid
from aroundu.core.geometry import Point
from aroundu.core.languages import t
from jobs import limits
from jobs.api.feed_parameters import DEFAULT_RADIUS_KM
from jobs.filters import values
from jobs.models.alerts import MAX_RADIUS_KM
from jobs.reading import workers
from jobs.reading.answers import InvitationJson, JobJson, ListedWorkerJson
from jobs.trust import invitations


class WorkerParameters(PageParameters):
    latitude = Latitude(required=False, help_text="With `longitude`. By default, your location's.")
    longitude = Longitude(required=False)
    radius = Number(
        min_value=0, max_value=MAX_RADIUS_KM, default=DEFAULT_RADIUS_KM, help_text="Kilometres."
    )


class InvitationSerializer(serializers.Serializer):
    workerId = Id(source="worker_id", help_text="A listed worker, or one whom you have met.")


class WorkersView(APIView):
    rate_scopes = {"GET": "feed"}

    @extend_schema(
        operation_id="workers_list",
        summary="List the workers who chose to be listed, nearest first",
        parameters=[
            WorkerParameters,
            OpenApiParameter(
                "trades",
                values.TRADES.schema,
                description="Slugs from `GET /trades`. A worker needs a skill of any one.",
            ),
        ],
        responses=page_of("WorkerPage", ListedWorkerJson),
    )
    def get(self, request: Request) -> Response:
        viewer, asked = actor(request), parameters(WorkerParameters, request)
        missing = [name for name in Point._fields if name not in asked]
        origin = profiles.position_of(viewer) if len(missing) == 2 else None
        if missing and not origin:
            raise Invalid("required", t("Give both latitude and longitude."), missing[0])
        trades = {"trades": ",".join(request.query_params.getlist("trades"))}
        page = workers.near(
            viewer,
            origin=origin or Point(asked["latitude"], asked["longitude"]),
            radius_km=asked["radius"],
            trades=values.TRADES.parse(trades, "trades"),
            size=asked["size"],
            cursor=asked["cursor"],
            now=timezone.now(),
        )
        return page_response(request, *page)


class InvitationsView(APIView):
    rate_scopes = {"POST": "invitations"}

    @extend_schema(
        operation_id="jobs_invitations_list",
        summary="List whom you have invited to your job",
        parameters=[PageParameters],
        responses=page_of("InvitationPage", InvitationJson),
    )
    def get(self, request: Request, id: int) -> Response:
        sent = invitations.of_job(actor(request), id, now=timezone.now())
        return page_response(request, *paged(request, sent, invitations.describe))

    @extend_schema(
        summary="Invite a worker to bid on your open job",
        description=f"Up to {limits.INVITATIONS_PER_JOB} for a job. A repeat changes nothing.",
        request=InvitationSerializer,
        responses={201: Shape(InvitationJson)},
        examples=[example_request({"workerId": 7})],
    )
    @needs_verified_email
    def post(self, request: Request, id: int) -> Response:
        whom = validated(InvitationSerializer, request)
        sent = invitations.invite(client=actor(request), job_id=id, now=timezone.now(), **whom)
        return Response(invitations.describe(sent), status=201)


class InvitationView(APIView):
    @extend_schema(summary="Take back an invitation to your open job", responses={204: None})
    def delete(self, request: Request, id: int, workerId: int) -> Response:
        client, now = actor(request), timezone.now()
        invitations.take_back(client=client, job_id=id, worker_id=workerId, now=now)
        return Response(status=204)


class InvitedJobsView(APIView):
    permission_classes = (IsWorker,)

    @extend_schema(
        operation_id="worker_invitations_list",
        summary="List the open jobs that you are invited to",
        parameters=[PageParameters],
        responses=page_of("InvitedJobPage", JobJson),
    )
    def get(self, request: Request) -> Response:
        size, cursor = page_parameters(request)
        page = invitations.open_to(actor(request), size=size, cursor=cursor, now=timezone.now())
        return page_response(request, *page)
