import pytest
from django.test import Client

from aroundu.accounts.models import User
from tests.jobs.mail.support import notify, reader, texts
from tests.support.factories import ClientFactory

ONE_CLICK = {"List-Unsubscribe": "One-Click"}


@pytest.fixture
def user(db):
    return reader()


@pytest.fixture
def link(user, wait, smtp, settings):
    settings.SITE_URL = "https://a-rather-long-name.jobs.example.com"
    notify(user)
    wait(6)
    [message] = smtp.messages
    link = texts(smtp, user)[0].split()[-1]
    raw = {name: value.strip() for name, value in message.raw_items()}
    assert raw["List-Unsubscribe"] == f"<{link}>"
    assert raw["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    return link.removeprefix(settings.SITE_URL)


def is_subscribed(user):
    return User.objects.get(pk=user.pk).email_notifications


@pytest.mark.parametrize("form", ["multipart", "urlencoded"])
def test_opening_the_link_only_asks_and_a_post_unsubscribes(user, link, wait, smtp, form):
    browser = Client(enforce_csrf_checks=True)
    assert '<form method="post">' in browser.get(link).text
    assert (browser.head(link).status_code, is_subscribed(user)) == (200, True)
    User.objects.update(password="changed")
    for _ in range(2):
        if form == "multipart":
            page = browser.post(link, ONE_CLICK)
        else:
            kind = "application/x-www-form-urlencoded"
            page = browser.post(link, "List-Unsubscribe=One-Click", kind)
        assert (page.status_code, "You are unsubscribed" in page.text) == (200, True)
    notify(user)
    wait(60)
    assert (is_subscribed(user), len(smtp.messages)) == (False, 1)


def test_a_link_is_for_one_account_at_one_address(user, link, client):
    other = reader()
    start = link.partition("=")[0]
    forged = [link.replace(f"={user.pk}.", f"={other.pk}."), f"{start}={'9' * 5000}", f"{link}%00é"]
    for wrong in (*forged, "/mail/unsubscribe"):
        assert client.post(wrong, ONE_CLICK).status_code == 400
    User.objects.filter(pk=user.pk).update(email="moved@example.com")
    assert client.post(link, ONE_CLICK).status_code == 400
    User.objects.filter(pk=user.pk).delete()
    ClientFactory(pk=user.pk, email=user.email)
    assert client.post(link, ONE_CLICK).status_code == 400
    assert is_subscribed(user)
    assert is_subscribed(other)


def test_guessing_at_links_is_limited(db, client, settings):
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"address": 1}
    answers = [client.post("/mail/unsubscribe?token=1.a", ONE_CLICK) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [400, 429]
    assert 0 < int(answers[1]["Retry-After"]) <= 60
