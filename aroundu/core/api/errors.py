"""Gives every failure the API's one error shape."""

import sys
from typing import Annotated, Any, TypedDict

import psycopg
import structlog
from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views import defaults
from drf_standardized_errors import handler
from rest_framework import exceptions
from rest_framework.response import Response

from aroundu.core.errors import (
    Invalid,
    NotFound,
    Refusal,
    TooLarge,
    TooManyRequests,
    TooSlow,
    Unauthenticated,
    Unavailable,
)
from aroundu.core.languages import libraries, t, tn
from aroundu.core.shapes import about, one_of

log = structlog.get_logger(__name__)


class ErrorDetailJson(TypedDict):
    code: str
    detail: str
    attr: Annotated[str | None, about("The field or parameter at fault.")]


class ErrorJson(TypedDict):
    type: Annotated[str, one_of("TypeEnum", ["validation_error", "client_error", "server_error"])]
    errors: list[ErrorDetailJson]


class ExceptionHandler(handler.ExceptionHandler):
    def run(self) -> Response | None:
        refusal = _as_refusal(self.exc)
        if refusal is None:
            return super().run()
        self.set_rollback()
        return Response(_body(refusal), status=refusal.status, headers=_headers(refusal))

    def format_exception(self, exc: exceptions.APIException) -> dict[str, Any]:
        body = super().format_exception(exc)
        for error in body["errors"]:
            error["detail"] = libraries.translated(error["detail"])
        return body

    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, exceptions.UnsupportedMediaType):
            return exceptions.UnsupportedMediaType("", t("Send the body as application/json."))
        return super().convert_known_exceptions(exc)


class _ServerError(Refusal):
    status = 500


def _as_refusal(error: BaseException | None) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestDataTooBig):
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        detail = tn(
            "The body is larger than {count} byte.", "The body is larger than {count} bytes.", limit
        )
        return TooLarge("body_too_large", detail)
    if isinstance(error, DisallowedHost):
        return Invalid("disallowed_host", t("The Host header is not in ALLOWED_HOSTS."))
    if isinstance(error, SuspiciousOperation):
        return Invalid("bad_request", t("The request was refused: {cause}", cause=error))
    if isinstance(error, OperationalError | InterfaceError):
        if isinstance(error.__cause__, psycopg.errors.LockNotAvailable):
            log.warning("lock_timeout", error=str(error))
            return Unavailable("busy", t("Something else is changing this. Retry shortly."))
        log.error("database_error", error=str(error))
        if isinstance(error.__cause__, psycopg.errors.QueryCanceled):
            return Unavailable("query_timeout", t("The query took too long. Narrow it, or retry."))
        return Unavailable("database_unavailable", t("The database is unavailable. Retry shortly."))
    return None


def _body(refusal: Refusal) -> ErrorJson:
    kind = "server_error" if refusal.status >= 500 else "client_error"
    return {
        "type": "validation_error" if isinstance(refusal, Invalid) else kind,
        "errors": [{"code": refusal.code, "detail": refusal.detail, "attr": refusal.attr}],
    }


def _headers(refusal: Refusal) -> dict[str, str]:
    if isinstance(refusal, TooManyRequests) and refusal.retry_after:
        return {"Retry-After": str(refusal.retry_after)}
    if isinstance(refusal, Unavailable):
        return {"Retry-After": "2"}
    if isinstance(refusal, TooSlow):
        return {"Connection": "close"}
    if isinstance(refusal, Unauthenticated):
        return {"WWW-Authenticate": "Bearer"}
    return {}


def error_response(refusal: Refusal) -> JsonResponse:
    """For views and middleware outside DRF."""
    return JsonResponse(_body(refusal), status=refusal.status, headers=_headers(refusal))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(_as_refusal(exception) or Invalid("bad_request", t("Bad request.")))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not request.path_info.startswith("/api/"):
        return defaults.page_not_found(request, exception)
    detail = t("There is no such route.")
    if request.path_info.endswith("/"):
        detail = t("There is no such route. Routes have no trailing slash.")
    return error_response(NotFound("not_found", detail))


def server_error(request: HttpRequest) -> HttpResponse:
    return error_response(_as_refusal(sys.exception()) or _ServerError("error", t("Server error.")))
