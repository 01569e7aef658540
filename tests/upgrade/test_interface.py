"""What release 0.1 offered to programs is still there."""

import copy
import hashlib
import json

import pytest

from config.celery import app
from config.schedules import REMOVED_TASKS
from tests.support.stack import CHECKOUT
from tests.upgrade.comparing import Schemas, differences
from tests.upgrade.installation import HERE


def released(name):
    return json.loads((HERE / "0.1" / f"{name}.json").read_text())


def test_the_schema_has_every_released_route_parameter_and_field(client, db):
    today = client.get("/api/schema?format=json").json()
    breaks = list(Schemas(released("schema"), today).breaks())
    assert not breaks, "\n".join(breaks)


def test_released_migrations_and_their_sql_are_unedited():
    checksums = released("migrations")
    today = {name: hashlib.sha256((CHECKOUT / name).read_bytes()).hexdigest() for name in checksums}
    assert today == checksums


def test_every_released_task_name_is_registered():
    app.loader.import_default_modules()
    assert set(released("recording")["tasks"]) - set(app.tasks) == set(REMOVED_TASKS)


def component(schema, name):
    return schema["components"]["schemas"][name]


@pytest.mark.parametrize(
    "damage",
    [
        lambda schema: schema["paths"]["/api/v1/me"].pop("delete"),
        lambda schema: schema["paths"]["/api/v1/worker/feed"]["get"]["parameters"].pop(),
        lambda schema: component(schema, "Job")["properties"].pop("title"),
        lambda schema: component(schema, "Job")["required"].remove("title"),
        lambda schema: component(schema, "Job")["properties"]["title"].update(nullable=True),
        lambda schema: component(schema, "Job")["properties"]["id"].update(type="string"),
        lambda schema: component(schema, "JobTermsRequest")["required"].append("urgency"),
    ],
)
def test_a_break_in_the_schema_would_be_noticed(damage):
    schema = released("schema")
    damaged = copy.deepcopy(schema)
    damage(damaged)
    assert any(Schemas(schema, damaged).breaks())


@pytest.mark.parametrize("today", [{}, {"a": []}, {"a": [{"b": 2}]}, {"a": [{"c": 1}]}])
def test_a_lost_or_changed_value_would_be_noticed(today):
    assert any(differences({"a": [{"b": 1}]}, today))
