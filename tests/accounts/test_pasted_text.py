"""Text as people really paste it."""

import pytest
from django.core.management import CommandError

from aroundu.accounts.services import emails, passwords
from aroundu.core.text import or_blank
from tests.accounts.skills.support import import_jobs
from tests.jobs.hiring.steps import Deal
from tests.support.api import error, job_body, ok
from tests.support.factories import PASSWORD, StaffFactory
from tests.support.staff import log_in_staff

UNSEEN = "\u3164 \u200b\u2800\u200f\ufe0f\U000e0041"


def test_only_text_with_nothing_to_see_is_blank():
    assert [or_blank(each) for each in UNSEEN] == [""] * len(UNSEEN)
    for text in ("👩\u200d🔧", "\u200fא", "."):
        assert or_blank(text) == text


def test_invisible_text_is_blank_in_the_api(db):
    deal = Deal()
    for answer in (
        deal.worker.patch("/me", {"name": UNSEEN}),
        deal.worker.patch("/me", {"skills": [UNSEEN]}),
        deal.worker.post(f"{deal.bid_url}/messages", {"text": UNSEEN}),
        deal.owner.post("/jobs", job_body(title=UNSEEN)),
        deal.owner.post("/jobs", job_body(skills=[UNSEEN])),
    ):
        assert error(answer, 400)["code"] == "blank"
    assert ok(deal.owner.patch(deal.url, {"description": UNSEEN}))["description"] == ""


def test_invisible_text_is_blank_in_the_admin(db, client):
    deal = Deal()
    log_in_staff(client, StaffFactory())
    for page, field in [
        (f"accounts/user/{deal.owner.user.pk}/change", "name"),
        ("accounts/user/add", "name"),
        ("accounts/skill/add", "name"),
        (f"jobs/job/{deal.id}/change", "title"),
    ]:
        form = client.post(f"/admin/{page}/", {field: UNSEEN}).context["adminform"].form
        assert form.has_error(field, "required"), page


def test_invisible_text_is_blank_in_a_file(owner, tmp_path):
    assert import_jobs(tmp_path, owner, "digging|\u3164") == [["digging"]]
    with pytest.raises(CommandError):
        import_jobs(tmp_path, owner, "\u3164")


def test_a_phone_from_a_contacts_app_is_kept_plain(worker):
    for pasted in (
        "\u202a+972\xa050\u2011000\u202f0000\u202c",
        "\u200e+٩٧٢ ٥٠-٠٠٠ ٠٠٠٠",
        "\uff0b972 50\u2013000 0000",
    ):
        assert ok(worker.patch("/me", {"phone": pasted}))["phone"] == "+972 50-000 0000"


def test_an_international_domain_is_one_address_in_any_spelling(anonymous, smtp):
    account = {"password": PASSWORD, "name": "Sample", "role": "CLIENT"}
    made = ok(anonymous.post("/auth/register", {**account, "email": "anna@bücher.example"}), 201)
    assert made["email"] == "anna@bücher.example"
    for email in ("Anna@BÜCHER.example", "anna@xn--bcher-kva.example", "anna@bu\u0308cher.example"):
        taken = anonymous.post("/auth/register", {**account, "email": email})
        assert error(taken, 400)["code"] == "unique"
        ok(anonymous.post("/auth/token", {"email": email, "password": PASSWORD}))
    ok(anonymous.post("/auth/password/reset", {"email": "anna@bücher.example"}), 204)
    emails.VERIFY_MAILS.deliver()
    passwords.RESET_MAILS.deliver()
    assert [each["To"] for each in smtp.messages] == ["anna@xn--bcher-kva.example"] * 2
    for email in ("änna@example.com", "anna@ü..example"):
        assert error(anonymous.post("/auth/register", {**account, "email": email}), 400)
