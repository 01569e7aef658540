"""Keeps from version 1 callers the enum values that their generated clients would raise on.

A caller sends `AroundU-Version: 2` to say that it accepts values which it does not know.
"""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers

from aroundu.core.api.errors import error_response
from aroundu.core.errors import Invalid

HEADER = "AroundU-Version"
FIRST, OPEN = 1, 2

current: ContextVar[int] = ContextVar("version", default=FIRST)

Handler = Callable[[HttpRequest], HttpResponseBase]


class GrowingEnum:
    """Its values in version 1, and for later ones the nearest of those, where one is true."""

    def __init__(self, first_values: str, **nearest: str) -> None:
        self.first_values = first_values.split()
        self._for_first = {value: value for value in self.first_values} | nearest

    def shown(self, value: str, version: int | None = None) -> str | None:
        """None if the caller must not get the entry."""
        return value if (version or current.get()) >= OPEN else self._for_first.get(value)

    def all_shown(self, values: Iterable[str]) -> list[str]:
        return [*dict.fromkeys(filter(None, map(self.shown, values)))]

    def rows_shown(self, field: str) -> Q:
        """For a list that is paged, which must leave entries out before it counts them."""
        return Q() if current.get() >= OPEN else Q(**{f"{field}__in": [*self._for_first]})


JOB_ACTIONS = GrowingEnum("edit delete bid cancel confirm decline start complete")
BID_ACTIONS = GrowingEnum("edit withdraw accept")
HISTORY_ACTIONS = GrowingEnum(
    "POSTED EDITED BID_PLACED BID_UPDATED BID_WITHDRAWN BID_ACCEPTED CONFIRMED DECLINED "
    "HANDSHAKE_TIMED_OUT STARTED WORKER_LEFT COMPLETED CANCELLED EXPIRED"
)
NOTIFICATION_KINDS = GrowingEnum(
    "JOB_NEARBY BID_PLACED BID_UPDATED BID_WITHDRAWN BID_ACCEPTED BID_REJECTED JOB_CONFIRMED "
    "JOB_DECLINED HANDSHAKE_TIMED_OUT JOB_STARTED JOB_COMPLETED JOB_CANCELLED JOB_REOPENED "
    "JOB_EXPIRED",
    BID_UNACCEPTED="JOB_REOPENED",
)
# Only later types are listed: extensions that call `push.to_user` have types of their own.
LATER_MESSAGE_TYPES = {"MESSAGE"}


def message_for(message: dict[str, Any], version: int) -> dict[str, Any] | None:
    """A socket's message as this version gets it, if it does."""
    if version >= OPEN:
        return message
    notification = message.get("notification", {})
    if message.get("type") == "NOTIFICATION" and "kind" in notification:
        kind = NOTIFICATION_KINDS.shown(notification["kind"], version)
        return {**message, "notification": {**notification, "kind": kind}} if kind else None
    return None if message.get("type") in LATER_MESSAGE_TYPES else message


def middleware(get_response: Handler) -> Handler:
    def with_version(request: HttpRequest) -> HttpResponseBase:
        asked = request.META.get("HTTP_AROUNDU_VERSION", "").strip() or "1"
        if asked not in ("1", "2"):
            return error_response(Invalid("invalid", f"{HEADER} must be 1 or 2.", HEADER))
        previous = current.set(int(asked))
        try:
            response = get_response(request)
        finally:
            current.reset(previous)
        patch_vary_headers(response, [HEADER])
        return response

    return with_version


def describe_enums(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A hook of the OpenAPI file: closed enums for version 1, and open ones from version 2."""
    for schema in result["components"]["schemas"].values():
        for enum in (JOB_ACTIONS, BID_ACTIONS, HISTORY_ACTIONS, NOTIFICATION_KINDS):
            if set(schema.get("enum", ())) >= set(enum.first_values):
                schema["description"] = f"With `{HEADER}: 2` it is open: more values may come."
                if current.get() >= OPEN:
                    schema["x-extensible-enum"] = schema.pop("enum")
                else:
                    schema["enum"] = enum.first_values
    return result
