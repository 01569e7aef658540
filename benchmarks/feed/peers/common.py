from typing import Any

from django.http import QueryDict
from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import IsWorker
from jobs.api import feed_parameters
from jobs.search.feed.pages import PageRequest


class PeerView(APIView):
    permission_classes = (IsWorker,)

    def asked(self, request: Request) -> PageRequest:
        """As the feed reads it, but the peers page by `offset` where it has a cursor."""
        query_string, _, offset = request.META["QUERY_STRING"].partition("&offset=")
        asked = feed_parameters.parse(QueryDict(query_string))
        return asked._replace(offset=int(offset)) if offset else asked


def envelope(
    request: Request, asked: PageRequest, mode: str, results: list[Any], count: int | None
) -> dict[str, Any]:
    more = len(results) > asked.size
    return {
        "mode": mode,
        "count": count and min(count, 1000),
        "countIsExact": count is not None and count <= 1000,
        "next": f"{request.build_absolute_uri()}&offset={asked.offset + asked.size}"
        if more
        else None,
        "results": results[: asked.size],
    }
