from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor, needs_verified_email
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import Id, Text, validated
from aroundu.core.api.pagination import PageParameters, page_of, page_parameters, page_response
from aroundu.core.api.shape_schema import Shape
from aroundu.photos.api import PhotoIds
from jobs import limits
from jobs.trust.messages import conversations, delivery
from jobs.trust.shapes import MessageJson

_REQUEST = {"text": "Which floor is it?"}


class MessageSerializer(serializers.Serializer):
    text = Text(
        max_length=limits.MESSAGE_LENGTH,
        allow_blank=True,
        required=False,
        help_text="Needed unless there are photos.",
    )
    photoIds = PhotoIds()

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if not (isinstance(data, dict) and data.get("photoIds")):
            self.fields["text"] = Text(max_length=limits.MESSAGE_LENGTH)
        return super().to_internal_value(data)


class MessagesReadSerializer(serializers.Serializer):
    upTo = Id(source="up_to", required=False, help_text="Later messages stay unread.")


class MessagesView(APIView):
    rate_scopes = {"POST": "messages"}

    @extend_schema(
        operation_id="bids_messages_list",
        summary="List a bid's messages, newest first",
        parameters=[PageParameters],
        responses=page_of("MessagePage", MessageJson),
        examples=[example_response(results=[{"senderId": 7}])],
    )
    def get(self, request: Request, id: int) -> Response:
        size, cursor = page_parameters(request)
        page = conversations.page_for(actor(request), id, size=size, cursor=cursor)
        return page_response(request, *page)

    @extend_schema(
        summary="Write to a bid's other party",
        request=MessageSerializer,
        responses={201: Shape(MessageJson)},
        examples=[example_request(_REQUEST), example_response(senderId=7)],
    )
    @needs_verified_email
    def post(self, request: Request, id: int) -> Response:
        content = validated(MessageSerializer, request)
        sent = conversations.send(sender=actor(request), bid_id=id, now=timezone.now(), **content)
        return Response(delivery.describe(sent), status=201)


class MessagesReadView(APIView):
    @extend_schema(
        summary="Mark a bid's messages to you as read",
        request=MessagesReadSerializer,
        responses={204: None},
        examples=[example_request({"upTo": 31})],
    )
    def post(self, request: Request, id: int) -> Response:
        fields = validated(MessagesReadSerializer, request)
        conversations.mark_read(reader=actor(request), bid_id=id, **fields)
        return Response(status=204)
