from collections.abc import Callable
from functools import cache
from typing import Annotated, TypedDict

from babel.core import get_global
from babel.numbers import get_territory_currencies
from django.conf import settings

from aroundu.core import languages
from aroundu.core.brand import Brand
from aroundu.core.shapes import about
from aroundu.site.models import Text
from aroundu.site.texts import Published

_SAMPLE = "https://jobs.example.com"


class SiteTermsJson(TypedDict):
    version: Annotated[int, about("To send to `POST /me/terms`.", example=1)]
    url: Annotated[str, about("A web page with this version.", example=f"{_SAMPLE}/terms/1")]


class SiteJson(TypedDict):
    name: Annotated[str, about(example="Sample Site")]
    logoUrl: Annotated[str | None, about("A PNG.", example=f"{_SAMPLE}/site/logo.png?v=815")]
    color: Annotated[str, about(example="#0b6b5c")]
    supportEmail: Annotated[str | None, about(example="help@example.com")]
    languages: Annotated[list[str], about("The first is the default.", example=["en", "de"])]
    currencies: Annotated[list[str], about("Those to offer for a new job.", example=["EUR"])]
    terms: SiteTermsJson | None
    privacyUrl: Annotated[str | None, about(example=f"{_SAMPLE}/privacy")]


def site_json(site: Brand, published: Published, url_of: Callable[[str], str]) -> SiteJson:
    version = published.terms_version
    return {
        "name": site.name,
        "logoUrl": url_of(site.logo_path) if site.has_logo else None,
        "color": site.color,
        "supportEmail": site.support_email or None,
        "languages": list(languages.offered()),
        "currencies": list(settings.CURRENCIES or _currencies_in_use()),
        "terms": {"version": version, "url": url_of(f"/terms/{version}")} if version else None,
        "privacyUrl": url_of("/privacy") if Text.Kind.PRIVACY in published.kinds else None,
    }


@cache
def _currencies_in_use() -> list[str]:
    """A browser's own list also has those that were withdrawn long ago."""
    territories = get_global("territory_currencies")
    return sorted({code for each in territories for code in get_territory_currencies(each)})
