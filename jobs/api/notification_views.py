from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.fields import BoundedList, Id, Timestamp, validated
from aroundu.core.api.schema import example_request, example_response
from aroundu.core.api.versions import NOTIFICATION_KINDS
from jobs.models import Notification, NotificationKind
from jobs.notifications import inbox

MAX_IDS = 1000

_NOTIFICATION = {
    "id": 91,
    "kind": "JOB_NEARBY",
    "jobId": 42,
    "createdAt": "2026-05-14T08:30:00.000Z",
    "read": False,
}


class NotificationSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(NotificationKind.choices)
    jobId = serializers.IntegerField(help_text="The job may since have closed or been deleted.")
    createdAt = Timestamp()
    read = serializers.BooleanField()

    def to_representation(self, instance: Notification) -> dict[str, Any]:
        return {**inbox.describe(instance), "kind": NOTIFICATION_KINDS.shown(instance.kind)}


class MarkReadSerializer(serializers.Serializer):
    ids = BoundedList(child=Id(), max_length=MAX_IDS)


@extend_schema(
    summary="List your notifications, newest first", examples=[example_response(_NOTIFICATION)]
)
class NotificationsView(ListAPIView[Notification]):
    serializer_class = NotificationSerializer

    def get_queryset(self) -> QuerySet[Notification]:
        return actor(self.request).notifications.filter(NOTIFICATION_KINDS.rows_shown("kind"))


class MarkReadView(APIView):
    @extend_schema(
        summary="Mark notifications as read",
        description="Ids that are not yours, or no longer exist, are ignored.",
        request=MarkReadSerializer,
        responses={204: None},
        examples=[example_request({"ids": [91]})],
    )
    def post(self, request: Request) -> Response:
        inbox.mark_read(user=actor(request), **validated(MarkReadSerializer, request))
        return Response(status=204)
