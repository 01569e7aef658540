import re
import time
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
import segno
import time_machine
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client

from aroundu.accounts.models import Authenticator, User
from aroundu.accounts.services import passwords
from jobs.demo import accounts as demo
from tests.accounts.support import admin_log_in
from tests.admin.support import USERS
from tests.jobs.hiring.steps import Deal
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD, StaffFactory
from tests.support.site import edit_site
from tests.support.staff import code_for, key_on
from tests.support.trust import exported

CODE, ENROL, SETTINGS = "/admin/login/code/", "/admin/login/enrol/", "/admin/two-factor/"


@pytest.fixture(autouse=True)
def clock(db):
    with time_machine.travel(time.time(), tick=False) as stopped:
        yield stopped


class Member:
    """A member of staff who has set up an app, half a minute ago."""

    def __init__(self, clock):
        self.user = StaffFactory()
        self.browser = self.give_password()
        self.enrol(self.browser)
        clock.shift(30)

    def give_password(self):
        browser = Client()
        admin_log_in(browser, self.user.email)
        return browser

    def enrol(self, browser):
        self.key = key_on(browser.get(ENROL).text)
        self.recovery_codes = codes_on(browser.post(ENROL, {"code": code_for(self.key)}))

    def gets_in_with(self, code):
        browser = self.give_password()
        browser.post(CODE, {"code": code})
        return is_in(browser)


@pytest.fixture
def member(clock):
    return Member(clock)


def codes_on(page):
    assert "no-store" in page["Cache-Control"]
    return re.findall(r"<li><code>([\w-]+)</code>", page.text)


def is_in(browser):
    statuses = [browser.get(path).status_code for path in (USERS, SETTINGS, "/metrics")]
    assert statuses in ([200, 200, 200], [302, 302, 401])
    return statuses[0] == 200


def wrong_code(key):
    right = {code_for(key, steps) for steps in (-1, 0, 1)}
    return next(code for code in ("000000", "111111", "222222", "333333") if code not in right)


def test_the_first_login_sets_up_an_app_and_then_goes_where_it_was_going(client):
    edit_site(name="Sample: Site")
    user = StaffFactory(email="staff@example.com")
    login = {"username": user.email, "password": PASSWORD, "next": USERS}
    page = client.post("/admin/login/", login, follow=True).text
    key = key_on(page).replace(" ", "")
    address = f"otpauth://totp/Sample%20Site:staff%40example.com?secret={key}&issuer=Sample%20Site"
    assert segno.make(address).svg_data_uri(scale=4, light="#fff") in unescape(page)
    assert "That code is wrong" in client.post(ENROL, {"code": wrong_code(key)}).text
    assert not is_in(client)

    done = client.post(ENROL, {"code": code_for(key)})

    assert len(set(codes_on(done))) == 10
    assert f'href="{USERS}"' in done.text
    assert is_in(client)
    assert client.get(ENROL).status_code == 302


def test_a_password_alone_opens_nothing_and_cannot_set_up_another_app(member):
    browser = member.give_password()
    assert not is_in(browser)
    assert browser.get(ENROL).url == browser.post(ENROL, {"code": "123456"}).url == "/admin/login/"
    browser.force_login(member.user)
    assert not is_in(browser)
    assert 'name="password"' in browser.get("/admin/", follow=True).text


def test_a_password_alone_gives_no_power_in_the_api(staff, anonymous):
    deal = Deal()
    staff.post(url := f"/admin/jobs/job/{deal.id}/change/", staff.form_at(url) | {"title": "New"})
    assert ok(deal.owner.get(deal.url))["title"] == "New"
    pair = ok(anonymous.post("/auth/token", {"email": staff.user.email, "password": PASSWORD}))
    caller = Caller().use(pair["access"])
    error(caller.get(f"{deal.url}/history"), 404)
    error(caller.get(f"/users/{deal.worker.user.pk}"), 404)
    assert exported(caller)["events"] == []
    bearer = {"Authorization": f"Bearer {pair['access']}"}
    assert Client().get("/metrics", headers=bearer).status_code == 401


def test_each_code_works_once_however_it_is_typed(member, clock):
    code, recovery_code = code_for(member.key), member.recovery_codes[0]
    assert member.gets_in_with(f" {code[:3]} {code[3:]}\u200e")
    assert not member.gets_in_with(code)
    assert member.gets_in_with(recovery_code.upper().replace("-", " "))
    assert not member.gets_in_with(recovery_code)
    clock.shift(120)
    assert not member.gets_in_with(code_for(member.key, steps_ahead=-2))
    clock.shift(10)
    assert member.gets_in_with(code_for(member.key, steps_ahead=-1))


def test_one_code_sent_twice_at_once_lets_one_in(member):
    def send(browser):
        status = browser.post(CODE, {"code": code_for(member.key)}).status_code
        connection.close()
        return status

    with ThreadPoolExecutor() as pool:
        statuses = list(pool.map(send, [member.give_password() for _ in range(3)]))
    assert statuses.count(302) == 1


def test_each_wrong_code_doubles_the_wait_but_a_recovery_code_still_works(member, clock):
    for wait in (0, 1, 2, 4):
        clock.shift(wait)
        page = member.give_password().post(CODE, {"code": wrong_code(member.key)})
        assert "That code is wrong" in page.text
    refused = member.give_password().post(CODE, {"code": code_for(member.key)})
    assert refused.status_code == 429
    assert "Try again in 8 s" in refused.text
    assert member.gets_in_with(member.recovery_codes[0])


@pytest.mark.parametrize("code", ["", "\x00", "²²²²²²", "9" * 101, "<b>"])
def test_what_is_no_code_gets_an_error(member, code):
    assert 'class="errornote"' in member.give_password().post(CODE, {"code": code}).text


def test_a_login_that_awaits_its_code_ends_with_time_and_with_the_password(member, clock):
    late = member.give_password()
    clock.shift(901)
    late.post(CODE, {"code": code_for(member.key)})
    outrun = member.give_password()
    member.user.set_password(PASSWORD)
    member.user.save(update_fields=["password"])
    outrun.post(CODE, {"code": code_for(member.key)})
    assert not is_in(late)
    assert not is_in(outrun)


def test_an_enrolment_left_open_cannot_replace_one_that_was_finished(client):
    user, other = StaffFactory(), Client()
    for browser in (client, other):
        admin_log_in(browser, user.email)
    for browser in (client, other):
        page = browser.post(ENROL, {"code": code_for(key_on(browser.get(ENROL).text))})
    assert "meanwhile" in page.text
    assert (is_in(client), is_in(other)) == (True, False)


def test_neither_a_reset_by_mail_nor_the_demos_address_sheds_the_app(member, anonymous):
    reset = {"token": passwords.reset_token_for(User.objects.get()), "newPassword": PASSWORD}
    ok(anonymous.post("/auth/password/confirm", reset), 204)
    assert admin_log_in(Client(), member.user.email).url == CODE
    User.objects.update(email=demo.STAFF_EMAIL)
    assert admin_log_in(Client(), demo.STAFF_EMAIL).url == CODE


def test_new_recovery_codes_need_a_code_and_end_the_old_ones(member, clock):
    assert codes_on(member.browser.post(SETTINGS, {"code": wrong_code(member.key)})) == []
    clock.shift(1)
    new = codes_on(member.browser.post(SETTINGS, {"code": code_for(member.key)}))
    assert not member.gets_in_with(member.recovery_codes[0])
    assert member.gets_in_with(new[0])
    assert "9 recovery codes left" in member.browser.get(SETTINGS).text


def test_another_app_ends_the_old_one_and_its_sessions(member, clock):
    old_key, browser = member.key, member.give_password()
    browser.post(CODE, {"code": code_for(old_key)})
    browser.post(SETTINGS, {"code": code_for(old_key, steps_ahead=1), "replace": ""})
    member.enrol(browser)
    assert (is_in(browser), is_in(member.browser)) == (True, False)
    clock.shift(90)
    assert member.gets_in_with(code_for(member.key))
    assert not member.gets_in_with(code_for(old_key, steps_ahead=1))


def test_the_database_gives_no_code_and_a_new_secret_key_leaves_the_recovery_codes(
    member, settings
):
    stored = str(list(Authenticator.objects.values())).lower()
    for secret in (member.key, *member.recovery_codes):
        assert re.sub(r"\W", "", secret).lower() not in stored
    settings.SECRET_KEY = "another key, only for tests"
    browser = member.give_password()
    assert "secret key has changed" in browser.post(CODE, {"code": code_for(member.key)}).text
    assert browser.post(CODE, {"code": member.recovery_codes[0]}).url == ENROL
    member.enrol(browser)
    assert member.gets_in_with(code_for(member.key, steps_ahead=1))


def test_an_operator_resets_it(member):
    with pytest.raises(CommandError, match="No user has"):
        call_command("reset_two_factor", "nobody@example.com")
    call_command("reset_two_factor", member.user.email.upper())
    assert not is_in(member.browser)
    assert admin_log_in(Client(), member.user.email).url == ENROL


def test_the_demos_account_needs_no_code(client):
    demo.ensure_users()
    client.post("/admin/login/", {"username": demo.STAFF_EMAIL, "password": demo.staff_password()})
    assert is_in(client)


def test_the_demos_address_is_exempt_only_with_the_password_that_the_demo_printed(client):
    staff = demo.ensure_users().staff
    staff.set_password(PASSWORD)
    staff.save()
    assert admin_log_in(client, demo.STAFF_EMAIL).url == ENROL


def test_sessions_made_while_it_was_off_end_when_it_is_on(member, settings):
    settings.STAFF_TWO_FACTOR = False
    browser = member.give_password()
    assert is_in(browser)
    settings.STAFF_TWO_FACTOR = True
    assert not is_in(browser)
