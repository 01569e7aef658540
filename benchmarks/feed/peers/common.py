from typing import Any

from django.http import QueryDict
from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import IsWorker
from jobs.api import feed_parameters
from jobs.search.feed import PageRequest


class PeerView(APIView):
    permission_classes = (IsWorker,)

    def wanted(self, request: Request) -> PageRequest:
        """As the feed reads it, but the peers page by `offset` where it has a cursor."""
        query_string, _, offset = request.META["QUERY_STRING"].partition("&offset=")
        wanted = feed_parameters.parse(QueryDict(query_string))
        return wanted._replace(offset=int(offset)) if offset else wanted


def envelope(
    request: Request, wanted: PageRequest, mode: str, results: list[Any], count: int | None
) -> dict[str, Any]:
    more = len(results) > wanted.size
    return {
        "mode": mode,
        "count": count and min(count, 1000),
        "countIsExact": count is not None and count <= 1000,
        "next": f"{request.build_absolute_uri()}&offset={wanted.offset + wanted.size}"
        if more
        else None,
        "results": results[: wanted.size],
    }
