import io
import re
from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.utils import timezone

from aroundu.accounts.services import users
from config.observability.redaction import redact
from jobs.integrations.models import ApiKey
from tests.admin.support import staff_who_may
from tests.integrations.support import with_key
from tests.jobs.hiring.steps import Deal, post, results
from tests.support.api import Caller, error, ok
from tests.support.factories import ClientFactory, StaffFactory

KEYS = "/admin/integrations/apikey/"


def api_key(*arguments):
    output = io.StringIO()
    call_command("api_key", *map(str, arguments), stdout=output)
    return output.getvalue()


def test_a_key_is_printed_once_and_acts_as_its_client(owner):
    printed = api_key("create", "--name", "Billing", "--client", f" {owner.user.email.upper()}")
    secret = printed.splitlines()[-1]
    job = post(Caller().use(secret))
    assert secret.startswith("au_")
    assert [each["id"] for each in results(owner, "/jobs")] == [job["id"]]

    listing = api_key("list")
    assert re.search(rf"Billing\t{owner.user.email}\t\S+Z\t\S+Z\t-", listing)
    logged = redact(None, "info", {"event": f"Sent {secret}"})
    assert secret[12:] not in f"{listing} {[*ApiKey.objects.values()]} {logged}"


@pytest.mark.parametrize("by", ["id", "name", "prefix", "secret"])
def test_a_revoked_key_stops_at_once_and_no_other_does(owner, partner, by):
    other = with_key(owner.user, name="Another")
    ok(partner.get("/jobs"))
    api_key("revoke", partner.token if by == "secret" else getattr(partner.key, by))
    assert "revoked" in error(partner.get("/jobs"), 401)["detail"]
    ok(other.get("/jobs"))


def test_the_command_names_what_is_wrong(owner, worker, partner):
    with_key(owner.user)
    for arguments, cause in [
        (["create", "--name", "A", "--client", "nobody@example.com"], "No account"),
        (["create", "--name", "A", "--client", ""], "No account"),
        (["create", "--name", "A", "--client", worker.user.email], "is a worker"),
        (["create", "--name", " ", "--operator"], "one line of 1 to 100"),
        (["create", "--name", "A\nB", "--operator"], "one line of 1 to 100"),
        (["revoke", "9" * 30], "no such key"),
        (["revoke", partner.key.name], "2 keys have that name"),
    ]:
        with pytest.raises(CommandError, match=cause):
            api_key(*arguments)
    assert ApiKey.objects.filter(revoked_at=None).count() == 2


def test_a_made_up_key_is_a_401(partner):
    for secret in ("au_", partner.token[:-1], f"{partner.token}é"):
        assert error(Caller().use(secret).get("/jobs"), 401)["code"] == "token_not_valid"


def test_a_key_rests_during_a_suspension_and_ends_with_its_account(owner, partner):
    users.suspend(user=owner.user, now=timezone.now())
    assert error(partner.get("/jobs"), 401)["code"] == "user_inactive"
    users.reinstate(user=owner.user)
    ok(partner.get("/jobs"))
    users.delete_account(user=owner.user, now=timezone.now())
    assert (partner.get("/jobs").status_code, ApiKey.objects.count()) == (401, 0)


def test_a_key_has_none_of_its_clients_powers_as_staff(db):
    deal, client = Deal(), StaffFactory()
    error(with_key(client).get(f"{deal.url}/history"), 404)


def test_each_key_has_rate_limits_of_its_own(owner, partner, settings):
    settings.AROUNDU_THROTTLE, settings.RATE_LIMITS = True, settings.RATE_LIMITS | {"other": 2}
    answers = [partner.get("/jobs") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert int(answers[-1]["Retry-After"]) > 0
    ok(owner.get("/jobs"))
    ok(with_key(owner.user).get("/jobs"))


def test_the_last_use_is_right_to_a_minute(partner):
    start, noted = timezone.now(), []
    for seconds in (0, 59, 61):
        with time_machine.travel(start + timedelta(seconds=seconds), tick=False):
            ok(partner.get("/jobs"))
        noted.append((ApiKey.objects.get().last_used_at - start).seconds)
    assert noted == [0, 0, 61]


def test_staff_make_a_key_see_it_once_and_revoke_it(staff):
    client = ClientFactory()
    for form, problem in [
        ({}, "or tick the box"),
        ({"client_email": client.email, "for_an_operator": "on"}, "not both"),
        ({"client_email": "nobody@example.com"}, "No account"),
    ]:
        assert problem in staff.post(f"{KEYS}add/", {"name": "Billing", **form}).text
    page = staff.post(f"{KEYS}add/", {"name": "Billing", "client_email": client.email})
    [secret] = re.findall(r"au_\w{64}", page.text)
    assert "no-store" in page["Cache-Control"]
    ok(Caller().use(secret).get("/jobs"))

    [key] = staff.listed(KEYS)
    own_page = staff.get(f"{KEYS}{key.pk}/change/").text
    assert (secret in own_page, own_page.count("s ago")) == (False, 2)
    assert staff_who_may("view_apikey").post(f"{KEYS}{key.pk}/act/revoke/").status_code == 403
    assert staff.act(KEYS, "revoke", key) == ["Revoked 1 API key."]
    error(Caller().use(secret).get("/jobs"), 401)


def test_reloading_a_new_keys_page_makes_no_second_key(staff):
    form = staff.form_at(f"{KEYS}add/") | {"name": "Billing", "for_an_operator": "on"}
    staff.post(f"{KEYS}add/", form)
    assert "already made the key" in staff.post(f"{KEYS}add/", form).text
    assert ApiKey.objects.count() == 1
