"""What keeps one person from making many accounts, or passing for the site."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone

from aroundu.accounts.models import PendingEmail, User
from aroundu.accounts.services import emails
from tests.jobs.hiring.steps import Deal, price
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import PASSWORD, ClientFactory
from tests.support.site import edit_site

pytestmark = pytest.mark.usefixtures("db")


def register(email="sam@example.com", name="Sample Client", **extra):
    body = {"email": email, "password": PASSWORD, "name": name, "role": "CLIENT"}
    return Caller().post("/auth/register", body, **extra)


def test_an_inbox_has_three_accounts_even_in_a_race_and_its_owner_always_gets_in():
    def status(number):
        answer = register(f"s.am+{number}@googlemail.com")
        connection.close()
        return answer.status_code

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(status, range(5))) == [201, 201, 201, 400, 400]
    refusal = error(register("SA.M@gmail.com"), 400)
    assert (refusal["code"], refusal["attr"]) == ("too_many_accounts", "email")
    assert "3 accounts" in refusal["detail"]
    ok(Caller(User.objects.first()).delete("/me"), 204)
    ok(register("sa.m@gmail.com"), 201)
    ok(register("sam@gmail.com"), 201)


def test_changing_an_address_is_no_way_into_a_full_inbox(owner, anonymous):
    def ask(caller, email):
        return caller.post("/me/email", {"email": email, "password": PASSWORD})

    ok(ask(owner, "sam+late@example.com"), 204)
    token = emails.token_for(PendingEmail.objects.get())
    insider, *_ = [ClientFactory(email=f"sam+{number}@example.com") for number in range(3)]
    for answer in (
        anonymous.post("/auth/email/verify", {"token": token}),
        ask(owner, "sam+later@example.com"),
    ):
        assert error(answer, 400)["code"] == "too_many_accounts"
    ok(ask(Caller(insider), "sam+renamed@example.com"), 204)


def test_a_network_address_registers_a_school_class_and_little_more_in_an_hour(settings):
    settings.AROUNDU_THROTTLE = True
    for number in range(40):
        ok(register(f"sam{number}@example.com"), 201)
        if number < 2:
            error(register(f"sam{number}@example.com"), 400)
    refused = register()
    assert error(refused, 429)["code"] == "throttled"
    assert int(refused["Retry-After"]) > 3000
    ok(register(REMOTE_ADDR="203.0.113.9"), 201)


TAKEN = {
    "AroundU": [
        *("AroundU Support", "aroundu", "Team AROUND-U", "a r o u n d u", "Ar0undU", "Àrøundü"),
        *("Аrоundu", "ＡｒｏｕｎｄＵ", "𝐀𝐫𝐨𝐮𝐧𝐝𝐔", "Aro\u200bun\u00addU", "aroundusupport"),
        *("\u202eUdnuorA", "ᎪroυndՍ", "aRoUnDu", "@AroundU"),
    ],
    "Ali": ["Ali", "AliSupport", "A.L.I. staff", "AIi", "@Ali"],
    "Рядом": ["РЯДОМ поддержка", "Pядoм", "Ryadom"],
    "בסביבה": ["צוות בְּסביבה"],
}
FREE = {
    "AroundU": ["Sample Around Underhill", "Around", "דוגמה", "🙂"],
    "Ali": ["Alison Sample", "Sample Natalie"],
    "Рядом": ["Пример Рядов"],
    "בסביבה": ["דוגמה"],
}


@pytest.mark.parametrize("site", TAKEN)
def test_nobody_takes_the_sites_name_however_it_is_spelt(owner, site):
    edit_site(name=site)
    assert error(register(name=TAKEN[site][0]), 400)["code"] == "reserved_name"
    statuses = {
        name: owner.patch("/me", {"name": name}).status_code for name in TAKEN[site] + FREE[site]
    }
    assert statuses == dict.fromkeys(TAKEN[site], 400) | dict.fromkeys(FREE[site], 200)


def test_someone_who_had_the_name_first_can_still_edit_their_profile(owner):
    edit_site(name="Sample")
    ok(owner.patch("/me", {"name": owner.user.name, "bio": "Hello"}))


def test_a_site_can_ask_for_a_verified_address_before_anything_is_written(settings):
    done, deal = Deal("COMPLETED"), Deal()
    other = ok(deal.owner.post("/jobs", job_body()), 201)["id"]
    writes = [
        (deal.owner.post, "/jobs", job_body()),
        (deal.owner.put, "/jobs/external/a1", job_body()),
        (deal.owner.patch, deal.url, {"title": "New"}),
        (deal.owner.post, f"/jobs/{other}/invitations", {"workerId": deal.worker.user.pk}),
        (deal.worker.post, f"/jobs/{other}/bids", {"price": price("90.00")}),
        (deal.worker.patch, deal.bid_url, {"message": "Hello"}),
        (deal.worker.post, f"{deal.bid_url}/messages", {"text": "Hello"}),
        (done.owner.post, f"{done.url}/reviews", {"rating": 5}),
    ]
    settings.REQUIRE_VERIFIED_EMAIL = True
    for send, *request in writes:
        assert error(send(*request), 403)["code"] == "email_unverified", request
    ok(deal.worker.get(deal.url))
    ok(deal.worker.post("/reports", {"jobId": deal.id, "reason": "A scam"}), 201)

    User.objects.update(email_verified_at=timezone.now())
    for send, *request in writes:
        assert send(*request).status_code in (200, 201), request
