"""What the releases offered to programs is still there."""

import copy
import hashlib
import json

import pytest

from config.celery import app
from config.schedules import REMOVED_TASKS
from tests.support.stack import CHECKOUT
from tests.upgrade.comparing import Schemas, differences
from tests.upgrade.installation import HERE


def released(name, release="0.1"):
    return json.loads((HERE / release / f"{name}.json").read_text())


@pytest.fixture
def today(client, db):
    return client.get("/api/schema?format=json").json()


def test_the_schema_has_every_released_route_parameter_field_and_name(today):
    schema = released("schema", "0.2")
    breaks = list(Schemas(schema, today).breaks())
    assert not breaks, "\n".join(breaks)
    lost = schema["components"]["schemas"].keys() - today["components"]["schemas"].keys()
    assert lost == {"PersonRequest", "SkillRequest"}  # No route used these.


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
        lambda schema: component(schema, "KindEnum")["x-extensible-enum"].pop(),
        lambda schema: component(schema, "KindEnum").update(enum=[]),
        lambda schema: component(schema, "Job")["properties"]["myBid"].pop("description"),
        lambda schema: component(schema, "Job")["properties"].pop("title"),
        lambda schema: component(schema, "Job")["required"].remove("title"),
        lambda schema: component(schema, "Job")["properties"]["title"].update(nullable=True),
        lambda schema: component(schema, "Job")["properties"]["id"].update(type="string"),
        lambda schema: component(schema, "NewJobRequest")["required"].append("urgency"),
    ],
)
def test_a_break_in_the_schema_would_be_noticed(damage):
    schema = released("schema", "0.2")
    damaged = copy.deepcopy(schema)
    damage(damaged)
    assert any(Schemas(schema, damaged).breaks())


@pytest.mark.parametrize("today", [{}, {"a": []}, {"a": [{"b": 2}]}, {"a": [{"c": 1}]}])
def test_a_lost_or_changed_value_would_be_noticed(today):
    assert any(differences({"a": [{"b": 1}]}, today))
