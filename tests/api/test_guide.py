"""The guide at the top of /api/docs, followed with the examples as they stand."""

import re

from tests.support.api import Caller

STEP = re.compile(r"^\d+\. `(\w+) (\S+)`(?: with the example \*\*(\w+)\*\*)?(.*)", re.MULTILINE)


def filled_in(operation, where):
    """The parameters that Swagger UI fills in by itself."""
    values = {}
    for parameter in operation.get("parameters", []):
        examples = [each["value"] for each in parameter.get("examples", {}).values()]
        value = next(iter(examples), parameter["schema"].get("default"))
        if parameter["in"] == where and value is not None:
            values[parameter["name"]] = value
    return values


def test_the_guide_leads_from_nothing_to_a_posted_job_in_a_feed(db, openapi):
    caller, answers = Caller(), {}
    for method, path, example, rest in STEP.findall(openapi["info"]["description"]):
        operation = openapi["paths"][path][method.lower()]
        data = filled_in(operation, "query")
        if body := operation.get("requestBody"):
            examples = body["content"]["application/json"]["examples"]
            data = examples[example or next(iter(examples))]["value"]
        send = getattr(caller, method.lower())
        response = send(f"http://testserver{path}", data, headers=filled_in(operation, "header"))
        assert response.status_code in (200, 201), (path, response.content)
        answers[path] = response.json()
        if "Authorize" in rest:
            caller.use(response.json()["access"])

    [job] = answers["/api/v1/worker/feed"]["results"]
    assert job["id"] == answers["/api/v1/jobs"]["id"]


def test_authorize_has_one_box_so_a_token_pasted_there_goes_to_every_route(openapi):
    [box] = openapi["components"]["securitySchemes"]
    operations = [each for methods in openapi["paths"].values() for each in methods.values()]
    closed = [each for each in operations if "403" in each["responses"]]
    assert closed
    assert all({box: []} in each["security"] for each in closed)
