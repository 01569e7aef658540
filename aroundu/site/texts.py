"""Which texts the site has, and which translation a reader gets."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db.models import Case, Max, Value, When

from aroundu.core import languages
from aroundu.core.brand import Brand
from aroundu.site import markdown
from aroundu.site.models import Text

LONGEST = 60_000
LONGEST_WELCOME = 1_000


class Published(NamedTuple):
    site_version: int | None = None
    kinds: Collection[str] = ()
    terms_version: int | None = None
    welcomes: Mapping[str, str] = {}  # Markdown, by language.

    def welcomes_as_html(self) -> dict[str, str]:
        """The first is for readers whose language has none."""
        order = sorted(self.welcomes, key=lambda code: code != languages.offered()[0])
        return {code: markdown.to_html(self.welcomes[code], top_heading=3) for code in order}


_latest = Published()


def published(site: Brand) -> Published:
    global _latest
    if (known := _latest).site_version != site.version:
        known = _latest = _stored(site.version)
    return known


def last_seen() -> Published:
    """For while PostgreSQL is away."""
    return _latest


def _stored(site_version: int) -> Published:
    welcome = Case(
        When(kind=Text.Kind.WELCOME, then="body"), default=Value(""), output_field=Text.body.field
    )
    rows = list(Text.objects.order_by("pk").values_list("kind", "version", "language", welcome))
    return Published(
        site_version,
        kinds={kind for kind, *_ in rows},
        terms_version=max((row[1] for row in rows if row[0] == Text.Kind.TERMS), default=None),
        welcomes={language: body for _, _, language, body in rows if body},
    )


def terms_version() -> int | None:
    """The current one, as this transaction sees it."""
    return Text.objects.filter(kind=Text.Kind.TERMS).aggregate(last=Max("version"))["last"]


def language_to_show(wanted: str, written: Collection[str]) -> str:
    """The reader's (`de` will do for `de-AT`), or the site's default, or the first written."""
    order = (wanted, wanted.partition("-")[0], languages.offered()[0], *written)
    return next(code for code in order if code in written)
