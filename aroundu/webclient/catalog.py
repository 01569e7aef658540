"""The page's sentences in one language. The address has their digest, so a browser keeps them."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import orjson
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from aroundu.core import languages
from aroundu.core.languages import loading

# How the page shows each kind of notification, in the active language. `jobs` provides it.
notifications: Callable[[], dict[str, Any]] = dict


def page_settings() -> dict[str, Any]:
    offered = [loading.load(code) for code in languages.offered()]
    return {"language": languages.current(), "languages": [_listed(each) for each in offered]}


def _listed(language: loading.Language) -> dict[str, str]:
    name = language.locale.display_name or language.code
    return {
        "code": language.code,
        "name": name[0].upper() + name[1:],
        "direction": language.direction,
        "catalogUrl": f"/languages/{language.code}.json?v={_catalog(language)[1]}",
    }


@require_safe
@gzip_page
def catalog_view(request: HttpRequest, code: str) -> HttpResponse:
    if code not in languages.offered():
        raise Http404
    body, digest = _catalog(loading.load(code))
    # During an upgrade, the page may come from a process with other sentences.
    keep = "public, max-age=31536000, immutable" if request.GET.get("v") == digest else "no-cache"
    return HttpResponse(body, content_type="application/json", headers={"Cache-Control": keep})


@lru_cache(maxsize=64)
def _catalog(language: loading.Language) -> tuple[bytes, str]:
    with languages.using(language.code):
        catalog = {
            "code": language.code,
            "direction": language.direction,
            "plurals": language.plurals,
            "sentences": language.sentences,
            "notifications": notifications(),
        }
    body = orjson.dumps(catalog)
    return body, hashlib.sha256(body).hexdigest()[:12]
