from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.models import User
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import BoundedList, Text, validated
from aroundu.core.api.pagination import PageParameters, page_of, page_response, paged
from aroundu.core.api.shape_schema import Shape
from jobs.integrations.api.authentication import IsClientOrOperator
from jobs.integrations.models import ApiKey
from jobs.integrations.models.webhook import URL_LENGTH
from jobs.integrations.webhooks import managing
from jobs.integrations.webhooks.shapes import (
    DeliveryJson,
    WebhookJson,
    WebhookWithSecretJson,
    delivery_json,
    webhook_json,
    with_secret,
)

MOST_TYPES = 100

SAMPLE_TERMS = {"url": "https://billing.example/hooks", "types": ["job.completed"]}


class WebhookTermsSerializer(serializers.Serializer):
    url = Text(max_length=URL_LENGTH, help_text="HTTPS, on a public address.")
    types = BoundedList(
        child=Text(), max_length=MOST_TYPES, required=False, help_text="Empty for every type."
    )
    active = serializers.BooleanField(required=False)


def _owner(request: Request) -> managing.Owner:
    user, key = request.user, request.auth
    return managing.Owner(
        user if isinstance(user, User) else None, key if isinstance(key, ApiKey) else None
    )


class WebhooksView(APIView):
    permission_classes = (IsClientOrOperator,)

    @extend_schema(
        operation_id="webhooks_list",
        summary="List your webhooks",
        parameters=[PageParameters],
        responses=page_of("PaginatedWebhookList", WebhookJson),
    )
    def get(self, request: Request) -> Response:
        return page_response(request, *paged(request, _owner(request).webhooks, webhook_json))

    @extend_schema(
        summary="Have events sent to a URL",
        description=f"You can have {managing.MOST_WEBHOOKS}; one more is a 409.",
        request=WebhookTermsSerializer,
        responses={201: Shape(WebhookWithSecretJson)},
        examples=[example_request(SAMPLE_TERMS)],
    )
    def post(self, request: Request) -> Response:
        terms = validated(WebhookTermsSerializer, request)
        webhook = managing.create(owner=_owner(request), **terms)
        return Response(with_secret(webhook), status=201)


class WebhookView(APIView):
    permission_classes = (IsClientOrOperator,)

    @extend_schema(
        summary="Read a webhook",
        responses=Shape(WebhookJson),
    )
    def get(self, request: Request, id: int) -> Response:
        return Response(webhook_json(_owner(request).webhook(id)))

    @extend_schema(
        summary="Edit a webhook, or switch it on or off",
        request=WebhookTermsSerializer,
        responses=Shape(WebhookJson),
        examples=[example_request({"active": True})],
    )
    def patch(self, request: Request, id: int) -> Response:
        changes = validated(WebhookTermsSerializer, request, partial=True)
        webhook = managing.edit(
            owner=_owner(request), webhook_id=id, changes=changes, now=timezone.now()
        )
        return Response(webhook_json(webhook))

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
        responses=Shape(WebhookWithSecretJson),
    )
    def post(self, request: Request, id: int) -> Response:
        webhook = managing.rotate_secret(owner=_owner(request), webhook_id=id, now=timezone.now())
        return Response(with_secret(webhook))


class DeliveriesView(APIView):
    permission_classes = (IsClientOrOperator,)

    @extend_schema(
        operation_id="webhooks_deliveries_list",
        summary="List a webhook's deliveries, newest first",
        parameters=[PageParameters],
        responses=page_of("PaginatedDeliveryList", DeliveryJson),
    )
    def get(self, request: Request, id: int) -> Response:
        deliveries = _owner(request).webhook(id).deliveries.all()
        return page_response(request, *paged(request, deliveries, delivery_json))
