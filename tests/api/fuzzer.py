"""Sends Schemathesis's requests as every role, and holds the answers to the schema."""

from collections import Counter, defaultdict
from contextlib import contextmanager, nullcontext
from functools import cache

import schemathesis
from django.core.cache import caches
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection, transaction
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from jobs.integrations.keys.routes import FOR_CLIENTS, FOR_OPERATORS
from tests.api.scenes import KEY_ROLES, ROLES, Scene
from tests.jobs.hiring.steps import AWAITING, OPEN, READY, WORKING

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
STATUSES = [OPEN, AWAITING, READY, WORKING, "COMPLETED"]
# The state in which an operation can succeed, where that is not an open job.
NEEDS = {
    "confirm": AWAITING,
    "decline": AWAITING,
    "unaccept": AWAITING,
    "start": READY,
    "changes": READY,
    "no-show": READY,
    "finish": WORKING,
    "dispute": WORKING,
    "complete": WORKING,
    "reviews": "COMPLETED",
}


def draw(strategy, count):
    """Drawn beforehand, as Hypothesis could not replay requests that change the data."""
    cases = []

    @settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(strategy)
    def keep(case):
        cases.append(case)

    keep()
    return cases


class Fuzzer:
    def __init__(self, openapi):
        self.schema = schemathesis.openapi.from_dict(openapi)
        self.application = WSGIHandler()
        self.scene = cache(Scene)
        self.statuses = Counter()
        self.served = defaultdict(set)
        self.faults = {}

    @property
    def operations(self):
        """Reads come last, so that they meet whatever the writes stored."""
        operations = [result.ok() for result in self.schema.get_all_operations()]
        return sorted(operations, key=lambda operation: operation.method.upper() == "GET")

    def send_examples(self, operation, statuses=None):
        examples = [draw(each, 1)[0] for each in operation.get_strategies_from_examples()]
        for case in examples or [operation.Case()]:
            for status in statuses or [usual_status(operation)]:
                self.send(case, status, real=True)

    def send_random(self, operation, count):
        if not (list(operation.iter_parameters()) or operation.body):
            return
        for mode in GenerationMode:
            is_valid = mode == GenerationMode.POSITIVE
            for number, case in enumerate(draw(operation.as_strategy(mode), count)):
                # One in four keeps its made-up ids and tokens.
                real = number % 4 != 1
                if not (real and has_only_an_id(operation)):
                    self.send(case, usual_status(operation), real=real, fill=is_valid)

    def send_boundaries(self, operation):
        for case in self.schema.iter_coverage_cases(
            operation,
            generation_modes=list(GenerationMode),
            generation_config=self.schema.config.generation,
        ):
            # Schemathesis also tries other methods, whose 405 no operation can describe.
            if case.method.upper() == operation.method.upper():
                is_valid = case.meta.generation.mode == GenerationMode.POSITIVE
                real = not has_only_an_id(operation)
                self.send(case, usual_status(operation), real=real, fill=is_valid)

    def send(self, template, status, *, real, fill=True):
        for role in roles_for(template.operation, real=real):
            scene, case = self.scene(status, role == "staff"), template.derive()
            case.headers.pop("Authorization", None)
            if real:
                case.path_parameters = scene.path_parameters(role, case.path)
            if real and fill:
                case.body = scene.with_real_values(role, case.path, case.body)
                if "/photos/{id}" in case.path:
                    case.query = {**case.query, "token": scene.photo["url"].partition("token=")[2]}
            with undone() if could_use_up_the_scene(case) else nullcontext():
                headers = scene.headers(role)
                response = case.call("http://localhost", headers=headers, app=self.application)
            self.statuses[response.status_code] += 1
            if response.status_code < 300:
                self.served[role].add(label_of(case.operation))
            self._check(role, case, response)

    def _check(self, role, case, response):
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as group:
            kind = case.operation.label, response.status_code, group.exceptions[0].title
            self.faults.setdefault(kind, f"As {role}, {case.operation.label}: {group.message}")


def roles_for(operation, *, real):
    """A key is refused before its input is read, so closed routes get only some of the cases."""
    routes = dict(zip(KEY_ROLES, [FOR_CLIENTS, FOR_OPERATORS], strict=True))
    name = label_of(operation)
    return [role for role in ROLES if not real or role not in routes or name in routes[role]]


def usual_status(operation):
    if "/changes/" in operation.path:
        return WORKING
    return NEEDS.get(operation.path.rpartition("/")[2], OPEN)


def has_only_an_id(operation):
    return not (operation.body or operation.query)


def label_of(operation):
    return operation.label.replace("/api/v1", "")


def could_use_up_the_scene(case):
    """Whether a success would end the caller's token, or move the job on."""
    is_action = "{id}" in case.path or case.path.endswith(("password/change", "password/confirm"))
    is_action |= case.path.endswith("/me/blocks")
    if "/webhooks" in case.path or "/push-subscriptions" in case.path:
        return True
    return case.method.upper() == "DELETE" or (case.method.upper() == "POST" and is_action)


@contextmanager
def undone():
    """Rolls back what a request did. All other requests really commit."""
    signals = request_started, request_finished
    for signal in signals:
        signal.disconnect(close_old_connections)
    try:
        with transaction.atomic():
            yield
            connection.check_constraints()
            transaction.set_rollback(True)
        caches["default"].clear()
    finally:
        for signal in signals:
            signal.connect(close_old_connections)
