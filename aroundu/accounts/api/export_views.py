from django.http import StreamingHttpResponse
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.accounts import personal_data
from aroundu.accounts.api.authentication import actor
from aroundu.core.api.examples import example_response
from aroundu.core.api.streaming import json_download

_KNOWN_ADDRESS = {"userId": 7, "usedAt": "2026-05-14T08:30:00.000Z"}
# Not a shape, as each app registers its own lists.
_SCHEMA = {
    "type": "object",
    "required": ["exportedAt", "profile"],
    "properties": {
        "exportedAt": {
            "type": "string",
            "format": "date-time",
            "example": "2026-05-20T10:00:00.000Z",
        },
        "profile": {"type": "object"},
    },
    "additionalProperties": {"type": "array", "items": {"type": "object"}},
}


class ExportView(APIView):
    open_to_suspended = ("GET",)
    rate_scopes = {"GET": "export", "HEAD": "export"}

    @extend_schema(
        summary="Download all that is stored about you",
        description="Your profile, and a list for each kind of record. More lists may come. "
        "It is sent as it is read, so an answer that is not whole JSON was cut short.",
        responses={200: _SCHEMA},
        examples=[example_response(knownAddresses=[_KNOWN_ADDRESS], jobs=[])],
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        pieces = personal_data.export(user=actor(request), now=timezone.now())
        return json_download(request._request, pieces, filename="aroundu-export.json")
