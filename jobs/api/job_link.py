"""`/jobs/7`, a job's link: the page, with tags from which chat apps make a preview."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views import View

from aroundu.core import brand, money, rate_limits
from aroundu.core.api.browsing import Browsable
from aroundu.core.api.client_address import client_address
from aroundu.core.geometry import Point
from aroundu.core.languages import t
from aroundu.photos import links
from aroundu.towns import by_position
from aroundu.webclient.page import map_page
from jobs.models import FeedJob

# A job that names no city is said to be in a town whose centre is this close.
IN_TOWN_KM = 5


class JobLinkView(Browsable, View):
    def get(self, request: HttpRequest, id: int, **page_options: Any) -> HttpResponse:
        job = _on_offer(request, id)
        response = map_page(request, preview=_tags(job) if job else {}, **page_options)
        # A search engine would keep a job's words after it had closed, or had been erased.
        response["X-Robots-Tag"] = "noindex"
        return response


def _on_offer(request: HttpRequest, job_id: int) -> FeedJob | None:
    """Whatever stands in the way, the page still opens."""
    if settings.PUBLIC_BROWSING and rate_limits.try_to_spend("browsing", client_address(request)):
        with suppress(DatabaseError):
            return FeedJob.objects.filter(pk=job_id).first()
    return None


def _tags(job: FeedJob) -> dict[str, str]:
    amount, currency = job.price_amount, job.price_currency
    price = money.label(amount, currency) if amount else t("Open to offers")
    tags: dict[str, str] = {
        "og:type": "website",
        "og:site_name": brand.current().name,
        "og:url": f"{settings.SITE_URL}/jobs/{job.pk}",
        "og:title": job.title,
        "og:description": " · ".join(filter(None, [price, _town(job)])),
    }
    if photos := links.shown(job.photos, offer=(job.pk, 0)):
        tags["og:image"] = settings.SITE_URL + photos[0]["url"]
        tags["og:image:width"] = str(photos[0]["width"])
        tags["og:image:height"] = str(photos[0]["height"])
    return tags


def _town(job: FeedJob) -> str:
    if job.city:
        return job.city
    point = Point(job.latitude, job.longitude)
    town = by_position.nearest(point)
    return town.name if town.km_from(point) <= IN_TOWN_KM else ""
