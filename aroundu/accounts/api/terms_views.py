from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts import profiles
from aroundu.accounts.api.authentication import actor
from aroundu.accounts.services import terms
from aroundu.accounts.shapes import ProfileJson
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import Id, validated
from aroundu.core.api.shape_schema import Shape


class TermsVersionSerializer(serializers.Serializer):
    version = Id(help_text="The one that was shown: `terms.version` of `GET /site`.")


class TermsView(APIView):
    @extend_schema(
        summary="Accept the site's terms",
        description="It is recorded with its time. No other route depends on it.",
        request=TermsVersionSerializer,
        responses=Shape(ProfileJson),
        examples=[example_request({"version": 1})],
    )
    def post(self, request: Request) -> Response:
        user = actor(request)
        terms.accept(user=user, **validated(TermsVersionSerializer, request), now=timezone.now())
        return Response(profiles.load_profile(user.pk))
