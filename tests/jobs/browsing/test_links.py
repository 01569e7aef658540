"""A job's link, as a chat app's crawler reads it."""

from html.parser import HTMLParser
from urllib.robotparser import RobotFileParser

import pytest
from django.test import Client

from tests.jobs.hiring.steps import post
from tests.photos.pictures import opened, photo_of
from tests.support.site import edit_site

TITLE = 'Tap"><script>alert(1)</script> & {site}'


@pytest.fixture(autouse=True)
def _site_url(settings):
    settings.SITE_URL = "https://jobs.example"


def page_of(job_id):
    answer = Client().get(f"/jobs/{job_id}")
    assert (answer.status_code, answer["X-Robots-Tag"]) == (200, "noindex")
    return answer.text


def tags_of(job):
    found, parser = {}, HTMLParser()

    def note(tag, attributes):
        if name := dict(attributes).get("property"):
            found[name] = dict(attributes)["content"]

    parser.handle_starttag = note
    parser.feed(page_of(job["id"]))
    return found


def test_it_has_the_title_price_town_and_first_photo(visitor, owner):
    edit_site(name="Sample & Co")
    photo_ids = [photo_of(owner), photo_of(owner)]
    job = post(owner, title=TITLE, photoIds=photo_ids)

    tags = tags_of(job)
    image = tags.pop("og:image").removeprefix("https://jobs.example")
    assert image.startswith(f"/api/v1/photos/{photo_ids[0]}?")
    width, height = opened(image).size
    assert tags == {
        "og:type": "website",
        "og:site_name": "Sample & Co",
        "og:url": f"https://jobs.example/jobs/{job['id']}",
        "og:title": TITLE,
        "og:description": "120.00\N{NO-BREAK SPACE}ILS · Tel Aviv",
        "og:image:width": str(width),
        "og:image:height": str(height),
    }
    assert "<script>alert" not in page_of(job["id"])
    assert owner.user.name not in page_of(job["id"])

    robots = RobotFileParser()
    robots.parse(Client().get("/robots.txt").text.splitlines())
    asked = (tags["og:url"], image, "/", f"/api/v1/jobs/{job['id']}", "/api/v1/worker/feed")
    assert [robots.can_fetch("Twitterbot", url) for url in asked] == [True] * 3 + [False] * 2


def test_a_job_with_no_price_or_city(visitor, owner):
    terms = {"openToOffers": True, "price": {"currency": "ILS"}}
    in_town = post(owner, location={"latitude": 32.813, "longitude": 34.999}, **terms)
    at_sea = post(owner, location={"latitude": 33.5, "longitude": 33}, **terms)
    assert tags_of(in_town)["og:description"] == "Open to offers · Haifa"
    assert tags_of(at_sea)["og:description"] == "Open to offers"


def test_any_other_job_gets_the_page_of_one_that_never_existed(visitor, not_on_offer):
    others = [*not_on_offer, {"id": 10**30}]
    assert {page_of(job["id"]) for job in others} == {page_of(9999)}


def test_by_default_no_job_has_a_preview(owner):
    assert page_of(post(owner)["id"]) == page_of(9999) == Client().get("/").text


def test_the_page_still_opens_past_the_limit_and_without_postgresql(
    visitor, owner, settings, postgres_server
):
    job = post(owner)
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"browsing": 1}
    assert ["og:title" in tags_of(job) for _ in range(2)] == [True, False]
    settings.AROUNDU_THROTTLE = False
    postgres_server.kill()
    assert "og:title" not in tags_of(job)
