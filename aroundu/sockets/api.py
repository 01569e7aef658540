from typing import Annotated, TypedDict

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.shape_schema import Shape
from aroundu.core.shapes import about
from aroundu.sockets import tickets


class TicketJson(TypedDict):
    ticket: Annotated[str, about(example="sample-ticket")]


class TicketView(APIView):
    @extend_schema(
        summary="Get a ticket for the WebSocket",
        description="Connect to `/ws?ticket=…` with it. It works once, within 60 seconds.",
        request=None,
        responses=Shape(TicketJson),
    )
    def post(self, request: Request) -> Response:
        ticket = tickets.issue(user=actor(request), login_id=str(request.auth))
        return Response(TicketJson(ticket=ticket))


urlpatterns = [path("ws-ticket", TicketView.as_view())]
