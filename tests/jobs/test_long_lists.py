import pytest

from tests.support.api import job_body, ok


@pytest.mark.parametrize(
    ("caller", "path", "body", "field"),
    [
        ("owner", "/jobs", job_body(), "skills"),
        ("worker", "/saved-searches", {"latitude": 0, "longitude": 0, "radius": 1}, "skillIds"),
        ("worker", "/notifications/read", {}, "ids"),
    ],
)
def test_a_list_that_is_too_long_gets_one_error_and_not_one_for_each_item(
    request, caller, path, body, field
):
    refused = ok(request.getfixturevalue(caller).post(path, {**body, field: [0] * 1001}), 400)
    assert [(each["code"], each["attr"]) for each in refused["errors"]] == [("max_length", field)]
