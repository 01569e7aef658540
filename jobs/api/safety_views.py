from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.auth_views import PublicView
from aroundu.accounts.api.authentication import actor
from aroundu.accounts.api.serializers import Email
from aroundu.accounts.models import NAME_LENGTH
from aroundu.core.api.client_address import client_address
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import Id, Text, validated
from aroundu.core.api.pagination import PageParameters, page_of, page_response, paged
from aroundu.core.api.shape_schema import Shape
from aroundu.core.errors import Invalid
from aroundu.core.languages import t
from jobs import limits
from jobs.models import ReportKind
from jobs.trust.safety import blocks, notices, reports
from jobs.trust.shapes import BlockJson, NoticeJson, ReportJson

_BLOCK = {"userId": 8, "name": "Sample Worker"}
_REPORT = {"userId": 8, "reason": "Asks to be paid before the job is confirmed."}

_NOTICE = {
    "url": "/jobs/7",
    "reason": "Asks for a photo of a passport.",
    "name": "Sample Neighbour",
    "email": "neighbour@example.com",
}


class NewBlockSerializer(serializers.Serializer):
    userId = Id(required=False)
    jobId = Id(required=False, help_text="In place of `userId`: whoever posted this job.")


class ReportSerializer(serializers.Serializer):
    jobId = Id(required=False)
    userId = Id(required=False)
    bidId = Id(required=False)
    messageId = Id(required=False)
    reviewId = Id(required=False)
    photoId = Id(required=False)
    reason = Text(max_length=limits.REPORT_LENGTH)


class NoticeSerializer(serializers.Serializer):
    url = Text(
        max_length=limits.NOTICE_URL_LENGTH,
        help_text="The link to a job, a profile or a photo on this site.",
    )
    reason = Text(max_length=limits.REPORT_LENGTH)
    name = Text(max_length=NAME_LENGTH)
    email = Email()


def _the_one(fields: dict[str, Any], *kinds: str) -> tuple[str, int]:
    """Which of these kinds the body has an id of, and that id."""
    given = [(kind, fields[f"{kind}Id"]) for kind in kinds if f"{kind}Id" in fields]
    if len(given) != 1:
        names = ", ".join(f"{kind}Id" for kind in kinds)
        attr = f"{given[-1][0] if given else kinds[0]}Id"
        raise Invalid(
            "invalid" if given else "required",
            t("Give exactly one of {fields}.", fields=names),
            attr,
        )
    return given[0]


class BlocksView(APIView):
    rate_scopes = {"POST": "blocks"}

    @extend_schema(
        operation_id="me_blocks_list",
        summary="List your blocks, newest first",
        parameters=[PageParameters],
        responses=page_of("PaginatedBlockList", BlockJson),
        examples=[example_response(results=[_BLOCK])],
    )
    def get(self, request: Request) -> Response:
        made = blocks.made_by(actor(request))
        return page_response(request, *paged(request, made, blocks.describe))

    @extend_schema(
        summary="Block a user, which stops bids and messages between you",
        request=NewBlockSerializer,
        responses={201: Shape(BlockJson), 404: None},
        examples=[example_request({"userId": 8}), example_response(**_BLOCK)],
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
        summary="Report a job, user, bid, message, review or photo to staff",
        description="Give exactly one of the six ids.",
        request=ReportSerializer,
        responses={201: Shape(ReportJson), 404: None},
        examples=[
            example_request(_REPORT),
            example_response(**_REPORT, outcome=None),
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


class OwnReportsView(APIView):
    @extend_schema(
        operation_id="me_reports_list",
        summary="List your reports and their outcomes, newest first",
        parameters=[PageParameters],
        responses=page_of("PaginatedReportList", ReportJson),
        examples=[example_response(results=[_REPORT])],
    )
    def get(self, request: Request) -> Response:
        # Not notices: anyone can type the caller's address, and would be writing to them here.
        made = reports.made_by(actor(request)).exclude(reporter=None)
        return page_response(request, *paged(request, made, reports.describe))


class NoticesView(PublicView):
    @extend_schema(
        summary="Tell staff of something on the site, with no login",
        description="The answer is the same whether or not the thing exists. "
        "The address is mailed a receipt, and later the outcome.",
        request=NoticeSerializer,
        responses={201: Shape(NoticeJson)},
        examples=[example_request(_NOTICE)],
    )
    def post(self, request: Request) -> Response:
        fields = validated(NoticeSerializer, request)
        return Response(notices.give(**fields, address=client_address(request)), status=201)
