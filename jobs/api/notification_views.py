from typing import Annotated, Any, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import BoundedList, Id, validated
from aroundu.core.api.pagination import PageParameters, next_link, paged
from aroundu.core.api.shape_schema import Shape
from aroundu.core.languages import t
from aroundu.core.shapes import about
from jobs.notifications import inbox
from jobs.notifications.shapes import NotificationJson

MAX_IDS = 1000


class MarkReadSerializer(serializers.Serializer):
    ids = BoundedList(child=Id(), max_length=MAX_IDS, required=False)
    all = serializers.BooleanField(required=False, help_text="In place of `ids`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "ids" not in attrs and not attrs.get("all"):
            raise serializers.ValidationError({"ids": t("This field is required.")}, "required")
        return attrs


class PaginatedNotificationListJson(TypedDict):
    next: str | None
    results: list[NotificationJson]
    unreadCount: Annotated[int, about(f"Of all pages, up to {inbox.MOST_UNREAD_COUNTED:,}.")]


class NotificationsView(APIView):
    @extend_schema(
        operation_id="notifications_list",
        summary="List your notifications, newest first",
        parameters=[PageParameters],
        responses=Shape(PaginatedNotificationListJson),
        examples=[example_response(results=[{"jobTitle": "Fix a tap"}], unreadCount=1)],
    )
    def get(self, request: Request) -> Response:
        page = paged(request, actor(request).notifications.all(), inbox.describe)
        answer: PaginatedNotificationListJson = {
            "next": next_link(request, page.next_after),
            "results": page.results,
            "unreadCount": inbox.count_unread(actor(request)),
        }
        return Response(answer)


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
