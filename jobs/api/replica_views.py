from collections.abc import Callable
from typing import TypeVar

from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.core.postgres import errands, replicas
from jobs.geo import backlog

Answer = TypeVar("Answer")


# With a docstring, each subclass's routes would show it in the schema.
class ReplicaView(APIView):
    def perform_authentication(self, request: Request) -> None:
        # A replica cannot see a flood's lock, so the primary is asked about that too.
        with errands.for_position(backlog.IS_CALM) as self._errand:
            super().perform_authentication(request)

    def on_a_replica(self, read: Callable[[], Answer]) -> Answer:
        """Or on the primary, if no replica has all that was acknowledged before this request."""
        return replicas.read(read, extra=self._errand.extra, position=self._errand.position)
