"""OpenAPI: adds the errors that a route can give, and shortens examples."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.utils import OpenApiExample, OpenApiResponse
from rest_framework import serializers


class ErrorDetailSerializer(serializers.Serializer):
    code = serializers.CharField()
    detail = serializers.CharField()
    attr = serializers.CharField(allow_null=True, help_text="The field or parameter at fault.")


class ErrorSerializer(serializers.Serializer):
    type = serializers.ChoiceField(["validation_error", "client_error", "server_error"])
    errors = ErrorDetailSerializer(many=True)  # type: ignore[assignment]


# Status: (meaning, an example's code, its detail).
_ERRORS = {
    "400": ("The input is invalid.", "invalid", "A valid number is required."),
    "401": ("Not signed in.", "token_not_valid", "The token is invalid or has expired."),
    "403": ("Not for this role.", "permission_denied", "Only a client can do this."),
    "404": ("It does not exist, or is not yours to know of.", "not_found", "No such job."),
    "409": ("Not possible in the present state.", "wrong_state", "The job is not open."),
    "410": ("It is no longer kept.", "events_expired", "Events are kept for 90 days."),
    "413": ("The body is too large.", "body_too_large", "The body is larger than 262144 bytes."),
    "415": ("The body is not JSON.", "unsupported_media_type", "Send application/json."),
    "429": ("A rate limit; see Retry-After.", "throttled", "The limit is 60 requests a minute."),
    "503": ("PostgreSQL is away.", "database_unavailable", "The database is unavailable."),
}
_TYPES = {"400": "validation_error", "503": "server_error"}


def error_schema(status: str) -> OpenApiResponse:
    meaning, code, detail = _ERRORS[status]
    value = {
        "type": _TYPES.get(status, "client_error"),
        "errors": [{"code": code, "detail": detail, "attr": None}],
    }
    return OpenApiResponse(ErrorSerializer, meaning, [OpenApiExample(code, value)])


class AutoSchema(openapi.AutoSchema):
    def _get_response_bodies(self, direction: Any = "response") -> Any:
        responses = super()._get_response_bodies(direction)
        for status in self._error_statuses():
            response = error_schema(status)
            responses.setdefault(status, self._get_response_for_code(response, status))
        return responses

    def _error_statuses(self) -> list[str]:
        statuses = {"400", "401", "429", "503", *getattr(self.view, "more_errors", ())}
        if self.view.permission_classes:
            statuses.add("403")
        if "{" in self.path:
            statuses.add("404")
        if self.method != "GET":
            statuses |= {"409", "413", "415"}
        return sorted(statuses)

    def _get_examples(self, serializer: Any, *args: Any, **kwargs: Any) -> Any:
        # An error is neither a page nor a list, even on a route that lists.
        if not isinstance(serializer, ErrorSerializer):
            return super()._get_examples(serializer, *args, **kwargs)
        examples = kwargs.get("extras") or args[-1]
        return {example.name: {"value": example.value} for example in examples}


def example_request(value: Any, name: str = "Sample request") -> OpenApiExample:
    return OpenApiExample(name, value, request_only=True)


def example_response(value: Any) -> OpenApiExample:
    return OpenApiExample("Sample response", value, response_only=True)


def open_enums(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A hook of the OpenAPI file: a generated client must not raise on a value added later."""
    for name in ("JobAllowedActionsEnum", "BidAllowedActionsEnum", "ActionEnum", "KindEnum"):
        if schema := result["components"]["schemas"].get(name):
            schema["description"] = "More values may come."
            schema["x-extensible-enum"] = schema.pop("enum")
    return result
