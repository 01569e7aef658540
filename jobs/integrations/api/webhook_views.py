from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.models import User
from aroundu.core.api.fields import validated
from aroundu.core.api.schema import example_request, example_response
from jobs.integrations.api.authentication import IsClientOrOperator
from jobs.integrations.api.webhook_schema import (
    SAMPLE_DELIVERY,
    SAMPLE_TERMS,
    SAMPLE_WEBHOOK,
    SAMPLE_WITH_SECRET,
    DeliverySerializer,
    WebhookSerializer,
    WebhookTermsSerializer,
    WebhookWithSecretSerializer,
)
from jobs.integrations.models import ApiKey, Delivery, Webhook
from jobs.integrations.webhooks import managing


def _owner(request: Request) -> managing.Owner:
    user, key = request.user, request.auth
    return managing.Owner(
        user if isinstance(user, User) else None, key if isinstance(key, ApiKey) else None
    )


@extend_schema_view(
    get=extend_schema(summary="List your webhooks", examples=[example_response(SAMPLE_WEBHOOK)])
)
class WebhooksView(ListAPIView[Webhook]):
    permission_classes = (IsClientOrOperator,)
    serializer_class = WebhookSerializer

    def get_queryset(self) -> QuerySet[Webhook]:
        return _owner(self.request).webhooks

    @extend_schema(
        summary="Have events sent to a URL",
        description=f"You can have {managing.MOST_WEBHOOKS}; one more is a 409.",
        request=WebhookTermsSerializer,
        responses={201: WebhookWithSecretSerializer},
        examples=[example_request(SAMPLE_TERMS), example_response(SAMPLE_WITH_SECRET)],
    )
    def post(self, request: Request) -> Response:
        terms = validated(WebhookTermsSerializer, request)
        webhook = managing.create(owner=_owner(request), **terms)
        return Response(WebhookWithSecretSerializer(webhook).data, status=201)


class WebhookView(APIView):
    permission_classes = (IsClientOrOperator,)

    @extend_schema(
        summary="Read a webhook",
        responses=WebhookSerializer,
        examples=[example_response(SAMPLE_WEBHOOK)],
    )
    def get(self, request: Request, id: int) -> Response:
        return Response(WebhookSerializer(_owner(request).webhook(id)).data)

    @extend_schema(
        summary="Edit a webhook, or switch it on or off",
        request=WebhookTermsSerializer,
        responses=WebhookSerializer,
        examples=[example_request({"active": True}), example_response(SAMPLE_WEBHOOK)],
    )
    def patch(self, request: Request, id: int) -> Response:
        changes = validated(WebhookTermsSerializer, request, partial=True)
        webhook = managing.edit(
            owner=_owner(request), webhook_id=id, changes=changes, now=timezone.now()
        )
        return Response(WebhookSerializer(webhook).data)

    @extend_schema(summary="Delete a webhook", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        managing.delete(owner=_owner(request), webhook_id=id)
        return Response(status=204)


class RotateSecretView(APIView):
    permission_classes = (IsClientOrOperator,)

    @extend_schema(
        summary="Give a webhook a new secret",
        description="For 24 hours, calls are signed with the one before as well.",
        request=None,
        responses=WebhookWithSecretSerializer,
        examples=[example_response(SAMPLE_WITH_SECRET)],
    )
    def post(self, request: Request, id: int) -> Response:
        webhook = managing.rotate_secret(owner=_owner(request), webhook_id=id, now=timezone.now())
        return Response(WebhookWithSecretSerializer(webhook).data)


@extend_schema(
    summary="List a webhook's deliveries, newest first",
    examples=[example_response(SAMPLE_DELIVERY)],
)
class DeliveriesView(ListAPIView[Delivery]):
    permission_classes = (IsClientOrOperator,)
    serializer_class = DeliverySerializer

    def get_queryset(self) -> QuerySet[Delivery]:
        return _owner(self.request).webhook(self.kwargs["id"]).deliveries.all()
