"""The site's texts, and accepting its terms."""

import json
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from aroundu.site import markdown
from aroundu.site.models import Acceptance, Text
from tests.admin.support import said
from tests.support.api import error, ok
from tests.support.site import publish

TEXTS = "/admin/site/text/"
ACCEPTANCES = "/admin/site/acceptance/"
HOSTILE = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "![a](https://elsewhere.example/a.png)",
    "![a](data:image/png;base64,AAAA)",
    "[a](data:image/png;base64,AAAA)",
    "[a](javascript:alert(1))",
    "[a](JaVa&#83;cript&colon;alert(1))",
    "[a](<java\tscript:alert(1)>)",
    "[a](< \x01javascript:alert(1)>)",
    "<javascript:alert(1)>",
    "[a]\n\n[a]: vbscript:x",
    "[a](blob:https://a.example/1)",
    '[a](/x "\\" onclick=\\"alert(1)")',
    '```"><script>\nx\n```',
    "</template><style>",
]


class Checker(HTMLParser):
    TAGS = "p br hr a em strong s code pre blockquote ul ol li table thead tbody tr th td"

    def handle_starttag(self, tag, attrs):
        assert tag in [*self.TAGS.split(), "h2", "h3", "h4", "h5", "h6"]
        assert dict(attrs).keys() <= {"href", "title", "class", "start", "style"}
        assert urlsplit(dict(attrs).get("href", "")).scheme in ("", "http", "https", "mailto")


def add(staff, body, kind="terms", language="en"):
    return staff.post(f"{TEXTS}add/", {"kind": kind, "language": language, "body": body})


def page_of(text):
    return f"{TEXTS}{text.pk}/change/"


def edit(staff, text, **changes):
    return staff.post(page_of(text), staff.form_at(page_of(text)) | changes, follow=True)


def errors(page):
    return page.context["adminform"].form.errors


def read(url, language="en"):
    page = Client().get(url, headers={"Accept-Language": language})
    assert page.status_code == 200
    assert "<script" not in page.text
    return page.text


@pytest.mark.parametrize("source", HOSTILE)
def test_markdown_runs_no_script_and_loads_nothing(source):
    Checker().feed(markdown.to_html(source))


@given(st.lists(st.sampled_from([*HOSTILE, *'[]()<>"`\\|#*\n ', "\n\n", "> ", "- "])))
def test_nor_does_any_mix_of_it(parts):
    Checker().feed(markdown.to_html("".join(parts)))


def test_markdown_keeps_links_lines_and_the_order_of_headings():
    html = markdown.to_html(
        "# A\n## B\nOne\ntwo [a](/privacy) [b](https://a.example) <a@b.example>"
    )
    assert html == (
        '<h2>A</h2>\n<h3>B</h3>\n<p>One<br>\ntwo <a href="/privacy">a</a> '
        '<a href="https://a.example">b</a> <a href="mailto:a@b.example">a@b.example</a></p>\n'
    )


@pytest.mark.parametrize("kind", ["about", "privacy", "terms"])
def test_a_reader_gets_their_language_or_else_the_default(staff, settings, kind):
    settings.OFFERED_LANGUAGES = ["de", "en", "he", "fi"]
    assert Client().get(f"/{kind}").status_code == 404
    add(staff, "In English", kind)
    assert "In English" in read(f"/{kind}", "fi")

    add(staff, "Auf Deutsch", kind, "de")
    add(staff, "בעברית", kind, "he")
    assert "Auf Deutsch" in read(f"/{kind}", "fi")
    assert "In English" in read(f"/{kind}", "en-GB")
    assert '<article lang="he" dir="rtl"><p>בעברית' in read(f"/{kind}?language=he", "de")
    assert "Auf Deutsch" in read(f"/{kind}?language=%00<", "de")
    assert "exists in this language" in add(staff, "Again", kind).text


def test_the_site_names_a_privacy_notice_for_as_long_as_it_has_one(staff, anonymous):
    add(staff, "Sample notice", "privacy")
    assert "Sample notice" in read(ok(anonymous.get("/site"))["privacyUrl"])
    staff.post(f"{TEXTS}{Text.objects.get().pk}/delete/", {"post": "yes"})
    assert ok(anonymous.get("/site"))["privacyUrl"] is None


def test_the_longest_text_can_be_saved_and_edited_in_any_alphabet(staff):
    longest = ("語" * 99 + "\r\n") * 599 + "語" * 100
    assert "60,001 characters" in add(staff, longest + "語").text
    assert "may have 1,000" in add(staff, "a" * 1001, "welcome").text
    add(staff, longest)
    text = Text.objects.get()
    assert 'enctype="multipart/form-data"' in staff.get(page_of(text)).text
    edit(staff, text, body=longest.replace("語", "言"), edit="correction")
    assert Text.objects.get().body == longest.replace("語", "言").replace("\r", "")


def test_an_edit_does_not_silently_replace_anothers(staff):
    text = publish("about", "a" * 300)
    stale = staff.form_at(page_of(text))
    edit(staff, text, body="b" * 300)
    assert "Someone changed this" in staff.post(page_of(text), stale | {"body": "c" * 300}).text
    staff.post(page_of(text), stale)
    assert Text.objects.get().body == "b" * 300


def test_staff_choose_whether_an_edit_is_a_new_version(staff, anonymous):
    add(staff, "First wrods")
    add(staff, "Erste Worte", language="de")
    first = Text.objects.get(language="en")
    assert list(errors(edit(staff, first, body="First words"))) == ["edit"]

    edit(staff, first, body="First words", edit="correction")
    terms = ok(anonymous.get("/site"))["terms"]
    assert terms == {"version": 1, "url": "http://testserver/terms/1"}
    assert "Last corrected on" in read(terms["url"])

    stale = staff.form_at(page_of(first))
    page = edit(staff, first, body="Second words", edit="version")
    assert "The new version has no translation yet. Add it in: German." in said(page)
    assert ok(anonymous.get("/site"))["terms"]["version"] == 2
    # An old translation never passes for the new version.
    assert "Second words" in read("/terms", "de")
    assert "Erste Worte" in read("/terms/1", "de")
    assert "First words" in read("/terms/1")
    assert "have been replaced" in read("/terms/1")
    assert "have been replaced" not in read("/terms/2")
    assert [Client().get(f"/terms/{each}").status_code for each in (0, 3, 10**30)] == [404] * 3

    add(staff, "Zweite Worte", language="de")
    assert "Zweite Worte" in read("/terms/2", "de")
    for choice in ("correction", "version"):
        refused = staff.post(page_of(first), stale | {"body": "Late words", "edit": choice})
        assert "A newer version was published" in refused.text
        assert "Late words" in refused.text
    assert "<textarea" not in staff.get(page_of(first)).text
    assert staff.post(f"{TEXTS}{first.pk}/delete/", {"post": "yes"}).status_code == 403
    assert Text.objects.count() == 4


def test_only_the_current_version_can_be_accepted(owner):
    assert error(owner.post("/me/terms", {"version": 1}), 409)["code"] == "no_terms"
    publish()
    assert ok(owner.get("/me"))["termsVersion"] is None
    assert ok(owner.post("/me/terms", {"version": 1}))["termsVersion"] == 1
    assert ok(owner.get("/me"))["termsVersion"] == 1

    publish(version=2)
    for version in (1, 3, 2**63 - 1):
        assert (
            error(owner.post("/me/terms", {"version": version}), 409)["code"] == "terms_not_current"
        )
    assert error(owner.post("/me/terms", {"version": "new"}), 400)["attr"] == "version"
    assert ok(owner.get("/me"))["termsVersion"] == 1
    ok(owner.get("/jobs"))  # The API refuses nobody.


def test_each_acceptance_keeps_its_first_time_for_staff_and_the_export(owner, worker, staff):
    publish()
    for caller in (owner, worker):
        ok(caller.post("/me/terms", {"version": 1}))
    first = Acceptance.objects.get(user=owner.user)
    ok(owner.post("/me/terms", {"version": 1}))
    publish(version=2)
    ok(owner.post("/me/terms", {"version": 2}))

    owner.user.email = "sample@xn--bcher-kva.example"
    owner.user.save()
    [second, still] = staff.listed(ACCEPTANCES, q=" Sample@Bücher.example")
    assert (second.version, still.accepted_at) == (2, first.accepted_at)
    assert staff.listed(ACCEPTANCES, version=2) == [second]
    exported = json.loads(owner.get("/me/export").getvalue())["acceptedTerms"]
    assert [(each["version"], each["acceptedAt"][:19]) for each in exported] == [
        (each.version, each.accepted_at.isoformat()[:19]) for each in (first, second)
    ]


def test_a_regional_reader_gets_the_text_of_their_language(staff, settings):
    settings.OFFERED_LANGUAGES = ["en", "de", "de-AT"]
    add(staff, "In English", "about")
    add(staff, "Auf Deutsch", "about", "de")
    assert "Auf Deutsch" in read("/about", "de-AT")
