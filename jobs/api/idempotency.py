"""`Idempotency-Key`, on every POST that answers 201. A view needs no code for it."""

import hashlib
import json
from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.files import File
from django.db import transaction
from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.utils import timezone
from django.utils.crypto import salted_hmac
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from aroundu.core.api.json import JSONRenderer, body_of
from aroundu.core.errors import Conflict, Invalid, Refusal
from aroundu.core.languages import t, tn
from jobs import limits
from jobs.models import IdempotencyKey
from jobs.posting import idempotency

HEADER = "Idempotency-Key"


class Replay:
    """Gives the first answer again. A view may name a subclass as its `replay`, or None."""

    def fingerprint(self, request: Request) -> str:
        body = body_of(request)
        fields = dict(body.lists()) if isinstance(body, QueryDict) else body
        # With the key and a secret, as a body may hold a password.
        return _digest(request.headers[HEADER], fields)

    def columns(self, response: Response) -> dict[str, Any]:
        body = json.loads(JSONRenderer().render(response.data) or "null")
        return {"answer": {"body": body, "location": response.get("Location")}}

    def response(self, request: Request, earlier: IdempotencyKey) -> Response:
        answer: Any = earlier.answer
        headers = {"Location": answer["location"]} if answer["location"] else None
        return Response(answer["body"], status=201, headers=headers)


class Middleware:
    """Sends a POST that has a key to a subclass of its view, which has `_Once` mixed in."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> Any:
        has_key = request.method == "POST" and HEADER in request.headers
        cls = getattr(view, "cls", None)
        if has_key and hasattr(cls, "post") and getattr(cls, "replay", Replay) is not None:
            return _with_key(view)(request, *args, **kwargs)
        return None


@cache
def _with_key(view: Any) -> Any:
    subclass: Any = type(view.cls.__name__, (_Once, view.cls), {})
    return subclass.as_view(**view.initkwargs)


class _Once:
    def post(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """DRF has checked the login, the permissions and the rate limit by now."""
        replay: Replay = getattr(self, "replay", Replay)()
        key, fingerprint = _valid_key(request), replay.fingerprint(request)
        user_id = getattr(request.user, "pk", None)
        if user_id is None:
            # An operator is known by their API key, and a newcomer only by what they sent.
            key = _digest(key, getattr(request.auth, "pk", fingerprint))
        use: dict[str, Any] = {"user_id": user_id, "path": request.path_info, "key": key}

        # One transaction, so that the thing never exists without its key.
        with transaction.atomic():
            if earlier := idempotency.hold(**use):
                if earlier.fingerprint != fingerprint:
                    detail = t("This Idempotency-Key was used with another body.")
                    raise Conflict("idempotency_key_reused", detail, HEADER)
                response = replay.response(request, earlier)
                response["Idempotent-Replayed"] = "true"
                return response
            try:
                response = super().post(request, *args, **kwargs)  # type: ignore[misc]
            except (Refusal, APIException) as refusal:
                # Commit what a refusal leaves on purpose, such as a counted guess at a password.
                return self.handle_exception(refusal)  # type: ignore[attr-defined]
            if response.status_code == 201:
                columns = use | replay.columns(response)
                IdempotencyKey(fingerprint=fingerprint, created_at=timezone.now(), **columns).save()
            return response


def describe(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Adds the header to the schema of each POST that creates something."""
    parameter = {
        "in": "header",
        "name": HEADER,
        "schema": {"type": "string"},
        "description": "For 24 hours, the same key and body create nothing more.",
    }
    for operations in result["paths"].values():
        if "201" in operations.get("post", {}).get("responses", {}):
            operations["post"].setdefault("parameters", []).append(parameter)
    return result


def _valid_key(request: Request) -> str:
    key, longest = request.headers[HEADER], limits.IDEMPOTENCY_KEY_LENGTH
    if not (0 < len(key) <= longest and key.isascii() and key.isprintable()):
        detail = tn(
            "An Idempotency-Key is {count} printable ASCII character.",
            "An Idempotency-Key is 1 to {count} printable ASCII characters.",
            longest,
        )
        raise Invalid("invalid", detail, HEADER)
    return key


def _digest(*values: Any) -> str:
    text = json.dumps(values, sort_keys=True, default=_digest_of_file)
    return salted_hmac(HEADER, text, algorithm="sha256").hexdigest()


def _digest_of_file(upload: File) -> str:
    digest = hashlib.sha256()
    for chunk in upload.chunks():
        digest.update(chunk)
    upload.seek(0)
    return digest.hexdigest()
