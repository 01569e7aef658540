from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.fields import Id, Text, Timestamp, validated
from aroundu.core.api.pagination import PageParameters, page_parameters, page_response
from aroundu.core.api.schema import example_request, example_response
from jobs import limits
from jobs.api.job_schema import page_of
from jobs.trust.messages import conversations, delivery

_REQUEST = {"text": "Which floor is it?"}
_MESSAGE = {
    "id": 31,
    "bidId": 9,
    "jobId": 42,
    "senderId": 7,
    **_REQUEST,
    "createdAt": "2026-05-14T08:30:00.000Z",
}


class MessageSerializer(serializers.Serializer):
    id = serializers.IntegerField(read_only=True)
    bidId = serializers.IntegerField(read_only=True)
    jobId = serializers.IntegerField(read_only=True)
    senderId = serializers.IntegerField(
        read_only=True, allow_null=True, help_text="Null for a client whom the job hides from you."
    )
    text = Text(max_length=limits.MESSAGE_LENGTH)
    createdAt = Timestamp(read_only=True)


class MessagesReadSerializer(serializers.Serializer):
    upTo = Id(source="up_to", required=False, help_text="Later messages stay unread.")


class MessagesView(APIView):
    rate_scopes = {"POST": "messages"}

    @extend_schema(
        operation_id="bids_messages_list",
        summary="List a bid's messages, newest first",
        parameters=[PageParameters],
        responses=page_of("MessagePage", MessageSerializer),
        examples=[example_response({"next": None, "results": [_MESSAGE]})],
    )
    def get(self, request: Request, id: int) -> Response:
        size, cursor = page_parameters(request)
        page = conversations.page_for(actor(request), id, size=size, cursor=cursor)
        return page_response(request, *page)

    @extend_schema(
        summary="Write to a bid's other party",
        request=MessageSerializer,
        responses={201: MessageSerializer},
        examples=[example_request(_REQUEST), example_response(_MESSAGE)],
    )
    def post(self, request: Request, id: int) -> Response:
        text = validated(MessageSerializer, request)["text"]
        sent = conversations.send(sender=actor(request), bid_id=id, text=text, now=timezone.now())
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
