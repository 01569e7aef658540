from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts import profiles, tokens
from aroundu.accounts.api.authentication import actor, bearer_token
from aroundu.accounts.api.serializers import ErasureSerializer, ProfileSerializer
from aroundu.accounts.services import passwords, users
from aroundu.accounts.shapes import ProfileJson
from aroundu.core.api.client_address import client_address
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import validated
from aroundu.core.api.schema import DeleteWithBody
from aroundu.core.api.shape_schema import Shape

_LOCATION = {"latitude": 32.08, "longitude": 34.78, "address": "", "city": "Tel Aviv"}


class MeView(APIView):
    schema = DeleteWithBody()
    open_to_suspended = ("DELETE",)

    @extend_schema(
        summary="Read your profile",
        responses=Shape(ProfileJson),
    )
    def get(self, request: Request) -> Response:
        return Response(profiles.profile_of(actor(request)))

    @extend_schema(
        summary="Edit your profile",
        request=ProfileSerializer,
        responses=Shape(ProfileJson),
        examples=[
            example_request({"location": _LOCATION, "skills": ["Plumbing"]}),
        ],
    )
    def patch(self, request: Request) -> Response:
        user = actor(request)
        users.update_profile(user=user, changes=validated(ProfileSerializer, request, partial=True))
        return Response(profiles.load_profile(user.pk))

    @extend_schema(
        summary="Delete your account and personal data",
        description="Send `{password}`, which is needed unless the login is under 10 minutes old.",
        request=ErasureSerializer,
        responses={204: None},
        examples=[example_request({"password": "a long sample phrase"})],
    )
    def delete(self, request: Request) -> Response:
        user, now = actor(request), timezone.now()
        password = validated(ErasureSerializer, request).get("password")
        # A suspended person has come by a mailed link, which proves as much as a reset's does.
        if user.is_active:
            passwords.require_proof(
                user=user,
                password=password,
                login_age=now.timestamp() - tokens.logged_in_at(bearer_token(request) or ""),
                address=client_address(request),
            )
        users.delete_account(user=user, now=now, by_mailed_link=not user.is_active)
        return Response(status=204)
