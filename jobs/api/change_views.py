"""Changing a confirmed job's price or start. Each route answers with the change."""

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import MoneySerializer, Text, validated
from aroundu.core.api.shape_schema import Shape
from jobs import limits
from jobs.api.job_serializers import SAMPLE_PRICE, StartTime
from jobs.api.revisions import conditional, seen_revision
from jobs.hiring import proposals
from jobs.reading.hire_answers import ChangeJson
from jobs.reading.hires import change_json, with_actions

_SAMPLE = {"price": SAMPLE_PRICE | {"amount": "150.00"}, "reason": "The second tap drips too."}


class ChangeSerializer(serializers.Serializer):
    price = MoneySerializer(required=False, allow_null=True, help_text="For the whole job.")
    startsAt = StartTime(
        source="starts_at", required=False, allow_null=True, help_text="In the future."
    )
    reason = Text(
        max_length=limits.REASON_LENGTH,
        required=False,
        allow_blank=True,
        allow_null=True,
        help_text="The other party sees it.",
    )


class ChangesView(APIView):
    rate_scopes = {"POST": "edits"}

    @extend_schema(
        summary="Propose a new price or start for your confirmed job",
        request=ChangeSerializer,
        responses={201: Shape(ChangeJson)},
        examples=[
            example_request(_SAMPLE),
            example_response(allowedActions=["withdraw"], **_SAMPLE),
        ],
    )
    @conditional
    def post(self, request: Request, id: int) -> Response:
        terms = {name: it for name, it in validated(ChangeSerializer, request).items() if it}
        now = timezone.now()
        proposal = proposals.propose(
            actor=actor(request), job_id=id, revision=seen_revision(request), now=now, **terms
        )
        shown = with_actions(change_json(proposal), proposal.party, is_disputed=False, now=now)
        return Response(shown, status=201)


def _answer_view(action: str, status: str, summary: str) -> type[APIView]:
    class AnswerView(APIView):
        @extend_schema(
            summary=summary,
            request=None,
            responses=Shape(ChangeJson),
            examples=[example_response(status=status, allowedActions=[], **_SAMPLE)],
        )
        @conditional
        def post(self, request: Request, id: int) -> Response:
            proposal = proposals.answer(
                actor=actor(request),
                change_id=id,
                action=action,
                revision=seen_revision(request),
                now=timezone.now(),
            )
            return Response(change_json(proposal))

    return AnswerView


AcceptView = _answer_view("accept", "ACCEPTED", "Agree to the other party's change")
DeclineView = _answer_view("decline", "DECLINED", "Turn down the other party's change")
WithdrawView = _answer_view("withdraw", "WITHDRAWN", "Take back your change")
