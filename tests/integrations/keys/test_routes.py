"""Every route is either open to a kind of key, or listed here as closed."""

import re

from django.urls import get_resolver, path
from drf_spectacular.generators import SchemaGenerator
from rest_framework.response import Response
from rest_framework.views import APIView

from jobs.integrations.keys.routes import FOR_CLIENTS, FOR_OPERATORS, label
from tests.api.test_openapi import routes
from tests.support.api import error, ok

# These read no Authorization header at all.
PUBLIC = {
    *("POST /auth/register", "POST /auth/token", "POST /auth/token/refresh", "POST /auth/logout"),
    *("POST /auth/password/reset", "POST /auth/password/confirm", "POST /auth/email/verify"),
    *("GET /photos/{id}", "GET /site", "POST /notices"),
}
CLOSED = {
    # Blocks, reports and appeals, which are for a person to decide.
    *("GET /me/blocks", "POST /me/blocks", "DELETE /me/blocks/{userId}", "POST /reports"),
    *("DELETE /me/blocks/jobs/{jobId}", "GET /me/reports"),
    *("GET /me/decisions", "POST /decisions/{id}/appeal"),
    # The account.
    *("GET /me", "PATCH /me", "DELETE /me", "POST /auth/password/change", "POST /ws-ticket"),
    *("POST /me/email", "GET /me/export", "GET /notifications", "POST /notifications/read"),
    *("GET /me/payments", "POST /me/terms", "GET /me/push-subscriptions"),
    *("POST /me/push-subscriptions", "DELETE /me/push-subscriptions/{id}"),
    # For drawing a map, and choosing a point on it.
    *("GET /towns", "GET /towns/nearest", "GET /places"),
    # What only workers do.
    *("GET /worker/feed", "POST /jobs/{id}/bids", "PATCH /bids/{id}", "POST /bids/{id}/withdraw"),
    *("POST /jobs/{id}/confirm", "POST /jobs/{id}/decline", "POST /jobs/{id}/start"),
    *("POST /jobs/{id}/finish", "GET /worker/invitations"),
    *("GET /worker/map", "GET /saved-searches", "POST /saved-searches"),
    *("PATCH /saved-searches/{id}", "DELETE /saved-searches/{id}"),
    *("GET /me/payouts", "POST /me/payouts"),
}


def every_route():
    spelt = (route.split() for route in routes(get_resolver().url_patterns))
    return {label(method.upper(), path) for method, path in spelt}


def reached_by(caller):
    reached = set()
    for route in every_route() - PUBLIC:
        method, path = re.sub(r"\{\w+\}", "999999999", route).split()
        answer = caller.generic(method, path)
        assert answer.status_code not in (401, 500), route
        if answer.status_code != 403 or error(answer, 403)["code"] != "not_for_keys":
            reached.add(route)
    return reached


def test_every_route_has_been_decided_on():
    assert every_route() == PUBLIC | CLOSED | FOR_CLIENTS
    assert not FOR_CLIENTS & (PUBLIC | CLOSED)


def test_a_clients_key_reaches_its_routes_and_none_of_the_account(partner):
    reached = reached_by(partner)
    assert reached == every_route() - PUBLIC - CLOSED
    assert not [route for route in reached if re.search(r" /(me|auth)\b", route)]


def test_an_operators_key_reaches_only_events_and_webhooks(operator):
    theirs = {route for route in every_route() if re.search(" /(events|webhooks)", route)}
    assert reached_by(operator) == theirs == FOR_OPERATORS


def test_the_schema_offers_a_key_where_it_works():
    offered = {
        label(method.upper(), path)
        for path, methods in SchemaGenerator().get_schema(public=True)["paths"].items()
        for method, operation in methods.items()
        if "An API key may call this." in operation.get("description", "")
    }
    assert offered == FOR_CLIENTS


class LaterView(APIView):
    permission_classes = ()

    def get(self, request, id):
        return Response({})


urlpatterns = [path("api/v1/jobs/<int:id>/later", LaterView.as_view())]


def test_a_route_added_later_is_closed_whatever_its_permissions(owner, partner, settings):
    settings.ROOT_URLCONF = type("Urls", (), {"urlpatterns": urlpatterns})
    ok(owner.get("/jobs/1/later"))
    assert error(partner.get("/jobs/1/later"), 403)["code"] == "not_for_keys"
