import hashlib
import json
from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor, needs_verified_email, viewer_of
from aroundu.core.api.browsing import BrowsableView
from aroundu.core.api.client_address import client_address
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import parameters, validated
from aroundu.core.api.pagination import PageParameters, page_of, page_parameters, page_response
from aroundu.core.api.shape_schema import Shape
from aroundu.core.errors import Conflict, Forbidden
from aroundu.core.languages import t
from enrichment import links
from jobs.api.external_ids import JobFilters, NewJobSerializer
from jobs.api.idempotency import HEADER, Replay
from jobs.api.job_serializers import (
    SAMPLE_TERMS,
    JobTermsSerializer,
    list_parameters,
    status_filter,
)
from jobs.api.revisions import conditional, seen_revision
from jobs.api.sides import SIDE, own_side
from jobs.models import IdempotencyKey, JobStatus
from jobs.posting import posts
from jobs.reading import history, jobs, visitors
from jobs.reading.answers import JobEventJson, JobJson


class PostingReplay(Replay):
    """Compares the terms however they were written, and gives the job as it is now."""

    def fingerprint(self, request: Request) -> str:
        terms = _new_terms(request)
        if not terms.get("external_id"):
            terms.pop("external_id", None)
        return hashlib.sha256(json.dumps(terms, sort_keys=True, default=str).encode()).hexdigest()

    def columns(self, response: Response) -> dict[str, Any]:
        return {"job_id": response.data["id"]}

    def response(self, request: Request, earlier: IdempotencyKey) -> Response:
        if earlier.job_id is None:
            detail = t("The job that this Idempotency-Key posted has since been deleted.")
            raise Conflict("job_deleted", detail, HEADER)
        return _posted(request, earlier.job_id)


def _new_terms(request: Request) -> posts.Terms:
    if not actor(request).is_client:
        raise Forbidden("permission_denied", t("Only a client can post a job."))
    return validated(NewJobSerializer, request)


def _posted(request: Request, job_id: int) -> Response:
    job = jobs.job_after_write(actor(request), job_id, now=timezone.now())
    return Response(job, status=201, headers={"Location": f"{request.path}/{job_id}"})


class JobsView(APIView):
    replay = PostingReplay
    rate_scopes = {"POST": "posting"}

    @extend_schema(
        operation_id="jobs_list",
        summary="List the jobs that you posted, or were chosen for",
        parameters=[*list_parameters(JobStatus.values), SIDE, JobFilters],
        responses=page_of("JobPage", JobJson),
    )
    def get(self, request: Request) -> Response:
        size, cursor = page_parameters(request)
        statuses = status_filter(request, JobStatus.values)
        page = jobs.jobs_of(
            actor(request),
            party=own_side(request),
            statuses=statuses,
            filters=parameters(JobFilters, request),
            size=size,
            cursor=cursor,
            now=timezone.now(),
        )
        return page_response(request, *page)

    @extend_schema(
        summary="Post a job",
        request=NewJobSerializer,
        responses={201: Shape(JobJson)},
        examples=[example_request(SAMPLE_TERMS)],
    )
    @needs_verified_email
    def post(self, request: Request) -> Response:
        client, terms, now = actor(request), _new_terms(request), timezone.now()
        external_id = terms.pop("external_id", None) or ""
        with links.charged_to(client_address(request)):
            job_id = posts.post_job(client=client, terms=terms, external_id=external_id, now=now)
        return _posted(request, job_id)


class JobView(BrowsableView):
    rate_scopes = {"PATCH": "edits"}

    @extend_schema(
        summary="Read a job",
        responses=Shape(JobJson),
    )
    def get(self, request: Request, id: int) -> Response:
        if viewer := viewer_of(request):
            return Response(jobs.job_for(viewer, id, now=timezone.now()))
        return Response(visitors.job_for_visitor(id, now=timezone.now()))

    @extend_schema(
        summary="Edit your open job",
        request=JobTermsSerializer,
        responses=Shape(JobJson),
        examples=[example_request({"title": "Fix a tap"})],
    )
    @conditional
    @needs_verified_email
    def patch(self, request: Request, id: int) -> Response:
        client, now = actor(request), timezone.now()
        changes = validated(JobTermsSerializer, request, partial=True)
        with links.charged_to(client_address(request)):
            posts.edit_job(
                client=client, job_id=id, revision=seen_revision(request), changes=changes, now=now
            )
        return Response(jobs.job_after_write(client, id, now=now))

    @extend_schema(summary="Delete a job that nobody was hired for", responses={204: None})
    @conditional
    def delete(self, request: Request, id: int) -> Response:
        posts.delete_job(
            client=actor(request), job_id=id, revision=seen_revision(request), now=timezone.now()
        )
        return Response(status=204)


class HistoryView(APIView):
    @extend_schema(
        operation_id="jobs_history_list",
        summary="Read who did what to a job, oldest first",
        parameters=[PageParameters],
        responses=page_of("JobEventPage", JobEventJson),
    )
    def get(self, request: Request, id: int) -> Response:
        size, cursor = page_parameters(request)
        page = history.history_for(actor(request), id, size=size, cursor=cursor, now=timezone.now())
        return page_response(request, *page)
