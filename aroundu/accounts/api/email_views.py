from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api import serializers
from aroundu.accounts.api.auth_views import PublicView
from aroundu.accounts.api.authentication import actor
from aroundu.accounts.services import emails
from aroundu.core.api.client_address import client_address
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import validated


class EmailView(APIView):
    @extend_schema(
        summary="Verify or change your address",
        description="Mails a link to the address, which may be your present one. "
        "Nothing changes until its token is given to `POST /auth/email/verify`.",
        request=serializers.EmailChangeSerializer,
        responses={204: None},
        examples=[
            example_request({"email": "new@example.com", "password": "a long sample phrase"})
        ],
    )
    def post(self, request: Request) -> Response:
        emails.request_change(
            user=actor(request),
            **validated(serializers.EmailChangeSerializer, request),
            now=timezone.now(),
            address=client_address(request),
        )
        return Response(status=204)


class EmailVerifyView(PublicView):
    @extend_schema(
        summary="Make a mailed address the verified one",
        request=serializers.MailedTokenSerializer,
        responses={204: None},
        examples=[example_request({"token": "7.5f3c9a…"})],
    )
    def post(self, request: Request) -> Response:
        emails.verify(**validated(serializers.MailedTokenSerializer, request), now=timezone.now())
        return Response(status=204)
