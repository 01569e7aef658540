"""JSON in and out, through orjson."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from rest_framework import negotiation, parsers, renderers
from rest_framework.exceptions import ParseError, UnsupportedMediaType
from rest_framework.request import Request

from aroundu.core.languages import t, tn

MAX_NESTING = 16


class JSONParser(parsers.JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise RequestDataTooBig
        if not body:
            return {}
        try:
            data = orjson.loads(body)
        except orjson.JSONDecodeError as error:
            raise ParseError(t("The body is not valid JSON: {cause}", cause=error)) from None
        if not isinstance(data, dict):
            raise ParseError(t("The body must be a JSON object."))
        if _is_too_deep(data):
            raise ParseError(
                tn(
                    "The body is nested more than {count} level deep.",
                    "The body is nested more than {count} levels deep.",
                    MAX_NESTING,
                )
            )
        return data


def body_of(request: Request) -> Any:
    """As `request.data`, which would take a chunked body for an empty one: it has no length."""
    if "HTTP_TRANSFER_ENCODING" not in request.META:
        return request.data
    parser = JSONParser()
    if not AlwaysJSON().select_parser(request, [parser]):
        raise UnsupportedMediaType(request.content_type)
    # The stream can be read only once. Under WSGI, Django's own also ends at the stated length.
    if "aroundu.body" not in request.META:
        request.META["aroundu.body"] = parser.parse(request.META.get("wsgi.input", request))
    return request.META["aroundu.body"]


def _is_too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(MAX_NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return bool(level)


class JSONRenderer(renderers.JSONRenderer):
    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else orjson.dumps(data, default=str)


class AlwaysJSON(negotiation.DefaultContentNegotiation):
    def select_renderer(
        self,
        request: Request,
        renderers: Iterable[renderers.BaseRenderer],
        format_suffix: str | None = None,
    ) -> tuple[renderers.BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
