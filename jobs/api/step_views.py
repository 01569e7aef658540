"""The steps that a job's parties take. Each answers with the job."""

from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.fields import validated
from aroundu.core.api.schema import example_request, example_response
from jobs.api import job_schema as schema
from jobs.api.job_serializers import (
    CancellationSerializer,
    ConfirmationSerializer,
    DisputeSerializer,
)
from jobs.api.revisions import Precondition, seen_revision
from jobs.hiring import steps
from jobs.reading import jobs


def _described(action: str, summary: str, body: Any = None, **example: Any) -> Any:
    request = [example_request(example)] if body else []
    return extend_schema(
        summary=summary,
        parameters=[Precondition],
        request=body,
        responses=schema.JobSerializer,
        examples=[*request, example_response(schema.sample_job_after(action))],
    )


def _act(request: Request, job_id: int, action: str, **fields: Any) -> Response:
    user, now = actor(request), timezone.now()
    steps.act(
        actor=user, job_id=job_id, action=action, revision=seen_revision(request), now=now, **fields
    )
    return Response(jobs.job_for(user, job_id, now=now))


def _plain_view(action: str, summary: str) -> type[APIView]:
    class ActionView(APIView):
        @_described(action, summary)
        def post(self, request: Request, id: int) -> Response:
            return _act(request, id, action)

    return ActionView


DeclineView = _plain_view("decline", "Turn down the job that your bid was accepted for")
StartView = _plain_view("start", "Start the job that you confirmed")
FinishView = _plain_view("finish", "Say that your work is done, so that the job completes in time")
CompleteView = _plain_view("complete", "Mark your job as done")


class ConfirmView(APIView):
    @_described(
        "confirm",
        "Take the job that your bid was accepted for",
        ConfirmationSerializer,
        acceptedPrice=schema.SAMPLE_PRICE,
    )
    def post(self, request: Request, id: int) -> Response:
        price = validated(ConfirmationSerializer, request).get("acceptedPrice")
        return _act(request, id, "confirm", price=price)


class CancelView(APIView):
    @_described(
        "cancel",
        "End your job, or as its hired worker reopen it",
        CancellationSerializer,
        reason="The tap stopped dripping.",
    )
    def post(self, request: Request, id: int) -> Response:
        reason = validated(CancellationSerializer, request).get("reason") or ""
        return _act(request, id, "cancel", reason=reason)


class DisputeView(APIView):
    rate_scopes = {"POST": "disputes"}

    @_described(
        "dispute",
        "Put a confirmed job on hold until staff settle it",
        DisputeSerializer,
        reason="The tap still drips.",
    )
    def post(self, request: Request, id: int) -> Response:
        return _act(request, id, "dispute", **validated(DisputeSerializer, request))
