from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.fields import Id, Text, Timestamp, validated
from aroundu.core.api.schema import error_schema, example_request, example_response
from aroundu.core.errors import Invalid
from jobs import limits
from jobs.models import Block, ReportKind
from jobs.trust.safety import blocks, reports

_TIME = "2026-05-14T08:30:00.000Z"
_BLOCK = {"userId": 8, "name": "Sample Worker", "jobId": None, "createdAt": _TIME}
_REPORT = {"userId": 8, "reason": "Asks to be paid before the job is confirmed."}


class NewBlockSerializer(serializers.Serializer):
    userId = Id(required=False)
    jobId = Id(required=False, help_text="In place of `userId`: whoever posted this job.")


class BlockSerializer(serializers.Serializer):
    userId = serializers.IntegerField(allow_null=True, help_text="Null for a hidden job's client.")
    name = serializers.CharField(allow_null=True)
    jobId = serializers.IntegerField(allow_null=True, help_text="The hidden job that it covers.")
    createdAt = Timestamp()

    def to_representation(self, instance: Block) -> dict[str, Any]:
        return blocks.describe(instance)


class ReportSerializer(serializers.Serializer):
    id = serializers.IntegerField(read_only=True)
    jobId = Id(required=False)
    userId = Id(required=False)
    messageId = Id(required=False)
    reviewId = Id(required=False)
    reason = Text(max_length=limits.REPORT_LENGTH)
    createdAt = Timestamp(read_only=True)


def _the_one(fields: dict[str, Any], *kinds: str) -> tuple[str, int]:
    """Which of these kinds the body has an id of, and that id."""
    given = [(kind, fields[f"{kind}Id"]) for kind in kinds if f"{kind}Id" in fields]
    if len(given) != 1:
        names = ", ".join(f"{kind}Id" for kind in kinds)
        attr = f"{given[-1][0] if given else kinds[0]}Id"
        raise Invalid("invalid" if given else "required", f"Give exactly one of {names}.", attr)
    return given[0]


@extend_schema_view(
    get=extend_schema(summary="List your blocks, newest first", examples=[example_response(_BLOCK)])
)
class BlocksView(ListAPIView[Block]):
    rate_scopes = {"POST": "blocks"}
    serializer_class = BlockSerializer

    def get_queryset(self) -> QuerySet[Block]:
        return blocks.made_by(actor(self.request))

    @extend_schema(
        summary="Block a user, which stops bids and messages between you",
        request=NewBlockSerializer,
        responses={201: BlockSerializer, 404: error_schema("404")},
        examples=[example_request({"userId": 8}), example_response(_BLOCK)],
    )
    def post(self, request: Request) -> Response:
        kind, id = _the_one(validated(NewBlockSerializer, request), "user", "job")
        if kind == "user":
            block = blocks.block_user(blocker=actor(request), user_id=id, now=timezone.now())
        else:
            block = blocks.block_client_of(blocker=actor(request), job_id=id, now=timezone.now())
        return Response(blocks.describe(block), status=201)


class UserBlockView(APIView):
    @extend_schema(summary="Lift your block of a user", responses={204: None})
    def delete(self, request: Request, userId: int) -> Response:
        blocks.unblock_user(blocker=actor(request), user_id=userId)
        return Response(status=204)


class JobBlockView(APIView):
    @extend_schema(summary="Lift your block of a hidden job's client", responses={204: None})
    def delete(self, request: Request, jobId: int) -> Response:
        blocks.unblock_client_of(blocker=actor(request), job_id=jobId)
        return Response(status=204)


class ReportsView(APIView):
    rate_scopes = {"POST": "reports"}

    @extend_schema(
        summary="Report a job, user, message or review to staff",
        description="Give exactly one of the four ids.",
        request=ReportSerializer,
        responses={201: ReportSerializer, 404: error_schema("404")},
        examples=[
            example_request(_REPORT),
            example_response({"id": 3, **_REPORT, "createdAt": _TIME}),
        ],
    )
    def post(self, request: Request) -> Response:
        fields = validated(ReportSerializer, request)
        kind, target_id = _the_one(fields, *ReportKind.values)
        report = reports.report(
            reporter=actor(request),
            kind=kind,
            target_id=target_id,
            reason=fields["reason"],
            now=timezone.now(),
        )
        return Response(reports.describe(report), status=201)
