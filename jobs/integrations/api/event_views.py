from typing import Any

from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from aroundu.core.api.fields import MoneySerializer
from aroundu.core.api.pagination import DEFAULT_SIZE, MAX_SIZE
from aroundu.core.api.schema import example_response
from jobs.api.job_schema import SAMPLE_PRICE
from jobs.integrations.api.authentication import IsClientOrOperator
from jobs.integrations.events import positions, types
from jobs.integrations.events.reading import Feed

SAMPLE_EVENT = {
    "id": "evt_1778747400000001",
    "type": "job.completed",
    "timestamp": "2026-05-14T08:30:00.000Z",
    "data": {
        "jobId": 42,
        "externalId": "order-1042",
        "status": "COMPLETED",
        "agreedPrice": SAMPLE_PRICE,
        "bidId": 9,
        "clientId": 6,
        "workerId": 7,
        "by": "CLIENT",
        "price": SAMPLE_PRICE,
    },
}
_FOR_OPERATORS: dict[str, Any] = {
    "required": False,
    "help_text": "Only in types for operators.",
}


class EventParameters(serializers.Serializer):
    after = serializers.CharField(
        default="", allow_blank=True, help_text="The `id` of the last event that you saw."
    )
    size = serializers.IntegerField(min_value=1, max_value=MAX_SIZE, default=DEFAULT_SIZE)


class EventDataSerializer(serializers.Serializer):
    jobId = serializers.IntegerField(allow_null=True)
    externalId = serializers.CharField(allow_null=True)
    status = serializers.CharField(allow_null=True, help_text="The job's, after the event.")
    agreedPrice = MoneySerializer(allow_null=True)
    bidId = serializers.IntegerField(allow_null=True)
    clientId = serializers.IntegerField(required=False)
    workerId = serializers.IntegerField(required=False, allow_null=True)
    by = serializers.CharField(required=False, help_text="CLIENT, WORKER, STAFF or SYSTEM.")
    price = MoneySerializer(required=False, allow_null=True, help_text="The bid's, or the job's.")
    notificationId = serializers.IntegerField(**_FOR_OPERATORS)
    reportId = serializers.IntegerField(**_FOR_OPERATORS)
    userId = serializers.IntegerField(**_FOR_OPERATORS)
    otherUserId = serializers.IntegerField(**_FOR_OPERATORS)
    kind = serializers.CharField(**_FOR_OPERATORS)


class EventSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="Opaque.")
    type = serializers.CharField(help_text=f"More may come: {', '.join(types.ACTIONS)}.")
    timestamp = serializers.DateTimeField()
    data = EventDataSerializer()  # type: ignore[assignment]


class EventPageSerializer(serializers.Serializer):
    next = serializers.CharField(allow_null=True, help_text="Null once you have caught up.")
    results = EventSerializer(many=True)


class EventsView(APIView):
    permission_classes = (IsClientOrOperator,)
    more_errors = ("410",)

    @extend_schema(
        operation_id="events_list",
        summary="Follow the events of your jobs, oldest first",
        parameters=[
            EventParameters,
            OpenApiParameter("type", str, many=True, enum=[*types.ACTIONS]),
        ],
        responses=EventPageSerializer,
        examples=[example_response({"next": None, "results": [SAMPLE_EVENT]})],
    )
    def get(self, request: Request) -> Response:
        parameters = EventParameters(data=request.query_params)
        parameters.is_valid(raise_exception=True)
        after, size = parameters.validated_data["after"], parameters.validated_data["size"]
        named = ",".join(request.query_params.getlist("type")).replace(",", " ").split()
        client_id = request.user.pk
        actions = types.actions_of(named, for_operator=client_id is None, attr="type")
        events, has_more = Feed(client_id=client_id, actions=actions).page(
            after=positions.of_event_id(after) if after else None, size=size, now=timezone.now()
        )
        here = request.build_absolute_uri()
        link = replace_query_param(here, "after", events[-1]["id"]) if has_more else None
        return Response({"next": link, "results": events})
