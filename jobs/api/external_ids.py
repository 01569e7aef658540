"""`externalId`: as a field, as a filter, and as the address of a job."""

from difflib import get_close_matches
from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor, needs_verified_email
from aroundu.core import files
from aroundu.core.api.client_address import client_address
from aroundu.core.api.examples import example_request
from aroundu.core.api.fields import QueryTimestamp, validated
from aroundu.core.api.shape_schema import Shape
from aroundu.core.errors import Invalid
from aroundu.core.languages import t
from enrichment import links
from jobs import limits
from jobs.api.job_serializers import SAMPLE_TERMS, JobTermsSerializer
from jobs.models import Job
from jobs.posting import putting
from jobs.reading import jobs
from jobs.reading.answers import JobJson


class ExternalId(serializers.CharField):
    """Read as `import_jobs` reads it, so that both mean the same job. A number will do."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(source="external_id", max_length=limits.EXTERNAL_ID_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        if isinstance(data, float):
            self.fail("invalid")
        try:
            return files.text(limits.EXTERNAL_ID_LENGTH)(super().to_internal_value(data))
        except files.BadValue as error:
            raise serializers.ValidationError(str(error)) from None


class NewJobSerializer(JobTermsSerializer):
    externalId = ExternalId(
        required=False,
        allow_null=True,
        allow_blank=True,
        help_text="Your own id for it. No two of your jobs have the same.",
    )


class JobFilters(serializers.Serializer):
    externalId = ExternalId(required=False, allow_blank=True, help_text="Your own id for a job.")
    updatedSince = QueryTimestamp(
        source="updated_at__gte", required=False, help_text="By `updatedAt`, this time included."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Passing over a misspelt filter would give every job, as if all of them matched."""
        names = [*self.fields, "status"]
        for given in self.initial_data.keys() - set(names):
            if near := get_close_matches(given[:50].lower(), names, n=1, cutoff=0.8):
                raise serializers.ValidationError(
                    {given: t("No such filter. Use `{name}`.", name=near[0])}
                )
        return attrs


class _Address(serializers.Serializer):
    externalId = ExternalId()


def _default_terms() -> dict[str, Any]:
    """A term that a PUT leaves out goes back to what a new job has, unless that risks a loss."""
    kept = ("hide_exact_location", "visibility", "photo_ids", "payment_method")
    blank, fields = Job(), JobTermsSerializer().fields.values()
    names = [str(field.source) for field in fields if not field.required]
    return {name: getattr(blank, name) for name in names if name not in kept}


class ExternalJobView(APIView):
    rate_scopes = {"PUT": "posting"}

    @extend_schema(
        summary="Post a job under your own id, or replace the terms of the open job that has it",
        request=NewJobSerializer,
        responses={200: Shape(JobJson), 201: Shape(JobJson)},
        examples=[example_request(SAMPLE_TERMS)],
    )
    @needs_verified_email
    def put(self, request: Request, externalId: str) -> Response:
        client, now = actor(request), timezone.now()
        if not client.is_client:
            self.permission_denied(request, t("Only a client can post a job."))
        address = _Address(data={"externalId": externalId})
        address.is_valid(raise_exception=True)
        external_id = address.validated_data["external_id"]
        terms = _default_terms() | validated(NewJobSerializer, request)
        if (terms.pop("external_id", None) or external_id) != external_id:
            raise Invalid("mismatch", t("It differs from the one in the path."), "externalId")
        with links.charged_to(client_address(request)):
            job_id, is_new = putting.put_job(
                client=client, external_id=external_id, terms=terms, now=now
            )
        job = jobs.job_after_write(client, job_id, now=now)
        if is_new:
            return Response(job, status=201, headers={"Location": f"/api/v1/jobs/{job_id}"})
        return Response(job)
