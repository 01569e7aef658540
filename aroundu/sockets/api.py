from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.schema import example_response
from aroundu.sockets import tickets


class TicketSerializer(serializers.Serializer):
    ticket = serializers.CharField()


class TicketView(APIView):
    @extend_schema(
        summary="Get a ticket for the WebSocket",
        description="Connect to `/ws?ticket=…` with it. It works once, within 60 seconds.",
        request=None,
        responses=TicketSerializer,
        examples=[example_response({"ticket": "sample-ticket"})],
    )
    def post(self, request: Request) -> Response:
        return Response({"ticket": tickets.issue(user=actor(request), login_id=str(request.auth))})


urlpatterns = [path("ws-ticket", TicketView.as_view())]
