"""`ifRevision`, which makes a write depend on the job still being as its caller saw it."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from aroundu.core.api.fields import parameters


class Precondition(serializers.Serializer):
    ifRevision = serializers.IntegerField(
        min_value=1,
        required=False,
        help_text="The job's `revision` as you saw it. If it now differs, the answer is 409.",
    )


conditional = extend_schema(parameters=[Precondition])


def seen_revision(request: Request) -> int | None:
    return parameters(Precondition, request).get("ifRevision")
