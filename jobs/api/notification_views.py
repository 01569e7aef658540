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
from aroundu.core.api.pagination import NewestFirst
from aroundu.core.api.schema import example_request, example_response
from jobs.models import Notification, NotificationKind
from jobs.notifications import inbox

MAX_IDS = 1000

_NOTIFICATION = {
    "id": 91,
    "kind": "JOB_NEARBY",
    "jobId": 42,
    "jobTitle": "Fix a tap",
    "bidId": None,
    "createdAt": "2026-05-14T08:30:00.000Z",
    "read": False,
}


class NotificationSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(NotificationKind.choices)
    jobId = serializers.IntegerField(help_text="The job may since have closed or been deleted.")
    jobTitle = serializers.CharField(
        allow_null=True, help_text="As it was then. Null once the client's account is deleted."
    )
    bidId = serializers.IntegerField(allow_null=True, help_text="The bid that it is about.")
    createdAt = Timestamp()
    read = serializers.BooleanField()

    def to_representation(self, instance: Notification) -> dict[str, Any]:
        return inbox.describe(instance)


class MarkReadSerializer(serializers.Serializer):
    ids = BoundedList(child=Id(), max_length=MAX_IDS, required=False)
    all = serializers.BooleanField(required=False, help_text="In place of `ids`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "ids" not in attrs and not attrs.get("all"):
            raise serializers.ValidationError({"ids": "This field is required."}, "required")
        return attrs


class WithUnreadCount(NewestFirst):
    def get_paginated_response(self, data: Any) -> Response:
        response = super().get_paginated_response(data)
        response.data["unreadCount"] = actor(self.request).notifications.filter(read=False).count()
        return response

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        page = super().get_paginated_response_schema(schema)
        page["properties"]["unreadCount"] = {"type": "integer", "example": 1}
        page["required"].append("unreadCount")
        return page


@extend_schema(
    summary="List your notifications, newest first", examples=[example_response(_NOTIFICATION)]
)
class NotificationsView(ListAPIView[Notification]):
    serializer_class = NotificationSerializer
    pagination_class = WithUnreadCount

    def get_queryset(self) -> QuerySet[Notification]:
        return actor(self.request).notifications.all()


class MarkReadView(APIView):
    @extend_schema(
        summary="Mark notifications as read",
        description="Ids that are not yours, or no longer exist, are ignored.",
        request=MarkReadSerializer,
        responses={204: None},
        examples=[example_request({"ids": [91]})],
    )
    def post(self, request: Request) -> Response:
        asked = validated(MarkReadSerializer, request)
        if asked.get("all"):
            inbox.mark_all_read(user=actor(request))
        else:
            inbox.mark_read(user=actor(request), ids=asked["ids"])
        return Response(status=204)
