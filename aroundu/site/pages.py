"""What is served outside the API, with no login."""

from babel.dates import format_date
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from aroundu.core import brand, languages
from aroundu.core.languages import loading, t_lazy
from aroundu.site import images, markdown, texts
from aroundu.site.models import Text

YEAR = 365 * 24 * 3600
TITLES = {
    "about": t_lazy("About {site}"),
    "terms": t_lazy("Terms of use"),
    "privacy": t_lazy("Privacy notice"),
}


@require_safe
def image(request: HttpRequest, side: int | None = None) -> HttpResponse:
    wanted = request.GET.get("v")
    if wanted not in (None, str(brand.current().version)):
        brand.expire()  # Another process may have named a newer one.
    site = brand.current()
    lifetime = f"max-age={YEAR}, immutable" if wanted == str(site.version) else "max-age=300"
    headers = {"Cache-Control": f"public, {lifetime}"}
    return HttpResponse(images.png(site, side), content_type="image/png", headers=headers)


@require_safe
def text(request: HttpRequest, kind: str, version: int | None = None) -> HttpResponse:
    """In the language of `?language=`, or else the browser's."""
    brand.refreshed()
    stored = list(Text.objects.filter(kind=kind).defer("body").order_by("pk"))
    versions = sorted({each.version for each in stored}, reverse=True)
    version = max(versions, default=0) if version is None else version
    translations = {each.language: each for each in stored if each.version == version}
    if not translations:
        raise Http404
    asked = request.GET.get("language", "")
    with languages.using(asked or languages.current()):
        wanted = asked if asked in translations else languages.current()
        shown = translations[texts.language_to_show(wanted, translations)]
        reader = loading.load(languages.current()).locale
        context = {
            "title": TITLES[kind],
            "text": shown,
            "html": markdown.to_html(shown.body),
            "direction": loading.locale_of(shown.language).text_direction,
            "published": format_date(shown.published_at, "long", reader),
            "edited": shown.edited_at and format_date(shown.edited_at, "long", reader),
            "versions": versions,
            "translations": {code: loading.locale_of(code).display_name for code in translations},
        }
        response = render(request, "site/text.html", context)
    patch_vary_headers(response, ["Accept-Language"])
    return response
