from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import Text, validated
from aroundu.core.api.pagination import PageParameters, page_of, page_response, paged
from aroundu.core.api.shape_schema import Shape
from jobs import limits
from jobs.moderation import appeals, shapes


class NewAppealSerializer(serializers.Serializer):
    text = Text(max_length=limits.DECISION_LENGTH)


class DecisionsView(APIView):
    open_to_suspended = ("GET",)

    @extend_schema(
        operation_id="me_decisions_list",
        summary="List staff's decisions about you, newest first",
        parameters=[PageParameters],
        responses=page_of("DecisionPage", shapes.DecisionJson),
    )
    def get(self, request: Request) -> Response:
        theirs = actor(request).decisions.made().defer("kept")
        return page_response(request, *paged(request, theirs, shapes.describe))


class AppealView(APIView):
    open_to_suspended = ("POST",)

    @extend_schema(
        summary="Appeal a decision about you, once",
        request=NewAppealSerializer,
        responses={201: Shape(shapes.DecisionJson)},
        examples=[example_request({"text": "It is a real job."})],
    )
    def post(self, request: Request, id: int) -> Response:
        text = validated(NewAppealSerializer, request)["text"]
        now = timezone.now()
        decision = appeals.appeal(user=actor(request), decision_id=id, text=text, now=now)
        return Response(shapes.describe(decision), status=201)
