from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.fields import Text, Timestamp, validated
from aroundu.core.api.pagination import PageParameters, page_parameters, page_response
from aroundu.core.api.schema import example_request, example_response
from jobs import limits
from jobs.api import job_schema as schema
from jobs.api.profile_schema import SAMPLE_PROFILE, PublicProfileSerializer
from jobs.reading import profiles
from jobs.trust.reviews import showing, writing

_REQUEST = {"rating": 5, "text": "On time, and tidy."}
_REVIEW = {
    "id": 18,
    "jobId": 42,
    "author": {"id": 6, "name": "Sample Client"},
    "userId": 7,
    **_REQUEST,
    "published": True,
    "createdAt": "2026-05-14T08:30:00.000Z",
}
_HIDDEN = "Null on a profile, if the job's location was hidden."


class ReviewSerializer(serializers.Serializer):
    id = serializers.IntegerField(read_only=True)
    jobId = serializers.IntegerField(read_only=True, allow_null=True, help_text=_HIDDEN)
    author = schema.PersonSerializer(read_only=True, allow_null=True, help_text=_HIDDEN)
    userId = serializers.IntegerField(read_only=True, help_text="Whom it is about.")
    rating = serializers.IntegerField(min_value=1, max_value=5)
    text = Text(max_length=limits.REVIEW_LENGTH, required=False, allow_blank=True)
    published = serializers.BooleanField(read_only=True, help_text="Else only its author sees it.")
    createdAt = Timestamp(read_only=True)


_listing = extend_schema(
    parameters=[PageParameters],
    responses=schema.page_of("ReviewPage", ReviewSerializer),
    examples=[example_response({"next": None, "results": [_REVIEW]})],
)


class JobReviewsView(APIView):
    rate_scopes = {"POST": "reviews"}

    @extend_schema(
        operation_id="jobs_reviews_list", summary="List a job's published reviews, and your own"
    )
    @_listing
    def get(self, request: Request, id: int) -> Response:
        size, cursor = page_parameters(request)
        page = showing.of_job(actor(request), id, size=size, cursor=cursor, now=timezone.now())
        return page_response(request, *page)

    @extend_schema(
        summary="Review the other party of a completed job",
        description=f"Once, within {limits.REVIEW_DAYS} days. It is published when both have "
        "written, or when that time is up.",
        request=ReviewSerializer,
        responses={201: ReviewSerializer},
        examples=[example_request(_REQUEST), example_response(_REVIEW)],
    )
    def post(self, request: Request, id: int) -> Response:
        fields = validated(ReviewSerializer, request)
        # After the body is read, or a slow one could be finished once the other review is out.
        now = timezone.now()
        review = writing.write(author=actor(request), job_id=id, now=now, **fields)
        return Response(showing.describe(review, now=now), status=201)


class UserView(APIView):
    @extend_schema(
        summary="Read the profile of someone whom you have met",
        responses=PublicProfileSerializer,
        examples=[example_response(SAMPLE_PROFILE)],
    )
    def get(self, request: Request, id: int) -> Response:
        return Response(profiles.profile_for(actor(request), id, now=timezone.now()))


class UserReviewsView(APIView):
    @extend_schema(
        operation_id="users_reviews_list", summary="List the reviews of a user, newest first"
    )
    @_listing
    def get(self, request: Request, id: int) -> Response:
        size, cursor = page_parameters(request)
        page = showing.of_user(actor(request), id, size=size, cursor=cursor, now=timezone.now())
        return page_response(request, *page)
