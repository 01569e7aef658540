from typing import Annotated, TypedDict

from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from aroundu.core.api.examples import example_response
from aroundu.core.api.fields import parameters
from aroundu.core.api.pagination import DEFAULT_SIZE, MAX_SIZE
from aroundu.core.api.shape_schema import Shape
from aroundu.core.shapes import about
from jobs.api.job_serializers import SAMPLE_PRICE
from jobs.integrations.api.authentication import IsClientOrOperator
from jobs.integrations.events import positions, types
from jobs.integrations.events.reading import Feed
from jobs.integrations.events.shapes import EventJson

_SAMPLE_DATA = {
    "jobId": 42,
    "externalId": "order-1042",
    "status": "COMPLETED",
    "agreedPrice": SAMPLE_PRICE,
    "bidId": 9,
    "clientId": 6,
    "workerId": 7,
    "by": "CLIENT",
    "price": SAMPLE_PRICE,
}


class EventParameters(serializers.Serializer):
    after = serializers.CharField(
        default="", allow_blank=True, help_text="The `id` of the last event that you saw."
    )
    size = serializers.IntegerField(min_value=1, max_value=MAX_SIZE, default=DEFAULT_SIZE)


class EventPageJson(TypedDict):
    next: Annotated[str | None, about("Null once you have caught up.")]
    results: list[EventJson]


class EventsView(APIView):
    permission_classes = (IsClientOrOperator,)

    @extend_schema(
        operation_id="events_list",
        summary="Follow the events of your jobs, oldest first",
        parameters=[
            EventParameters,
            OpenApiParameter("type", str, many=True, enum=[*types.ACTIONS]),
        ],
        responses={200: Shape(EventPageJson), 410: None},
        examples=[example_response(results=[{"data": _SAMPLE_DATA}])],
    )
    def get(self, request: Request) -> Response:
        asked = parameters(EventParameters, request)
        after, size = asked["after"], asked["size"]
        named = ",".join(request.query_params.getlist("type")).replace(",", " ").split()
        client_id = request.user.pk
        actions = types.actions_of(named, for_operator=client_id is None, attr="type")
        events, has_more = Feed(client_id=client_id, actions=actions).page(
            after=positions.of_event_id(after) if after else None, size=size, now=timezone.now()
        )
        here = request.build_absolute_uri()
        link = replace_query_param(here, "after", events[-1]["id"]) if has_more else None
        return Response(EventPageJson(next=link, results=events))
