"""The steps that a job's parties take. Each answers with the job."""

from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import validated
from aroundu.core.api.shape_schema import Shape
from jobs.api.job_serializers import (
    SAMPLE_PRICE,
    CancellationSerializer,
    ConfirmationSerializer,
    DisputeSerializer,
    FinishSerializer,
)
from jobs.api.revisions import Precondition, seen_revision
from jobs.hiring import steps
from jobs.reading import jobs
from jobs.reading.answers import JobJson

_HIRED = {"status": "IN_PROGRESS", "agreedPrice": SAMPLE_PRICE}
_TIME = "2026-05-14T08:30:00.000Z"
_SAMPLE_ANSWERS: dict[str, dict[str, Any]] = {
    "confirm": _HIRED
    | {"status": "READY_TO_START", "allowedActions": ["cancel", "start", "dispute"]},
    "decline": {"allowedActions": ["bid"]},
    "start": _HIRED | {"allowedActions": ["cancel", "finish", "dispute"]},
    "finish": _HIRED | {"finishedAt": _TIME, "allowedActions": ["dispute"]},
    "dispute": _HIRED | {"disputedAt": _TIME, "disputedBy": "CLIENT", "allowedActions": []},
    "complete": _HIRED | {"status": "COMPLETED", "completedAt": _TIME, "allowedActions": []},
    "no-show": {"allowedActions": ["edit", "cancel"]},
    "cancel": {"status": "CANCELLED", "allowedActions": []},
}


def _described(action: str, summary: str, body: Any = None, **example: Any) -> Any:
    request = [example_request(example)] if body else []
    return extend_schema(
        summary=summary,
        parameters=[Precondition],
        request=body,
        responses=Shape(JobJson),
        examples=[*request, example_response(**_SAMPLE_ANSWERS[action])],
    )


def _act(request: Request, job_id: int, action: str, **fields: Any) -> Response:
    user, now = actor(request), timezone.now()
    steps.act(
        actor=user, job_id=job_id, action=action, revision=seen_revision(request), now=now, **fields
    )
    return Response(jobs.job_after_write(user, job_id, now=now))


def _plain_view(action: str, summary: str) -> type[APIView]:
    class ActionView(APIView):
        @_described(action, summary)
        def post(self, request: Request, id: int) -> Response:
            return _act(request, id, action)

    return ActionView


DeclineView = _plain_view("decline", "Turn down the job that your bid was accepted for")
StartView = _plain_view("start", "Start the job that you confirmed")
CompleteView = _plain_view("complete", "Mark your job as done")
NoShowView = _plain_view("no-show", "End a hire whose other party did not come")


class FinishView(APIView):
    @_described(
        "finish",
        "Say that your work is done, so that the job completes in time",
        FinishSerializer,
        hours=5,
    )
    def post(self, request: Request, id: int) -> Response:
        return _act(request, id, "finish", **validated(FinishSerializer, request))


class ConfirmView(APIView):
    @_described(
        "confirm",
        "Take the job that your bid was accepted for",
        ConfirmationSerializer,
        acceptedPrice=SAMPLE_PRICE,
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
        "Put a confirmed job on hold until staff settle it, or contest a no-show",
        DisputeSerializer,
        reason="The tap still drips.",
    )
    def post(self, request: Request, id: int) -> Response:
        return _act(request, id, "dispute", **validated(DisputeSerializer, request))
