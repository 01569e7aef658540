import pytest

from tests.support.api import job_body, ok


@pytest.mark.parametrize(
    ("caller", "route", "body", "field"),
    [
        ("owner", "POST /jobs", job_body(), "skills"),
        (
            "worker",
            "POST /saved-searches",
            {"latitude": 0, "longitude": 0, "radius": 1},
            "skillIds",
        ),
        ("worker", "POST /notifications/read", {}, "ids"),
        ("worker", "PATCH /me", {}, "skills"),
    ],
)
def test_a_list_that_is_too_long_gets_one_error_and_not_one_for_each_item(
    request, caller, route, body, field
):
    method, path = route.split()
    send = getattr(request.getfixturevalue(caller), method.lower())
    refused = ok(send(path, {**body, field: [0] * 1001}), 400)
    assert [(each["code"], each["attr"]) for each in refused["errors"]] == [("max_length", field)]
