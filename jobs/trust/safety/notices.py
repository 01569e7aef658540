"""Notices: reports from anyone, with no login, that name a thing by its link.

One that names nothing real is queued and answered like any other, so that neither the answer nor
the mail tells whether a private thing exists.
"""

import re
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.db import transaction
from django.http.request import split_domain_port, validate_host

from aroundu.core import clock, languages, rate_limits
from aroundu.core.errors import Invalid
from aroundu.core.languages import t
from aroundu.core.text import as_seen
from jobs.models import Report, ReportKind
from jobs.trust.safety import content, outcomes
from jobs.trust.shapes import NoticeJson

_KINDS = {"jobs": ReportKind.JOB, "users": ReportKind.USER, "photos": ReportKind.PHOTO}
_NAMES_A_THING = re.compile(rf"/({'|'.join(_KINDS)})/(\d{{1,18}})(?!\w)", re.ASCII)


def give(*, url: str, reason: str, name: str, email: str, address: str) -> NoticeJson:
    """The link itself is not kept, as a photo's is a permission to see it."""
    kind, target_id = named_by(url)
    rate_limits.spend("notices", address)
    found = content.of(kind, target_id) or content.Content()
    with transaction.atomic():
        notice = Report.objects.create(
            kind=kind,
            target_id=target_id,
            reason=reason,
            name=name,
            email=email,
            language=languages.current(),
            awaits_erasure=True,
            **found._asdict(),
        )
        outcomes.send_receipt(notice)
    return {"id": notice.pk, "createdAt": clock.iso(notice.created_at)}


def named_by(url: str) -> tuple[ReportKind, int]:
    """Takes the page's links, its previews' and the API's, with or without a scheme or a host."""
    link = unquote(as_seen(url)).strip("<>\"'")
    try:
        parts = urlsplit(link if re.match(r"[/#]|https?://", link, re.I) else f"//{link}")
    except ValueError:
        raise _elsewhere() from None
    hosts = [split_domain_port(urlsplit(settings.SITE_URL).netloc)[0], *settings.ALLOWED_HOSTS]
    if parts.netloc and not validate_host(split_domain_port(parts.netloc)[0], hosts):
        raise _elsewhere()
    # The page shows what the fragment names, whichever path it was loaded from.
    if found := _NAMES_A_THING.match(parts.fragment) or _NAMES_A_THING.search(parts.path):
        return _KINDS[found[1]], int(found[2])
    detail = t("Give the link to a job, a profile or a photo. To report a message, log in.")
    raise Invalid("unknown_link", detail, "url")


def _elsewhere() -> Invalid:
    detail = t("Give a link to this site, which starts with {url}.", url=settings.SITE_URL)
    return Invalid("other_site", detail, "url")
