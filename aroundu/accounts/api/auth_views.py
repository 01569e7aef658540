from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts import profiles, tokens
from aroundu.accounts.api import serializers
from aroundu.accounts.api.authentication import actor
from aroundu.accounts.services import passwords, users
from aroundu.accounts.shapes import ProfileJson, TokenPairJson
from aroundu.core.api.client_address import client_address
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import validated
from aroundu.core.api.shape_schema import Shape
from aroundu.core.api.throttles import AddressThrottle

_PASSWORD = "a long sample phrase"
_CLIENT = {"email": "client@example.com", "password": _PASSWORD}
_WORKER = {"email": "worker@example.com", "password": _PASSWORD}
_REFRESH = {"refresh": "eyJhbGciOi…"}


class PublicView(APIView):
    authentication_classes = ()
    permission_classes = ()
    throttle_classes = (AddressThrottle,)


class RegisterView(PublicView):
    @extend_schema(
        summary="Register",
        request=serializers.RegistrationSerializer,
        responses={201: Shape(ProfileJson)},
        examples=[
            example_request({**_CLIENT, "name": "Sample Client", "role": "CLIENT"}, "Client"),
            example_request({**_WORKER, "name": "Sample Worker", "role": "WORKER"}, "Worker"),
            example_response(skills=[]),
        ],
    )
    def post(self, request: Request) -> Response:
        account = validated(serializers.RegistrationSerializer, request)
        user = users.register(**account, address=client_address(request))
        return Response(profiles.load_profile(user.pk), status=201)


class TokenView(PublicView):
    @extend_schema(
        summary="Log in",
        description="Each example works once you have registered with the one of the same name.",
        request=serializers.LoginSerializer,
        responses=Shape(TokenPairJson),
        examples=[example_request(_CLIENT, "Client"), example_request(_WORKER, "Worker")],
    )
    def post(self, request: Request) -> Response:
        login = validated(serializers.LoginSerializer, request)
        user = passwords.log_in(**login, address=client_address(request))
        return Response(tokens.issue_pair(user))


class RefreshView(PublicView):
    @extend_schema(
        summary="Get a new access token",
        request=serializers.RefreshSerializer,
        responses=Shape(TokenPairJson),
        examples=[example_request(_REFRESH)],
    )
    def post(self, request: Request) -> Response:
        return Response(tokens.renew(**validated(serializers.RefreshSerializer, request)))


class LogoutView(PublicView):
    @extend_schema(
        summary="Log out",
        description="Ends the refresh token, and the access tokens and sockets that came from it.",
        request=serializers.RefreshSerializer,
        responses={204: None},
        examples=[example_request(_REFRESH)],
    )
    def post(self, request: Request) -> Response:
        tokens.revoke(**validated(serializers.RefreshSerializer, request))
        return Response(status=204)


class PasswordChangeView(APIView):
    @extend_schema(
        summary="Change the password",
        description="Ends all of the user's tokens.",
        request=serializers.PasswordChangeSerializer,
        responses={204: None},
        examples=[example_request({"oldPassword": _PASSWORD, "newPassword": "a new phrase"})],
    )
    def post(self, request: Request) -> Response:
        change = validated(serializers.PasswordChangeSerializer, request)
        passwords.change_password(user=actor(request), **change, address=client_address(request))
        return Response(status=204)


class PasswordResetView(PublicView):
    @extend_schema(
        summary="Ask for a reset token by mail",
        description="The answer is the same whether or not the address has an account.",
        request=serializers.PasswordResetSerializer,
        responses={204: None},
        examples=[example_request({"email": _WORKER["email"]})],
    )
    def post(self, request: Request) -> Response:
        email = validated(serializers.PasswordResetSerializer, request)["email"]
        passwords.request_reset(email=email, now=timezone.now())
        return Response(status=204)


class PasswordConfirmView(PublicView):
    @extend_schema(
        summary="Set a new password with a reset token",
        request=serializers.PasswordConfirmSerializer,
        responses={204: None},
        examples=[example_request({"token": "7.d2k1x0-5f3c…", "newPassword": "a new phrase"})],
    )
    def post(self, request: Request) -> Response:
        reset = validated(serializers.PasswordConfirmSerializer, request)
        passwords.confirm_reset(**reset, address=client_address(request))
        return Response(status=204)
