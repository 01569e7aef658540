"""OpenAPI: adds the errors that a route can give."""

from typing import Any

from django.conf import settings
from drf_spectacular import openapi

from aroundu.core.api.browsing import Browsable
from aroundu.core.api.errors import ErrorJson
from aroundu.core.api.shape_schema import Shape

# Status: (meaning, an example's code, its detail).
_ERRORS = {
    "400": ("The input is invalid.", "invalid", "A valid number is required."),
    "401": ("Not signed in.", "token_not_valid", "The token is invalid or has expired."),
    "403": ("Not for this role.", "permission_denied", "Only a client can do this."),
    "404": ("It does not exist, or is not yours to know of.", "not_found", "No such job."),
    "409": ("Not possible in the present state.", "wrong_state", "The job is not open."),
    "410": ("It is no longer kept.", "events_expired", "Some events are no longer kept."),
    "413": ("The body is too large.", "body_too_large", "The body is larger than 262,144 bytes."),
    "415": ("The body is not JSON.", "unsupported_media_type", "Send application/json."),
    "429": ("A rate limit; see Retry-After.", "throttled", "The limit is 60 requests a minute."),
    "503": ("PostgreSQL is away.", "database_unavailable", "The database is unavailable."),
}
_TYPES = {"400": "validation_error", "503": "server_error"}


class AutoSchema(openapi.AutoSchema):
    """A route names an error beyond the usual ones by its status alone: `{404: None}`."""

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            responses = operation["responses"]
            statuses = self._usual_errors() | (responses.keys() & _ERRORS.keys())
            responses |= {status: self._error(status) for status in sorted(statuses)}
            if self.method == "GET" and isinstance(self.view, Browsable):
                _describe_browsing(operation)
        return operation

    def _usual_errors(self) -> set[str]:
        statuses = {"400", "401", "429", "503"}
        if self.view.permission_classes:
            statuses.add("403")
        if "{" in self.path:
            statuses.add("404")
        if self.method != "GET":
            statuses |= {"409", "413", "415"}
        return statuses

    def _error(self, status: str) -> dict[str, Any]:
        meaning, code, detail = _ERRORS[status]
        example: ErrorJson = {
            "type": _TYPES.get(status, "client_error"),
            "errors": [{"code": code, "detail": detail, "attr": None}],
        }
        shape: Any = Shape(ErrorJson)
        schema = self.resolve_serializer(shape, "response").ref
        body = {"schema": schema, "examples": {code: {"value": example}}}
        return {"description": meaning, "content": {"application/json": body}}


def _describe_browsing(operation: dict[str, Any]) -> None:
    note = "Where `PUBLIC_BROWSING` is on, this needs no login, and then names no person."
    operation["description"] = f"{operation.get('description', '')}\n\n{note}".strip()
    if settings.PUBLIC_BROWSING:
        operation["security"] = [*operation["security"], {}]


class DeleteWithBody(AutoSchema):
    """For a view whose DELETE takes a body, which drf-spectacular describes only for others."""

    def _get_request_body(self, direction: str = "request") -> Any:
        method = self.method
        self.method = "POST" if method == "DELETE" else method
        try:
            return super()._get_request_body(direction)
        finally:
            self.method = method
