"""Logging staff in, with two-factor login as it is by default."""

import re
import time
from base64 import b32decode

from django_otp.oath import hotp


def log_in_staff(client, user):
    """Give a Django test client the session that a password and a code would."""
    # Not above: programs that only drive a server use this file without Django's settings.
    from aroundu.accounts.admin_two_factor import PASSED

    client.force_login(user)
    session = client.session
    session[PASSED] = True
    session.save()
    return client


def log_in_staff_in_browser(page, user):
    """The first login of a `StaffFactory` user, from the admin's login page in Playwright."""
    from tests.support.factories import PASSWORD

    page.get_by_label("Email").fill(user.email)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.get_by_label("Code:").fill(code_for(page.locator("#key").inner_text()))
    page.get_by_role("button", name="Set up").click()
    page.get_by_role("link", name="I have saved them").click()


def key_on(enrolment_page):
    return re.search(r'id="key">([^<]+)', enrolment_page)[1]


def code_for(key, steps_ahead=0, seconds_behind=0):
    """What an authenticator app shows."""
    step = int(time.time() - seconds_behind) // 30 + steps_ahead
    return f"{hotp(b32decode(key.replace(' ', '')), step):06}"
