from django.http import StreamingHttpResponse
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.accounts import personal_data
from aroundu.accounts.api.authentication import actor
from aroundu.accounts.api.profile_views import SAMPLE_PROFILE
from aroundu.core.api.schema import example_response
from aroundu.core.api.streaming import json_download

_SCHEMA = {
    "type": "object",
    "required": ["exportedAt", "profile"],
    "properties": {
        "exportedAt": {"type": "string", "format": "date-time"},
        "profile": {"type": "object"},
    },
    "additionalProperties": {"type": "array", "items": {"type": "object"}},
}
_SAMPLE = {
    "exportedAt": "2026-05-20T10:00:00.000Z",
    "profile": SAMPLE_PROFILE,
    "knownAddresses": [{"userId": 7, "usedAt": "2026-05-14T08:30:00.000Z"}],
    "jobs": [],
}


class ExportView(APIView):
    rate_scopes = {"GET": "export", "HEAD": "export"}

    @extend_schema(
        summary="Download all that is stored about you",
        description="Your profile, and a list for each kind of record. More lists may come. "
        "It is sent as it is read, so an answer that is not whole JSON was cut short.",
        responses={200: _SCHEMA},
        examples=[example_response(_SAMPLE)],
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        pieces = personal_data.export(user=actor(request), now=timezone.now())
        return json_download(request._request, pieces, filename="aroundu-export.json")
