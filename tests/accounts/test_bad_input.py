import json

import pytest

from tests.support.api import error
from tests.support.factories import PASSWORD

PLACE = {"latitude": 1, "longitude": 1}
BODIES = {
    "POST /auth/register": {
        "email": "new@example.com",
        "password": PASSWORD,
        "name": "Sample",
        "role": "WORKER",
        "phone": "555 0100",
    },
    "POST /auth/token": {"email": "new@example.com", "password": PASSWORD},
    "POST /auth/token/refresh": {"refresh": "a.b.c"},
    "POST /auth/logout": {"refresh": "a.b.c"},
    "POST /auth/password/change": {"oldPassword": PASSWORD, "newPassword": "a new sample phrase"},
    "POST /auth/password/reset": {"email": "new@example.com"},
    "POST /auth/password/confirm": {"token": "1.a-b", "newPassword": PASSWORD},
    "PATCH /me": {"name": "Sample", "phone": "555 0100", "location": PLACE, "skills": ["a"]},
}
NEVER_VALID = ["a\x00b", "\ud800", "x" * 2000, True, 10**400, 1.5, [[]], {"a": {}}, ["\x00"]]


def send(caller, route, body, content_type="application/json", **extra):
    return caller.generic(*route.split(), body, content_type, **extra)


@pytest.fixture(autouse=True)
def limits_count_but_never_refuse(settings):
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, 10**6)


@pytest.mark.parametrize("route", BODIES)
def test_a_bad_value_in_any_field_is_a_400(worker, route):
    for field in BODIES[route]:
        for value in NEVER_VALID:
            answer = send(worker, route, json.dumps({**BODIES[route], field: value}))
            assert answer.status_code == 400, (field, value, answer.content)


def test_a_bad_coordinate_is_a_400(worker):
    for value in [*NEVER_VALID[:5], "1e400", "inf", "", None, [], -181, 1e308]:
        body = json.dumps({"location": {**PLACE, "longitude": value}})
        assert send(worker, "PATCH /me", body).status_code == 400, value


@pytest.mark.parametrize("route", ["POST /auth/token", "PATCH /me"])
def test_a_body_that_is_not_a_small_json_object_is_refused(worker, route):
    deep = '{"name":' * 500 + "1" + "}" * 500
    for body in ("[]", "null", "{", b"\xff\xfe", '{"name": NaN}', deep, "[" * 100_000):
        assert error(send(worker, route, body), 400)["code"] == "parse_error"
    assert send(worker, route, json.dumps({"name": "x" * 300_000})).status_code == 413
    for content_type in ("text/plain", "multipart/form-data", "application/x-www-form-urlencoded"):
        assert send(worker, route, "a=b", content_type).status_code == 415


@pytest.mark.parametrize(
    "header",
    [
        {"CONTENT_TYPE": "application/json; charset=nonsense"},
        {"CONTENT_TYPE": "application/json; a*=nonsense''%ff"},
        {"CONTENT_TYPE": ";;;\xff"},
        {"CONTENT_LENGTH": "many"},
        {"CONTENT_LENGTH": "-1"},
        {"HTTP_ACCEPT": "text/html;q=\xff"},
        {"HTTP_HOST": "no such host"},
        {"HTTP_ORIGIN": "http://["},
        {"HTTP_X_FORWARDED_FOR": "\xff,,%,::ffff:"},
        {"HTTP_COOKIE": "\xff=;;"},
    ],
    ids=str,
)
def test_odd_headers_are_no_server_error(worker, header):
    for route in ("POST /auth/token", "PATCH /me", "GET /skills"):
        assert send(worker, route, json.dumps(BODIES.get(route, {})), **header).status_code < 500


def test_odd_query_strings_are_a_400(worker):
    many = "&".join(f"a{n}=1" for n in range(2000))
    for query in ("search=%00", f"search={'x' * 51}", "size=-1", f"cursor={'9' * 30}", many):
        assert worker.get(f"/skills?{query}").status_code == 400, query
