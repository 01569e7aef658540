from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor, needs_verified_email
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import Text, validated
from aroundu.core.api.pagination import PageParameters, page_of, page_parameters, page_response
from aroundu.core.api.shape_schema import Shape
from jobs import limits
from jobs.api.job_serializers import HireId
from jobs.api.sides import SIDE, side_asked
from jobs.reading import profiles
from jobs.reading.answers import PublicProfileJson
from jobs.trust.reviews import showing, writing
from jobs.trust.shapes import ReviewJson

_REQUEST = {"rating": 5, "text": "On time, and tidy."}
_BY_WHOM = {"jobId": 42, "author": {"id": 6}}


class ReviewSerializer(serializers.Serializer):
    rating = serializers.IntegerField(min_value=1, max_value=5)
    text = Text(max_length=limits.REVIEW_LENGTH, required=False, allow_blank=True)
    hireId = HireId(help_text="One of the job's `hires`. By default, the newest left to review.")


_listing = extend_schema(
    parameters=[PageParameters],
    responses=page_of("ReviewPage", ReviewJson),
    examples=[example_response(results=[_BY_WHOM])],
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
        summary="Review the other party of a completed job, or one who left or did not come",
        description=f"Once, within {limits.REVIEW_DAYS} days. A completed job's is published when "
        "both have written, or when that time is up.",
        request=ReviewSerializer,
        responses={201: Shape(ReviewJson)},
        examples=[example_request(_REQUEST), example_response(**_BY_WHOM)],
    )
    @needs_verified_email
    def post(self, request: Request, id: int) -> Response:
        fields = validated(ReviewSerializer, request)
        # After the body is read, or a slow one could be finished once the other review is out.
        now = timezone.now()
        review = writing.write(author=actor(request), job_id=id, now=now, **fields)
        return Response(showing.describe(review, now=now), status=201)


class UserView(APIView):
    @extend_schema(
        summary="Read the profile of someone whom you have met, or who is listed",
        parameters=[SIDE],
        responses=Shape(PublicProfileJson),
    )
    def get(self, request: Request, id: int) -> Response:
        side = side_asked(request)
        return Response(profiles.profile_for(actor(request), id, side=side, now=timezone.now()))


class UserReviewsView(APIView):
    @extend_schema(
        operation_id="users_reviews_list",
        summary="List the reviews of a user, newest first",
        parameters=[SIDE],
    )
    @_listing
    def get(self, request: Request, id: int) -> Response:
        size, cursor = page_parameters(request)
        page = showing.of_user(
            actor(request),
            id,
            side=side_asked(request),
            size=size,
            cursor=cursor,
            now=timezone.now(),
        )
        return page_response(request, *page)
