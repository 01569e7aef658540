"""The OpenAPI file covers every route, and its examples are true to it."""

import re

import pytest
import schemathesis
from django.core.management import call_command
from django.urls import get_resolver
from drf_spectacular.drainage import GENERATOR_STATS

from tests.api.conformance import misfits

METHODS = ("get", "post", "put", "patch", "delete")


def routes(patterns, prefix="/"):
    for pattern in patterns:
        path = prefix + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(pattern.pattern))
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, path)
        elif path.startswith("/api/v1/"):
            view = pattern.callback.view_class
            yield from (f"{method} {path}" for method in METHODS if hasattr(view, method))


@pytest.fixture
def operations(openapi):
    return {
        f"{method} {path}": operation
        for path, methods in openapi["paths"].items()
        for method, operation in methods.items()
    }


def bodies(operations):
    for label, operation in operations.items():
        parts = {"request": operation.get("requestBody", {}), **operation["responses"]}
        for name, part in parts.items():
            for media_type, body in part.get("content", {}).items():
                if not media_type.startswith("image/"):
                    yield f"{label} {name}", body


def test_the_served_file_is_valid_and_is_made_without_a_warning(client, openapi, tmp_path):
    GENERATOR_STATS.reset()
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yml")
    served = client.get("/api/schema?format=json").json()
    schemathesis.openapi.from_dict(served).validate()
    assert served["paths"].keys() == openapi["paths"].keys()


def test_every_route_is_described_and_no_other(operations):
    assert "get /api/v1/jobs/{id}" in operations
    assert set(routes(get_resolver().url_patterns)) == set(operations)
    assert not [label for label, operation in operations.items() if not operation.get("summary")]


def test_every_request_and_answer_has_an_example_that_fits_its_schema(openapi, operations):
    problems = []
    for label, body in bodies(operations):
        if not body.get("examples"):
            problems.append(f"{label}: no example")
        for example in body.get("examples", {}).values():
            found = misfits(example["value"], body["schema"], openapi)
            problems += [f"{label}: {each}" for each in found]
    assert not problems, "\n".join(problems)


def test_erasing_an_account_describes_its_optional_body(operations):
    body = operations["delete /api/v1/me"]["requestBody"]
    assert body["content"]["application/json"]["schema"]["$ref"].endswith("/ErasureRequest")
    assert not body.get("required")
