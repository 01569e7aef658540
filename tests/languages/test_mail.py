"""Mail is made from templates, in its reader's language."""

import re

from django.utils import timezone

from aroundu.accounts.services import emails, notices, passwords
from aroundu.core import languages, letters
from jobs.notifications import wording as notifications
from jobs.notifications.mail import digest
from tests.jobs.mail.support import notify, reader
from tests.languages.support import entry
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory, JobFactory
from tests.support.site import edit_site


def parts(message):
    return [message.get_body(kind).get_content() for kind in ("plain", "html")]


def reset_mail(smtp, user, **headers):
    ok(Caller().post("/auth/password/reset", {"email": user.email}, **headers), 204)
    passwords.RESET_MAILS.deliver()
    return smtp.mail_to(user.email)[-1]


def test_a_mail_is_in_its_readers_language_whoever_asked_for_it(db, marked, smtp):
    body = {"email": "new@example.com", "password": "a long phrase", "name": "A", "role": "CLIENT"}
    ok(Caller().post("/auth/register", body, HTTP_ACCEPT_LANGUAGE="sv"), 201)
    emails.VERIFY_MAILS.deliver()
    reset_mail(smtp, ClientFactory(language="sv"), HTTP_ACCEPT_LANGUAGE="en")
    for message in smtp.messages:
        assert (message["Subject"][0], message["Content-Language"]) == ("«", "sv")
        *lines, token = parts(message)[0].strip().splitlines()
        assert [each for each in lines if each and each[0] != "«" and token not in each] == []
    assert "«" not in parts(reset_mail(smtp, ClientFactory(), HTTP_ACCEPT_LANGUAGE="sv"))[0]


def test_a_mail_has_the_sites_name_logo_and_colour(db, smtp, settings):
    name = 'Työt, "A" <b>'
    edit_site(name=name, color="#123456")
    message = reset_mail(smtp, reader())
    assert message["From"].addresses[0].display_name == name
    assert message["Subject"] == f"Reset your {name} password"
    text, html = parts(message)
    assert "AroundU" not in text + html
    assert "<b>" not in html
    assert "#123456" in html
    assert f'<img src="{settings.SITE_URL}/site/logo.png' in html
    assert re.findall('href="(.*?)"', html) == re.findall(r"http\S+", text)

    settings.DEFAULT_FROM_EMAIL = "Desk <desk@example.com>"
    assert reset_mail(smtp, reader())["From"] == "Desk <desk@example.com>"


def test_hebrew_runs_from_the_right_and_users_words_stay_text(db, wording):
    wording("he.po", entry('Job: \\"{title}\\"', "עבודה: {title}"))
    user, since = reader(), timezone.now().replace(year=2020)
    notify(user, JobFactory(title='<a href="//x">\u202eTap\u2069\nhttps://x.example {site}'))
    letter = letters.write(
        "unread", "he", digest.values_for(user, since=since, until=timezone.now())
    )
    assert 'עבודה: \u2068<a href="//x"> Tap https://x.example {site}\u2069\n' in letter.text
    html = letters.as_html(letter)
    assert '<div lang="he" dir="rtl"' in html
    assert {link.split("/")[2] for link in re.findall('<a href="(.*?)"', html)} == {"testserver"}


def test_an_operator_replaces_a_template_and_translates_its_sentences(db, smtp, wording):
    template = '{% t "Hello from {site}" %}\r\n\r\n{{ words|quoted }}\r\n{{ link }}'
    wording("mail/address_changed.txt", template, encoding="utf-8-sig")
    wording("sv.po", entry("Hello from {site}", "Hej från {site}"))
    user, words = ClientFactory(language="sv"), "One\n\nhttps://testserver/x"
    notices.tell_at(user.email, "address_changed", user=user, words=words, link="app://open")
    notices.NOTICES.deliver()
    [message] = smtp.messages
    text, html = parts(message)
    assert message["Subject"] == "Hej från AroundU"
    assert text.splitlines() == ["> One", "> https://testserver/x", "app://open"]
    assert re.findall('href="(.*?)"', html) == ["app://open"]


def test_a_notification_is_described_in_the_active_language(marked, settings):
    with languages.using("sv"):
        assert notifications.describe("BID_PLACED", 7, None) == (
            "«New bid on your job»",
            "«A job that is gone»",
            f"{settings.SITE_URL}/#/jobs/7",
        )
